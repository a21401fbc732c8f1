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
