import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { IsNull } from 'typeorm';
import { Account } from '../../../platform/auth/account.entity.js';
import { Accounts } from '../../../platform/auth/accounts.service.js';
import type { Vouched } from '../../../platform/auth/identity-provider.service.js';
import { PasswordCheck } from '../../../platform/auth/password-check.service.js';
import { hashNewPassword } from '../../../platform/auth/passwords.js';
import { Sessions } from '../../../platform/auth/sessions.service.js';
import type { Identity } from '../../../platform/auth/staff.js';
import {
  ConflictError,
  FieldError,
  ForbiddenError,
} from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { AccountLedger } from '../account-ledger.service.js';
import { record } from '../account.events.js';
import type { Credentials, FirstAdmin, LinkUse, PasswordChange } from '../accounts.dto.js';
import { Authenticators } from '../authenticator/authenticators.service.js';
import { PendingSignIns } from '../authenticator/pending-sign-ins.service.js';
import { SecondFactor } from '../authenticator/second-factor.service.js';
import { AccountLinks } from '../links.service.js';
import { People } from '../people/people.service.js';
import { SignInPolicies } from '../policy/policies.service.js';

const NO_MATCH = 'That e-mail address and password do not match an account.';
const NOT_INVITED =
  'No account here matches a verified e-mail address of yours. Ask an admin to invite you.';

export type Progress = 'signed-in' | 'code-needed';

/** The ways in, and what people do to their own passwords. */
@Injectable()
export class SignIn {
  constructor(
    private readonly accounts: Accounts,
    private readonly people: People,
    private readonly passwords: PasswordCheck,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly policies: SignInPolicies,
    private readonly authenticators: Authenticators,
    private readonly secondFactor: SecondFactor,
    private readonly pending: PendingSignIns,
    private readonly ledger: AccountLedger,
  ) {}

  async withPassword(request: Request, { email, password }: Credentials): Promise<Progress> {
    await this.policies.requirePasswords();
    const person = await this.passwords.accountFor(request, email, password);
    if (person && (await this.secondFactor.challenge(request, person))) return 'code-needed';
    await this.admit(request, person, NO_MATCH);
    return 'signed-in';
  }

  /** The address finds the account only once. From then on, only that subject opens it. */
  async withProvider(request: Request, { subject, email }: Vouched): Promise<void> {
    const person = await this.ledger.with(async (file) => {
      const bound = await file.manager.findOneBy(Account, { subject });
      if (bound || !email) return bound;
      const unbound = { email: email.toLowerCase(), subject: IsNull(), disabled: false };
      const invited = await file.manager.findOneBy(Account, unbound);
      if (!invited) return null;
      await file.manager.update(Account, { id: invited.id }, { subject });
      await this.links.withdraw(file.manager, invited.id);
      record(file, 'bound', invited, invited.name);
      return invited;
    });
    await this.admit(request, person, NOT_INVITED);
  }

  /** Without the code, whoever can read the person's mail cannot even sign them out. */
  async withLink(
    request: Request,
    secret: string,
    holder: Account,
    input: LinkUse,
  ): Promise<Progress> {
    await this.policies.requirePasswords();
    const hash = await hashNewPassword(input.password, holder.email);
    const person = await this.authenticators.throttle(request, holder, async (file) => {
      await this.requireUnspent(file, secret);
      await this.authenticators.spendCode(file, holder, input.code);
      return this.setPassword(file, holder, hash);
    });
    if (await this.secondFactor.challenge(request, person, { gaveCode: true }))
      return 'code-needed';
    await this.admit(request, person, NO_MATCH);
    return 'signed-in';
  }

  async asFirstAdmin(request: Request, secret: string, input: FirstAdmin) {
    const email = input.email.toLowerCase();
    const admin = { name: input.name, email, role: 'admin', towns: null } as const;
    const hash = await hashNewPassword(input.password, email);
    const person = await this.ledger.with(async (file) => {
      await this.requireUnspent(file, secret);
      return this.setPassword(file, await this.people.add(file, admin, admin.name), hash);
    });
    await this.admit(request, person, NO_MATCH);
  }

  async signOut(request: Request): Promise<void> {
    await this.sessions.end(request);
    await this.pending.end(request);
  }

  /** A session alone changes no way in, since it may be a console that someone has left open. */
  async confirmPassword(
    request: Request,
    { accountId }: Identity,
    password: string,
  ): Promise<Account> {
    if (!accountId) throw new ForbiddenError('A token has no password.');
    await this.policies.requirePasswords();
    const { email } = await this.accounts.withId(accountId);
    const person = await this.passwords.accountFor(request, email, password);
    if (!person) throw new FieldError('currentPassword', 'That is not your current password.');
    return person;
  }

  async changePassword(request: Request, staff: Identity, input: PasswordChange) {
    const person = await this.confirmPassword(request, staff, input.currentPassword);
    const passwordHash = await hashNewPassword(input.password, person.email);
    await this.ledger.with(async (file) => {
      const unchanged = { id: person.id, passwordHash: person.passwordHash ?? IsNull() };
      const { affected } = await file.manager.update(Account, unchanged, { passwordHash });
      if (!affected) throw new ConflictError('Your password has just been changed elsewhere.');
      await this.sessions.endAll(file.manager, person.id, request);
      await this.links.withdraw(file.manager, person.id);
      record(file, 'password-changed', person, person.name);
    });
  }

  /** Asked again under the lock, since it may have been spent while the password was hashed. */
  private async requireUnspent(file: CaseFile, secret: string): Promise<void> {
    await this.links.findHolder(secret, file.manager);
  }

  /** A link starts an account's ways in afresh, so it also mends a changed provider identity. */
  private async setPassword(file: CaseFile, person: Account, passwordHash: string) {
    const fresh = { passwordHash, subject: null, signedInAt: file.now };
    await file.manager.update(Account, { id: person.id }, fresh);
    await this.sessions.endAll(file.manager, person.id);
    await this.links.withdraw(file.manager, person.id);
    record(file, 'password-set', person, person.name);
    return { ...person, ...fresh };
  }

  private async admit(request: Request, person: Account | null, otherwise: string): Promise<void> {
    await this.pending.end(request);
    if (person && (await this.sessions.start(request, person))) return;
    throw new ForbiddenError(otherwise);
  }
}
