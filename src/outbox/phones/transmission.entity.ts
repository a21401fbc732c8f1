import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Channel } from '../delivery.entity.js';
import type { DeliveryRef } from '../parcel.js';

/** One call or text as it was really sent. An answer to it covers exactly its deliveries. */
@Entity('transmissions')
export class Transmission {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') channel!: Channel;
  @Column('text') address!: string;
  @Column('text') body!: string;
  /** The first is the one whose words lead. */
  @Column('jsonb') deliveries!: (DeliveryRef & { storm: string | null })[];
  @Column('timestamptz') startedAt!: Date;
  @Column('text', { nullable: true }) sid!: string | null;
  /** No other call rings this phone before then. Null once the call is known to be over. */
  @Column('timestamptz', { nullable: true }) busyUntil!: Date | null;
}
