import { Column, Entity, type EntityManager, In, PrimaryColumn } from 'typeorm';

export const CASE_KINDS = {
  spill: { noun: 'spill', pages: '/staff/spills' },
  enforcement: { noun: 'enforcement case', pages: '/staff/enforcement' },
  permit: { noun: 'permit', pages: '/staff/permits' },
};
export type CaseKind = keyof typeof CASE_KINDS;

/** What every case has. Its id is its reference, and also the id of its chain in the ledger. */
@Entity('cases')
export class Case {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: CaseKind;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  /** A fact has changed since the duties were last worked out. */
  @Column('boolean') dutiesStale!: boolean;
}

export async function markStale(manager: EntityManager, ...ids: string[]): Promise<void> {
  await manager.update(Case, { id: In(ids) }, { dutiesStale: true });
}

export function isStale(manager: EntityManager, id: string): Promise<boolean> {
  return manager.existsBy(Case, { id, dutiesStale: true });
}

/** Where the kind is not at hand, the address leads on to the case's own page. */
export function casePage(reference: string, kind?: CaseKind): string {
  return `${kind ? CASE_KINDS[kind].pages : '/staff/cases'}/${reference}`;
}

export function caseApi(reference: string, kind: CaseKind): string {
  return casePage(reference, kind).replace('/staff', '/api/v1');
}

/** Leads on to wherever the duty is met, as the case stands when the link is followed. */
export function dutyPage(reference: string, kind: CaseKind, key: string): string {
  return `${casePage(reference, kind)}/do?duty=${encodeURIComponent(key)}`;
}
