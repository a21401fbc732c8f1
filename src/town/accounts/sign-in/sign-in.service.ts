import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { IsNull } from 'typeorm';
import { Account } from '../../../platform/auth/account.entity.js';
import { Accounts } from '../../../platform/auth/accounts.service.js';
import type { Vouched } from '../../../platform/auth/identity-provider.service.js';
import { PasswordCheck } from '../../../platform/auth/password-check.service.js';
import { hashNewPassword } from '../../../platform/auth/passwords.js';
import { Sessions } from '../../../platform/auth/sessions.service.js';
import {
  ConflictError,
  FieldError,
  ForbiddenError,
} from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { AccountLedger } from '../account-ledger.service.js';
import type { Credentials, FirstAdmin, PasswordChange } from '../accounts.dto.js';
import { AccountLinks } from '../links.service.js';
import { People, record } from '../people.service.js';

const NO_MATCH = 'That e-mail address and password do not match an account.';
const NOT_INVITED =
  'No account here matches a verified e-mail address of yours. Ask an admin to invite you.';

/** The ways in, and what people do to their own passwords. */
@Injectable()
export class SignIn {
  constructor(
    private readonly accounts: Accounts,
    private readonly people: People,
    private readonly passwords: PasswordCheck,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly ledger: AccountLedger,
  ) {}

  async withPassword(request: Request, { email, password }: Credentials): Promise<void> {
    await this.admit(request, await this.passwords.accountFor(request, email, password), NO_MATCH);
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

  async withLink(request: Request, secret: string, holder: Account, password: string) {
    const hash = await hashNewPassword(password, holder.email);
    await this.spend(request, secret, hash, () => Promise.resolve(holder));
  }

  async asFirstAdmin(request: Request, secret: string, input: FirstAdmin) {
    const email = input.email.toLowerCase();
    const admin = { name: input.name, email, role: 'admin', towns: null } as const;
    const hash = await hashNewPassword(input.password, email);
    await this.spend(request, secret, hash, (file) => this.people.add(file, admin, admin.name));
  }

  async changePassword(request: Request, accountId: string, input: PasswordChange) {
    const { email } = await this.accounts.withId(accountId);
    const person = await this.passwords.accountFor(request, email, input.currentPassword);
    if (!person) throw new FieldError('currentPassword', 'That is not your current password.');
    const passwordHash = await hashNewPassword(input.password, email);
    await this.ledger.with(async (file) => {
      const unchanged = { id: person.id, passwordHash: person.passwordHash ?? IsNull() };
      const { affected } = await file.manager.update(Account, unchanged, { passwordHash });
      if (!affected) throw new ConflictError('Your password has just been changed elsewhere.');
      await this.sessions.endAll(file.manager, person.id, request);
      await this.links.withdraw(file.manager, person.id);
      record(file, 'password-changed', person, person.name);
    });
  }

  /** A link starts an account's ways in afresh, so it also mends a changed provider identity. */
  private async spend(
    request: Request,
    secret: string,
    passwordHash: string,
    personIn: (file: CaseFile) => Promise<Account>,
  ): Promise<void> {
    const account = await this.ledger.with(async (file) => {
      // Asked again under the lock, since it may have been spent while the password was hashed.
      await this.links.findHolder(secret, file.manager);
      const person = await personIn(file);
      const fresh = { passwordHash, subject: null, signedInAt: file.now };
      await file.manager.update(Account, { id: person.id }, fresh);
      await this.sessions.endAll(file.manager, person.id);
      await this.links.withdraw(file.manager, person.id);
      record(file, 'password-set', person, person.name);
      return { ...person, ...fresh };
    });
    await this.admit(request, account, NO_MATCH);
  }

  private async admit(request: Request, person: Account | null, otherwise: string): Promise<void> {
    if (person && (await this.sessions.start(request, person))) return;
    throw new ForbiddenError(otherwise);
  }
}
