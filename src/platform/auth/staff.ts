import { In } from 'typeorm';

export const STAFF_ROLES = ['admin', 'dpw', 'dispatcher', 'viewer'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** The person or system behind a request. */
export interface Staff {
  name: string;
  role: StaffRole;
  /** Null for all towns. */
  towns: string[] | null;
}

export function serves(staff: Staff, town: string): boolean {
  return staff.towns === null || staff.towns.includes(town);
}

/** Those who may change a case, and those who may also work the board. */
export const CASEWORKERS = ['admin', 'dpw'] as const;
export const RESPONDERS = ['admin', 'dpw', 'dispatcher'] as const;

/** A condition for finding only the rows that this member of staff may see. */
export function inTowns({ towns }: Pick<Staff, 'towns'>) {
  return towns ? { town: In(towns) } : {};
}
