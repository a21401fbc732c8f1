import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';
import { Strikable } from '../../../platform/database/strikable.js';
import type { Sample } from '../../../spills/entries/sample.js';

/** A look at an outfall, or into a manhole above it. It is the town's record, and no one case's. */
@Entity('screenings')
@Retention<Screening>({
  words: ['notes', 'enteredBy'],
  townRows: 'town = $1',
  copiedRows: 'spill = $1',
})
export class Screening extends Strikable {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  @Column('uuid') outfallId!: string;
  /** The manhole's id, or its position where it has none. Null at the outfall itself. */
  @Column('text', { nullable: true }) manhole!: string | null;
  @Column('timestamptz') at!: Date;
  @Column('jsonb') sample!: Sample;
  @Column('text', { nullable: true }) notes!: string | null;
  /** Where the device was. */
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  /** The case that it opened, or was added to. */
  @Column('text', { nullable: true }) spill!: string | null;
  @Column('timestamptz') enteredAt!: Date;
  @Column('text') enteredBy!: string;
}

@Entity('screening_photos')
@Retention<ScreeningPhoto>({
  words: ['name'],
  townRows: 'town = $1',
  copiedRows: 'screening_id IN (SELECT id FROM screenings WHERE spill = $1)',
})
export class ScreeningPhoto {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('uuid') screeningId!: string;
  @Column('text') name!: string;
  @Column('text') type!: string;
  @Column('text') sha256!: string;
  @Column({ type: 'bytea', select: false }) original!: Buffer;
  /** As it is served, without the place or camera that took it. */
  @Column({ type: 'bytea', select: false, nullable: true }) shown!: Buffer | null;
}
