import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../platform/database/retention.js';
import type { AlertContent } from './content/alert-content.js';

export interface StandDown {
  revision: number;
  at: string;
  /** Null where they have been erased, or were not kept. */
  by: string | null;
  reason: string | null;
  /** Linked reports of the same spill that are not stood down. */
  stillActive: string[];
}

/** A spill as its departments should now understand it. Every message is worded from this. */
@Entity('incidents')
@Retention<Incident>({ words: ['content', 'news', 'standDown'] })
export class Incident {
  @PrimaryColumn('text') caseId!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  /** Set for a drill, which sends nothing after then. */
  @Column('timestamptz', { nullable: true }) drillEndsAt!: Date | null;
  @Column('jsonb') content!: AlertContent;
  /** Higher is graver. It is stored so that a query can put the gravest first. */
  @Column('integer') severity!: number;
  /** The latest changes, in words. */
  @Column('jsonb') news!: { revision: number; text: string }[];
  @Column('jsonb', { nullable: true }) standDown!: StandDown | null;
  /** The dispatch system's own number for it. */
  @Column('text', { nullable: true }) dispatchNumber!: string | null;

  /** Rises with each change that a responder would care about. */
  @Column('integer') revision!: number;
  /** The last revision that needs a person's answer. */
  @Column('integer') urgentRevision!: number;
  /** The last revision that is worth ringing a phone for. */
  @Column('integer') ringRevision!: number;
  /** The first revision, or the one that took back the last stand-down. */
  @Column('integer') raisedRevision!: number;
  /** Set while the case is closed. Later revisions are for the record, and are sent to nobody. */
  @Column('integer', { nullable: true }) closedRevision!: number | null;

  /** When the departments were last asked to answer, how often they have been, and for how much. */
  @Column('timestamptz') askedAt!: Date;
  @Column('integer') timesAsked!: number;
  @Column('double precision', { nullable: true }) askedGallons!: number | null;
  /** Updates wait until then, because the reporter is still on the line. */
  @Column('timestamptz', { nullable: true }) heldUntil!: Date | null;
}
