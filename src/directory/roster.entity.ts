import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface Contact {
  name: string;
  voice?: string;
  sms?: string;
  email?: string;
  webhook?: string;
  secret?: string;
}

export interface Step {
  /** How long this step has to answer before the next is told. */
  waitSeconds: number;
  contacts: Contact[];
}

export type Ladder = Step[];

/** One town's contacts. They are replaced whole, so an alert never sees half of a change. */
@Entity('rosters')
export class Roster {
  @PrimaryColumn('text') town!: string;
  @Column('text', { nullable: true }) hotline!: string | null;
  @Column('jsonb') operator!: Contact[];
  @Column('jsonb') agencies!: Record<string, Ladder>;
}
