import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A text that has been dealt with, so that Twilio's retry gets the same reply and does nothing. */
@Entity('inbound_texts')
export class InboundText {
  @PrimaryColumn('text') sid!: string;
  @Column('text', { nullable: true }) reply!: string | null;
}
