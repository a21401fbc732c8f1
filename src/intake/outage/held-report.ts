import { randomInt } from 'node:crypto';
import { HeldIncident } from '../../alerts/outage/held-incident.js';
import { LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import type { Report } from '../../spills/reports/report.entity.js';
import { NewReport } from '../../spills/reports/reports.service.js';
import { Town } from '../../town/rulebook/town.js';

/** A report that was taken while the database was down, and is still to be filed. */
export interface HeldReport<Extra = unknown> {
  /** The secret in the reporter's link, and its file's name. */
  token: string;
  door: Door;
  /** More that comes through the same door with the same key belongs to this report. */
  key: string;
  /** A hash of whose allowance it counts against. Null for staff. */
  source: string | null;
  town: string;
  heldAt: Date;
  /** Rises each time that the reporter adds to it. */
  version: number;
  said: NewReport;
  /** What its own door needs in order to file it. */
  extra: Extra;
  paging: HeldIncident;
}

export type Door = 'request' | 'receipt' | 'call' | 'text';

/**
 * Its door's listener files it, or finds that the database had it after all, and sets `report`.
 * That must be safe to do twice.
 */
export class HeldReportDue<Extra = unknown> {
  report?: Pick<Report, 'id' | 'reference'>;

  constructor(
    readonly transaction: LedgerTransaction,
    readonly town: Town,
    readonly held: HeldReport<Extra>,
    /** For `Reports.take`. */
    readonly said: NewReport,
  ) {}
}

export const heldPath = (token: string) => `/held/${token}`;

/** Case numbers come from the database. None of those starts with a zero. */
export function inventReference({ calendar }: Town, now: Date): string {
  return `${calendar.dateOf(now).slice(0, 4)}-${String(randomInt(10 ** 6)).padStart(7, '0')}`;
}

export const referenceOf = ({ paging }: HeldReport) => paging.incident.caseId;
