import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';
import type { Language } from '../../../platform/text/language.js';
import type { Answers } from './questions.js';

/** One call to the hotline. Each answer is saved as it comes, since a hang-up may skip the next. */
@Entity('hotline_calls')
@Retention<HotlineCall>({
  words: ['answers'],
  details: ['caller'],
  townRows: 'town = $1 AND reference IS NULL',
})
export class HotlineCall {
  @PrimaryColumn('text') sid!: string;
  @Column('text') town!: string;
  /** Null where the number was withheld. */
  @Column('text', { nullable: true }) caller!: string | null;
  @Column('text') language!: Language;
  @Column('jsonb') answers!: Answers;
  @Column('text', { nullable: true }) recordingUrl!: string | null;
  /** Twilio's id for the call to the staffed line on which a person last pressed the key. */
  @Column('text', { nullable: true }) acceptedDial!: string | null;

  @Column('uuid', { nullable: true }) reportId!: string | null;
  @Column('text', { nullable: true }) reference!: string | null;

  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') lastHeardAt!: Date;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
  /** A call that ended with no report waits for DPW to ring back. */
  @Column('timestamptz', { nullable: true }) calledBackAt!: Date | null;
}
