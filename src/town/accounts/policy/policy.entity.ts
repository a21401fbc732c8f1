import { Column, Entity, PrimaryColumn } from 'typeorm';
import { isCaseworker, type Staff } from '../../../platform/auth/staff.js';

export const SINGLE_SIGN_ON_RULES = ['optional', 'required'] as const;
export const AUTHENTICATOR_RULES = ['optional', 'caseworkers', 'everyone'] as const;

/** What signing in takes. There is one row at most, since one person can serve many towns. */
@Entity('sign_in_policy')
export class SignInPolicy {
  @PrimaryColumn('integer') id!: number;
  @Column('text') singleSignOn!: (typeof SINGLE_SIGN_ON_RULES)[number];
  /** Who must have one. */
  @Column('text') authenticator!: (typeof AUTHENTICATOR_RULES)[number];
}

export type Policy = Omit<SignInPolicy, 'id'>;

export function needsAuthenticator({ authenticator }: Policy, staff: Staff): boolean {
  if (authenticator === 'caseworkers') return isCaseworker(staff);
  return authenticator === 'everyone';
}
