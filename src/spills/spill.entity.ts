import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Classification } from '../materials/classification.js';
import type { Decision } from '../materials/classify.js';
import type { Quantity } from '../materials/quantity.js';
import { Account } from './account.js';

/** The event. Its reference is also the id of its case in the ledger. */
@Entity('spills')
export class Spill extends Account {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  @Column('timestamptz') receivedAt!: Date;

  @Column('text') classification!: Classification;
  @Column('jsonb') decidingWords!: string[];
  @Column('jsonb', { nullable: true }) guide!: Decision['guide'];
  @Column('boolean') urgent!: boolean;
  @Column('jsonb', { nullable: true }) quantity!: Quantity | null;

  /** A fact has changed since the duties were last worked out. */
  @Column('boolean') dutiesStale!: boolean;
}
