import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { Account } from '../../../platform/auth/account.entity.js';
import { Accounts } from '../../../platform/auth/accounts.service.js';
import { Sessions } from '../../../platform/auth/sessions.service.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { requireUnchanged } from '../../../platform/web/conflict.js';
import { changedFields } from '../../../platform/web/edits.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { AccountLedger } from '../account-ledger.service.js';
import { record } from '../account.events.js';
import type { Invitation, PersonChange } from '../accounts.dto.js';
import { Authenticators } from '../authenticator/authenticators.service.js';
import { manages, ROLE_NAMES, townNames, townsGranted } from '../grants.js';
import { AccountLinks } from '../links.service.js';
import { SignInPolicies } from '../policy/policies.service.js';

type Details = Pick<Account, 'name' | 'email' | 'role' | 'towns'>;

/** What admins do to people's accounts. */
@Injectable()
export class People {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly authenticators: Authenticators,
    private readonly policies: SignInPolicies,
    private readonly ledger: AccountLedger,
    private readonly rulebook: Rulebook,
    private readonly database: Database,
  ) {}

  async managedBy(admin: Staff): Promise<Account[]> {
    const order = { disabled: 'ASC', name: 'ASC' } as const;
    return (await this.database.manager.find(Account, { order })).filter((p) => manages(admin, p));
  }

  async get(admin: Staff, id: string, manager = this.database.manager): Promise<Account> {
    const person = isUUID(id) ? await manager.findOneBy(Account, { id }) : null;
    if (person && manages(admin, person)) return person;
    throw new NotFoundError('There is no such person.');
  }

  invite(admin: Staff, input: Invitation) {
    const details = this.readDetails(admin, input);
    return this.ledger.with(async (file) => {
      const person = await this.add(file, details, admin.name);
      return { person, link: await this.links.issue(file.manager, person) };
    });
  }

  async add(file: CaseFile, details: Details, by: string): Promise<Account> {
    const unused = { passwordHash: null, subject: null, disabled: false, signedInAt: null };
    const person = { ...details, ...unused, id: randomUUID(), version: 1 };
    await requireOwnEmail(file.manager, person);
    await file.manager.insert(Account, person);
    record(file, 'created', person, by);
    return person;
  }

  edit(admin: Staff, id: string, input: PersonChange): Promise<Account> {
    return this.change(admin, id, async (file, person) => {
      requireUnchanged(input.version, person.version, this.summarize(person));
      const details = this.readDetails(admin, input);
      if (String(details.towns?.toSorted()) === String(person.towns?.toSorted()))
        details.towns = person.towns;
      if (changedFields(person, details).length === 0) return person;
      const changes = { ...details, version: person.version + 1 };
      if (changes.email !== person.email) {
        await requireOwnEmail(file.manager, { id, ...changes });
        // Whoever has the old address is no longer this person.
        await this.links.withdraw(file.manager, id);
        await file.manager.update(Account, { id }, { subject: null });
      }
      if (String(changes.towns) !== String(person.towns)) {
        // An admin of the old towns may have seen the link, and must not gain the new ones by it.
        await this.links.withdraw(file.manager, id);
      }
      await file.manager.update(Account, { id }, changes);
      record(file, 'changed', { ...person, ...changes }, admin.name);
      return { ...person, ...changes };
    });
  }

  setDisabled(admin: Staff, id: string, disabled: boolean): Promise<Account> {
    return this.change(admin, id, async (file, person) => {
      if (person.disabled === disabled) return person;
      await file.manager.update(Account, { id }, { disabled });
      await this.sessions.endAll(file.manager, id);
      await this.links.withdraw(file.manager, id);
      record(file, disabled ? 'disabled' : 'enabled', person, admin.name);
      return { ...person, disabled };
    });
  }

  /** Their password and sessions last until the link is used. */
  async newLink(admin: Staff, id: string) {
    const sso = await this.policies.singleSignOn();
    return this.change(admin, id, async (file, person) => {
      if (person.disabled) throw new ConflictError('This account is disabled. Enable it first.');
      // No link can be spent then, and this is the only way to mend a changed provider identity.
      if (sso === 'required') await file.manager.update(Account, { id }, { subject: null });
      record(file, 'link-issued', person, admin.name);
      return { person, link: await this.links.issue(file.manager, person) };
    });
  }

  resetAuthenticator(admin: Staff, id: string): Promise<Account> {
    return this.change(admin, id, async (file, person) => {
      await this.authenticators.remove(file, person, admin.name);
      return person;
    });
  }

  private change<T>(admin: Staff, id: string, work: (file: CaseFile, of: Account) => Promise<T>) {
    return this.ledger.with(async (file) => {
      const hadAdmin = await this.accounts.hasAdmin(file.manager);
      const result = await work(file, await this.get(admin, id, file.manager));
      if (!hadAdmin || (await this.accounts.hasAdmin(file.manager))) return result;
      throw new ConflictError('This is the last admin of all towns. Another must sign in first.');
    });
  }

  private readDetails(admin: Staff, { name, email, role, towns }: Invitation): Details {
    const granted = townsGranted(admin, towns, this.rulebook);
    return { name, email: email.toLowerCase(), role, towns: granted };
  }

  private summarize(person: Account): string {
    const { name, email, role } = person;
    return `It now reads: ${name}, ${email}, ${ROLE_NAMES[role]}, ${townNames(person, this.rulebook)}.`;
  }
}

async function requireOwnEmail(
  manager: EntityManager,
  { id, email }: Pick<Account, 'id' | 'email'>,
) {
  const holder = await manager.findOneBy(Account, { email });
  if (!holder || holder.id === id) return;
  throw new ConflictError([{ field: 'email', message: 'Someone already has this address.' }]);
}
