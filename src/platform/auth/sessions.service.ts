import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Request } from 'express';
import { type EntityManager, IsNull, LessThan, MoreThan, Not } from 'typeorm';
import { Clock, HOUR, later, MINUTE } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { sha256, unguessable } from '../text/secrets.js';
import { Account } from './account.entity.js';
import { Cookies, IDLE_LIMIT, LONGEST_COOKIE } from './cookies.service.js';
import { KnownBrowser, Session } from './session.entity.js';

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly cookies: Cookies,
    private readonly clock: Clock,
  ) {}

  /** False if the account was disabled, or its password changed, while it was being checked. */
  async start(request: Request, { id, passwordHash }: Account): Promise<boolean> {
    const now = this.clock.now();
    const [session, browser] = [unguessable(), unguessable()];
    const started = await this.database.transaction(async (manager) => {
      const unchanged = { id, disabled: false, passwordHash: passwordHash ?? IsNull() };
      const { affected } = await manager.update(Account, unchanged, { signedInAt: now });
      if (!affected) return false;
      await manager.delete(Session, { hash: this.hashSession(request, 'session') });
      await manager.insert(Session, { hash: sha256(session), accountId: id, seenAt: now });
      // A shared console stays known to all who use it, under a value that nobody could plant.
      const hash = sha256(browser);
      await manager.update(KnownBrowser, { hash: this.hashSession(request, 'browser') }, { hash });
      const known = { hash, accountId: id, signedInAt: now };
      await manager.upsert(KnownBrowser, known, ['hash', 'accountId']);
      return true;
    });
    if (!started) return false;
    this.cookies.write(request, 'session', session);
    this.cookies.write(request, 'browser', browser);
    this.cookies.write(request, 'account', id);
    return true;
  }

  /** Who is signed in. Asking keeps their session alive. */
  async findHolder(request: Request): Promise<Account | null> {
    const secret = this.cookies.read(request, 'session');
    if (!secret) return null;
    const { manager } = this.database;
    const [hash, now] = [sha256(secret), this.clock.now()];
    const live = { hash, seenAt: MoreThan(later(now, -IDLE_LIMIT)) };
    const session = await manager.findOneBy(Session, live);
    if (!session) return null;
    if (later(session.seenAt, MINUTE) <= now) {
      await manager.update(Session, { hash }, { seenAt: now });
      this.cookies.write(request, 'session', secret);
      this.cookies.write(request, 'account', session.accountId);
    }
    return manager.findOneBy(Account, { id: session.accountId, disabled: false });
  }

  async end(request: Request): Promise<void> {
    await this.database.manager.delete(Session, { hash: this.hashSession(request, 'session') });
    this.cookies.clear(request, 'session');
    this.cookies.clear(request, 'account');
  }

  /** Ends all of a person's sessions, except any that `spared` belongs to. */
  async endAll(manager: EntityManager, accountId: string, spared?: Request): Promise<void> {
    const others = spared ? { hash: Not(this.hashSession(spared, 'session')) } : {};
    await manager.delete(Session, { accountId, ...others });
  }

  /** Those who have signed in with this browser, latest first. */
  knownTo(request: Request): Promise<KnownBrowser[]> {
    const where = { hash: this.hashSession(request, 'browser') };
    return this.database.manager.find(KnownBrowser, { where, order: { signedInAt: 'DESC' } });
  }

  @Interval(HOUR)
  async forget(): Promise<void> {
    const olderThan = (age: number) => LessThan(later(this.clock.now(), -age));
    await this.database.manager.delete(Session, { seenAt: olderThan(IDLE_LIMIT) });
    await this.database.manager.delete(KnownBrowser, { signedInAt: olderThan(LONGEST_COOKIE) });
  }

  private hashSession(request: Request, cookie: 'session' | 'browser'): string {
    return sha256(this.cookies.read(request, cookie) ?? '');
  }
}
