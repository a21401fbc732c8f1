import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { StaffRole } from './staff.js';

/** A person on the staff. Accounts are disabled and never deleted, since the ledger names them. */
@Entity('accounts')
export class Account {
  @PrimaryColumn('uuid') id!: string;
  /** In lower case. */
  @Column('text') email!: string;
  @Column('text') name!: string;
  @Column('text') role!: StaffRole;
  @Column('text', { array: true, nullable: true }) towns!: string[] | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  /** Who they are to the single sign-on provider: its issuer and their subject. */
  @Column('text', { nullable: true }) subject!: string | null;
  @Column('boolean') disabled!: boolean;
  /** The latest time. Null while they are only invited. */
  @Column('timestamptz', { nullable: true }) signedInAt!: Date | null;
  /** Counts changes to the e-mail address, name, role and towns. */
  @Column('integer') version!: number;
}
