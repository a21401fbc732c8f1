import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';
import { spellSpot } from '../../../town/places/geometry.js';
import type { Town } from '../../../town/rulebook/town.js';

export const RANKS = ['problem', 'high', 'low', 'excluded'] as const;
export type Rank = (typeof RANKS)[number];

/** What the town's layers have said of an outfall. A key is absent where none has. */
export interface Imported {
  /** Null where it is written in a way that is none of the four. */
  rank?: Rank | null;
  rankAsWritten?: string;
  reason?: string;
  screenedOn?: string;
  pipe?: string;
}

/** An outfall that a layer has had. Its history hangs from this row, which outlives the layer. */
@Entity('outfalls')
@Retention<Outfall>({ words: ['rankReason', 'imported'], townRows: 'town = $1' })
export class Outfall {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  /** One of the demo's, which a real outfall with the same id never takes over. */
  @Column('boolean') demo!: boolean;
  @Column('boolean') onMap!: boolean;
  /** What its page is found by: the map's key for it or, once it is off the map, its `id`. */
  @Column('text') key!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text', { nullable: true }) street!: string | null;
  @Column('text', { nullable: true }) waterBody!: string | null;
  @Column('double precision') latitude!: number;
  @Column('double precision') longitude!: number;
  @Column('jsonb') imported!: Imported;
  /** As staff set it. It stands whatever a later layer says. */
  @Column('text', { nullable: true }) rank!: Rank | null;
  @Column('text', { nullable: true }) rankReason!: string | null;
}

export const rankOf = ({ rank, imported }: Outfall) => rank ?? imported.rank ?? null;

export const nameOutfall = (outfall: Outfall) => outfall.name ?? `at ${spellSpot(outfall)}`;

type Keyed = Pick<Outfall, 'town' | 'key'>;
export const outfallPage = ({ town, key }: Keyed) =>
  `/staff/outfalls/${town}/${encodeURIComponent(key)}`;
export const outfallApi = ({ town, id }: Outfall) => `/api/v1/towns/${town}/outfalls/${id}`;

export interface TownOutfall {
  town: Town;
  outfall: Outfall;
}
