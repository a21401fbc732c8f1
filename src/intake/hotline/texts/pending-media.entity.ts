import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A texted photo that is still at Twilio. */
@Entity('pending_media')
export class PendingMedia {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') reference!: string;
  /** Null for a responder's photo. */
  @Column('uuid', { nullable: true }) reportId!: string | null;
  @Column('text') url!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') dueAt!: Date;
}
