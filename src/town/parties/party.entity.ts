import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FacilityKind } from '../rulebook/facts.js';

/** A person, a firm or a facility that the town deals with. Only staff make or change one. */
@Entity('parties')
export class Party {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') name!: string;
  /** Null for one with no site in the town, such as a haulier. */
  @Column('text', { nullable: true }) kind!: FacilityKind | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('text', { nullable: true }) contactName!: string | null;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) email!: string | null;
  @Column('integer') version!: number;
}

export const partyPage = (id: string) => `/staff/parties/${id}`;
