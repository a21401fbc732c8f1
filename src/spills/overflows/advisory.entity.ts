import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import { Strikable } from '../../platform/database/strikable.js';

/** One posting of a public advisory. A later one replaces it, and a mistaken one is struck out. */
@Entity('advisories')
@Retention<Advisory>({ words: ['place', 'text', 'spanish'] })
export class Advisory extends Strikable {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('boolean') practice!: boolean;
  /** It tells the public that the advisory is over. */
  @Column('boolean') ends!: boolean;
  @Column('text') place!: string;
  @Column('text') text!: string;
  @Column('text', { nullable: true }) spanish!: string | null;
  @Column('timestamptz') postedAt!: Date;
}

/** The last posting of each advisory, of those not struck out. Postings are oldest first, as is the result. */
export function listLatest(postings: Advisory[]): Advisory[] {
  const standing = postings.filter(({ struckAt }) => !struckAt);
  const latest = new Map(standing.map((it) => [it.reference, it]));
  return standing.filter((it) => latest.get(it.reference) === it);
}

export const listInEffect = (postings: Advisory[]) => listLatest(postings).filter((it) => !it.ends);

export async function hasAdvisoryInEffect(manager: EntityManager, reference: string) {
  const latest = await manager.findOne(Advisory, { where: { reference }, order: { seq: 'DESC' } });
  return latest !== null && !latest.ends;
}
