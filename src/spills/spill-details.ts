import { Column } from 'typeorm';
import type { Danger } from '../alerts/content/dangers.js';
import type { FacilityKind } from '../town/rulebook/facts.js';

/** What is said of a release. A report keeps it as it was said; a spill as it is now understood. */
export abstract class SpillDetails {
  @Column('text', { nullable: true }) location!: string | null;
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  @Column('text', { nullable: true }) material!: string | null;
  /** In the reporter's own words. */
  @Column('text', { nullable: true }) amount!: string | null;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('boolean', { nullable: true }) injuries!: boolean | null;
  @Column('boolean', { nullable: true }) stillFlowing!: boolean | null;
  @Column('boolean', { nullable: true }) reachedDrain!: boolean | null;
  /** Which of those three nobody answered as such, and were read from the reporter's words. */
  @Column('jsonb', { nullable: true }) readFromWords!: Danger[] | null;
  @Column('timestamptz', { nullable: true }) occurredAt!: Date | null;
  /** When the responsible person first knew of it or suspected it. */
  @Column('timestamptz', { nullable: true }) knownAt!: Date | null;
  @Column('text', { nullable: true }) facilityName!: string | null;
  @Column('text', { nullable: true }) facilityKind!: FacilityKind | null;
}

export const SPILL_WORDS = [
  'location',
  'material',
  'amount',
  'description',
  'facilityName',
] as const;

/**
 * A spill keeps every word, but only this much of each answer is read or sent in an alert. Reading more
 * would hold up other reports, and an alert must stay small enough for any receiver to take.
 */
export const LONGEST_WORDS = 20_000;

const NOTHING_SAID: Record<keyof SpillDetails, null> = {
  location: null,
  latitude: null,
  longitude: null,
  material: null,
  amount: null,
  description: null,
  injuries: null,
  stillFlowing: null,
  reachedDrain: null,
  readFromWords: null,
  occurredAt: null,
  knownAt: null,
  facilityName: null,
  facilityKind: null,
};

/** Exactly these fields, with null for those that the source lacks. */
export function pickDetails(source: Partial<SpillDetails>): SpillDetails {
  const details = { ...NOTHING_SAID };
  for (const field of Object.keys(details) as (keyof SpillDetails)[]) {
    Object.assign(details, { [field]: source[field] ?? null });
  }
  return details;
}
