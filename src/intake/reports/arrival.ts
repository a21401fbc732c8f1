import type { Report } from '../../spills/reports/report.entity.js';
import { NewReport, Submission } from '../../spills/reports/reports.service.js';

/** A report from the form, the API or Open311, on its way in. */
export interface Arrival extends Submission {
  said: NewReport & Pick<Report, 'id' | 'retryKey'>;
  keyLasts: number;
  /** Whose allowance it counts against. Null for staff. */
  source: string | null;
}

/** The same for each retry. */
export const identify = ({ said }: Pick<Arrival, 'said'>) => said.retryKey ?? said.id;
