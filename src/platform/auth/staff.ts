import { In } from 'typeorm';

export const STAFF_ROLES = ['admin', 'dpw', 'dispatcher', 'viewer'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** A reporter only files reports, so it is a role for a program and never for a person. */
export const TOKEN_ROLES = [...STAFF_ROLES, 'reporter'] as const;
export type TokenRole = (typeof TOKEN_ROLES)[number];

/** The person or system behind a request. */
export interface Staff {
  name: string;
  role: TokenRole;
  /** Null for all towns. */
  towns: string[] | null;
}

export interface Identity extends Staff {
  /** A person's own account. */
  accountId?: string;
  /** The account that a token stops with. */
  ownerId?: string | null;
}

/** Null for a reporter, which is shown no more than the public is. */
export function asReader<Holder extends Staff>(holder: Holder | null | undefined): Holder | null {
  return holder && holder.role !== 'reporter' ? holder : null;
}

export function serves(staff: Staff, town: string): boolean {
  return staff.towns === null || staff.towns.includes(town);
}

/** Those who may change a case, and those who may also work the board. */
export const CASEWORKERS = ['admin', 'dpw'] as const;
export const RESPONDERS = ['admin', 'dpw', 'dispatcher'] as const;

export const isCaseworker = ({ role }: Staff) => CASEWORKERS.some((it) => it === role);

/** A condition for finding only the rows that this member of staff may see. */
export function inTowns({ towns }: Pick<Staff, 'towns'>) {
  return towns ? { town: In(towns) } : {};
}
