import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Channel } from './delivery.entity.js';

/** An address that last failed for good. The flag comes off when a message next gets through. */
@Entity('flagged_addresses')
export class FlaggedAddress {
  @PrimaryColumn('text') channel!: Channel;
  @PrimaryColumn('text') address!: string;
  @Column('text') flag!: 'broken' | 'opted-out';
  @Column('text') problem!: string;
  @Column('timestamptz') flaggedAt!: Date;
}
