import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';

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
