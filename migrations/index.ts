import { ReportsAndAlerts } from './1798675200000-reports-and-alerts.js';

export const migrations = [ReportsAndAlerts];
