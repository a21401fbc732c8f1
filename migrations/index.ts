import { ReportsAndAlerts } from './1798675200000-reports-and-alerts.js';
import { Hotline } from './1798675200001-hotline.js';

export const migrations = [ReportsAndAlerts, Hotline];
