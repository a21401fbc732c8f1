import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../database/retention.js';
import type { Channel } from './delivery.entity.js';

/** An address that keeps failing, or last failed for good. The flag comes off when a message next gets through. */
@Entity('flagged_addresses')
@Retention<FlaggedAddress>({ address: 'address' })
export class FlaggedAddress {
  @PrimaryColumn('text') channel!: Channel;
  @PrimaryColumn('text') address!: string;
  @Column('text') flag!: 'failing' | 'broken' | 'opted-out';
  @Column('text') problem!: string;
  @Column('timestamptz') flaggedAt!: Date;
}
