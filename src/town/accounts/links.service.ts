import { Injectable } from '@nestjs/common';
import { Column, Entity, type EntityManager, LessThan, MoreThan, PrimaryColumn } from 'typeorm';
import { Account } from '../../platform/auth/account.entity.js';
import { Accounts } from '../../platform/auth/accounts.service.js';
import { Clock, DAY, HOUR, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { GoneError } from '../../platform/errors/domain-error.js';
import { Settings } from '../../platform/settings/settings.js';
import { sha256, unguessable } from '../../platform/text/secrets.js';

export const linkPath = (secret: string) => `/sign-in/link/${secret}`;

const LIFETIMES = { 'an hour': HOUR, '24 hours': DAY, '7 days': 7 * DAY };

@Entity('account_links')
class AccountLink {
  @PrimaryColumn('text') hash!: string;
  /** Null for the link that creates the first admin. */
  @Column('uuid', { nullable: true }) accountId!: string | null;
  @Column('timestamptz') expiresAt!: Date;
}

export interface IssuedLink {
  url: string;
  expiresAt: Date;
  /** The same in words, as "7 days". */
  lasts: string;
}

/** The one-time links with which a person chooses a password. Only their hashes are stored. */
@Injectable()
export class AccountLinks {
  constructor(
    private readonly accounts: Accounts,
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Replaces the person's earlier links. An invitation has to outlast a week off. */
  async issue(manager: EntityManager, person: Account): Promise<IssuedLink> {
    await this.withdraw(manager, person.id);
    return this.store(manager, person.id, person.signedInAt ? '24 hours' : '7 days');
  }

  /** Anyone can ask for one, so it cancels no link that the person already has. */
  issueOnRequest(manager: EntityManager, person: Account): Promise<IssuedLink> {
    return this.store(manager, person.id, 'an hour');
  }

  /** Null once there is an admin. */
  async forFirstAdmin(): Promise<IssuedLink | null> {
    const { manager } = this.database;
    await manager.delete(AccountLink, { expiresAt: LessThan(this.clock.now()) });
    return (await this.accounts.hasAdmin()) ? null : this.store(manager, null, '24 hours');
  }

  /** Whose link it is, or null if it creates the first admin. */
  async findHolder(secret: string, manager = this.database.manager): Promise<Account | null> {
    const live = { hash: sha256(secret), expiresAt: MoreThan(this.clock.now()) };
    const link = await manager.findOneBy(AccountLink, live);
    if (link?.accountId) return manager.findOneByOrFail(Account, { id: link.accountId });
    if (link && !(await this.accounts.hasAdmin(manager))) return null;
    const detail = 'This link has been used, or is too old. Sign in, or ask an admin for another.';
    throw new GoneError(detail);
  }

  async withdraw(manager: EntityManager, accountId: string): Promise<void> {
    await manager.delete(AccountLink, { accountId });
  }

  private async store(
    manager: EntityManager,
    accountId: string | null,
    lasts: keyof typeof LIFETIMES,
  ) {
    const secret = unguessable();
    const expiresAt = later(this.clock.now(), LIFETIMES[lasts]);
    await manager.insert(AccountLink, { hash: sha256(secret), accountId, expiresAt });
    return { url: this.settings.link(linkPath(secret)), expiresAt, lasts };
  }
}
