import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** A way into one case with no account. It is held by a named party, or by a reporter who claims it. */
@Entity('private_links')
@Retention()
export class PrivateLink {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  @Column('text') token!: string;
  /** Set only where staff named the party. Only such a link opens that party's other records. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('uuid', { nullable: true }) reportId!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) revokedAt!: Date | null;
}

export const privatePath = (token: string) => `/yours/${token}`;
