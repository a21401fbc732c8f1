import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { takeAdvisoryLock } from '../../../platform/database/advisory-lock.js';
import { Retention } from '../../../platform/database/retention.js';
import type { Text } from './text.js';

/** A text that has been dealt with, so that Twilio's retry gets the same reply and does nothing. */
@Entity('inbound_texts')
@Retention<InboundText>({
  words: ['reply'],
  // A reply to a department gives only the reference's last part.
  caseRows: `reply ~ ('\\m' || split_part($1, '-', -1) || '\\M')`,
})
export class InboundText {
  @PrimaryColumn('text') sid!: string;
  @Column('text', { nullable: true }) reply!: string | null;
}

/**
 * Takes this transaction's turn with a text's sender, and returns the text if it has been dealt with.
 * So two texts at once do not start two reports, and Twilio's repeat uses up no more of a limit.
 */
export async function lockAndFindText(manager: EntityManager, { sid, sender }: Text) {
  await takeAdvisoryLock(manager, sender);
  return manager.findOneBy(InboundText, { sid });
}
