import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A texted photo that is still at Twilio. */
@Entity('pending_media')
export class PendingMedia {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') reference!: string;
  @Column('uuid') reportId!: string;
  @Column('text') url!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') dueAt!: Date;
}
