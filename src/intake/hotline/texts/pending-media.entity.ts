import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';

/** A texted photo that is still at Twilio. */
@Entity('pending_media')
@Retention<PendingMedia>({ photos: true })
export class PendingMedia {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') reference!: string;
  /** Null for a responder's photo. */
  @Column('uuid', { nullable: true }) reportId!: string | null;
  @Column('text') url!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') dueAt!: Date;
}
