import { Column, Entity, PrimaryColumn } from 'typeorm';
import { casePage } from '../cases/case.entity.js';
import { type Classification, isWorse } from '../materials/classification.js';
import type { Decision } from '../materials/classify.js';
import type { Quantity } from '../materials/quantities/quantity.js';
import { Retention } from '../platform/database/retention.js';
import { SearchText } from '../platform/database/search.js';
import type { Placement } from '../town/places/placement.js';
import { SPILL_WORDS, SpillDetails } from './spill-details.js';

export interface Classed {
  classification: Classification;
  decidingWords: string[];
}

/** The event. Its reference is also the id of its case in the ledger. */
@Entity('spills')
@Retention<Spill>({
  words: [
    ...SPILL_WORDS,
    'decidingWords',
    'ownClass',
    'partyBrief',
    'outcome',
    'otherColumns',
    'placement',
  ],
  details: ['assignee'],
})
export class Spill extends SpillDetails {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  @Column('timestamptz') receivedAt!: Date;

  @Column('text') classification!: Classification;
  @Column('jsonb') decidingWords!: string[];
  @Column('jsonb', { nullable: true }) guide!: Decision['guide'];
  @Column('boolean') urgent!: boolean;
  @Column('jsonb', { nullable: true }) quantity!: Quantity | null;

  /** Null where there was no map and no position, and for a spill from before there was this. */
  @Column('jsonb', { nullable: true }) placement!: Placement | null;
  /** The version of the town's map that it was placed with. */
  @Column('text', { nullable: true }) mapVersion!: string | null;

  /** The site's poster that it was reported from. Anyone can scan one, so it names no party. */
  @Column('text', { nullable: true }) posterCode!: string | null;

  /** Only staff set these two. What a reporter claims stays in `facilityName`. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('uuid', { nullable: true }) facilityId!: string | null;
  /** When the named party first knew, which a witness's report does not tell us. */
  @Column('timestamptz', { nullable: true }) partyKnewAt!: Date | null;
  /** When staff named a party that had given no notice. It stands in until `partyKnewAt` is given. */
  @Column('timestamptz', { nullable: true }) partyNamedAt!: Date | null;
  /** What staff wrote for the party to read, who never sees a witness's own words. */
  @Column('text', { nullable: true }) partyBrief!: string | null;

  /** The spill that this is another report of. It keeps its own alerts and ledger. */
  @Column('text', { nullable: true }) linkedTo!: string | null;
  /** While a linked report gives it a worse class: the one that it goes back to without it. */
  @Column('jsonb', { nullable: true }) ownClass!: Classed | null;
  @Column('text', { nullable: true }) assignee!: string | null;
  @Column('timestamptz', { nullable: true }) stoodDownAt!: Date | null;
  @Column('timestamptz', { nullable: true }) closedAt!: Date | null;
  /** How it ended, in words that staff wrote for the public. */
  @Column('text', { nullable: true }) outcome!: string | null;

  /** History from an old log. It never alerts anyone or opens a duty. */
  @Column('boolean') imported!: boolean;
  /** The cells of that log's row for which there is no field, each with its heading. */
  @Column('jsonb', { nullable: true }) otherColumns!: [string, string][] | null;
  @SearchText() searchText?: string;
}

export const NO_PARTY = {
  partyId: null,
  facilityId: null,
  partyKnewAt: null,
  partyNamedAt: null,
  partyBrief: null,
};

/** A spill that no member of staff has touched yet, and that is not placed on any map. */
export const UNWORKED = {
  placement: null,
  mapVersion: null,
  posterCode: null,
  ...NO_PARTY,
  linkedTo: null,
  ownClass: null,
  assignee: null,
  stoodDownAt: null,
  closedAt: null,
  outcome: null,
  imported: false,
  otherColumns: null,
};

export const spillPage = (reference: string) => casePage(reference, 'spill');

/** Worse words of its own must still count once a linked report's class is taken away. */
export function raiseOwnClass({ ownClass }: Spill, { classification, decidingWords }: Classed) {
  return ownClass && isWorse(classification, ownClass.classification)
    ? { classification, decidingWords }
    : ownClass;
}
