import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { RateLimitError } from '../errors/domain-error.js';
import {
  type Allowance,
  type Limit,
  RateLimits,
  requestProxy,
  requestSource,
} from '../web/rate-limits.service.js';
import type { Account } from './account.entity.js';
import { Accounts } from './accounts.service.js';
import { hashesWaiting, isPassword } from './passwords.js';
import { Sessions } from './sessions.service.js';

const MINUTES = 15;
const BY_ACCOUNT: Limit = { name: 'passwords for an account', count: 10, minutes: MINUTES };
const BY_SOURCE: Limit = { name: 'passwords from a source', count: 30, minutes: MINUTES };
/** A proxy that passes on a forged `X-Forwarded-For` would give a guesser any number of sources. */
const BY_PROXY: Limit = { name: 'passwords through a proxy', count: 100, minutes: MINUTES };
const BY_BROWSER: Limit = { name: 'passwords in a known browser', count: 10, minutes: MINUTES };
const LONGEST_QUEUE = 20;
const TOO_MANY = `Too many wrong passwords. Wait ${MINUTES} minutes, or ask an admin for a new link.`;

/**
 * Checks passwords, and throttles the wrong ones. A browser in which a person has signed in before
 * has an allowance of its own, so no stranger's guesses can lock a dispatcher out of their console.
 */
@Injectable()
export class PasswordCheck {
  constructor(
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
  ) {}

  /** Null alike for a wrong password, an unknown address and a disabled account. */
  async accountFor(request: Request, email: string, password: string): Promise<Account | null> {
    const account = await this.accounts.withEmail(email);
    const allowances = await this.allowancesFor(request, email, account);
    // Counted before the check, or many guesses at once would all be let through.
    await this.limits.takeAll(allowances, () => TOO_MANY);
    const isRight = await isPassword(password, account?.passwordHash ?? null);
    if (!isRight || account?.disabled) return null;
    for (const [limit, key] of allowances) await this.limits.giveBack(limit, key);
    return account;
  }

  private async allowancesFor(
    request: Request,
    email: string,
    account: Account | null,
  ): Promise<Allowance[]> {
    const known = await this.sessions.knownTo(request);
    const browser = known.find(({ accountId }) => accountId === account?.id);
    if (browser) return [[BY_BROWSER, `${browser.hash} ${browser.accountId}`]];
    if (hashesWaiting() >= LONGEST_QUEUE) {
      const detail = 'Too many people are signing in at once. Try again in a minute.';
      throw new RateLimitError(detail, 60);
    }
    return [
      [BY_SOURCE, requestSource(request)],
      [BY_PROXY, requestProxy(request)],
      [BY_ACCOUNT, email.toLowerCase()],
    ];
  }
}
