import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import type { Account } from '../../../platform/auth/account.entity.js';
import { Sessions } from '../../../platform/auth/sessions.service.js';
import { Database } from '../../../platform/database/database.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import {
  type Allowance,
  type Limit,
  RateLimits,
} from '../../../platform/web/rate-limits.service.js';
import { AccountLedger } from '../account-ledger.service.js';
import { record } from '../account.events.js';
import { Authenticator } from './authenticator.entity.js';
import { type Enrollment, findStep, hashCode } from './codes.js';
import { PendingSignIns } from './pending-sign-ins.service.js';

const BY_ACCOUNT: Limit = { name: 'codes for an account', count: 5, minutes: 15 };
/** Three codes in a million are right at any moment, so a patient guesser must be slowed too. */
const BY_DAY: Limit = { name: 'codes for an account in a day', count: 20, minutes: 24 * 60 };
const BY_BROWSER: Limit = { name: 'codes in a known browser', count: 10, minutes: 15 };

/** People's authenticator apps and recovery codes. */
@Injectable()
export class Authenticators {
  constructor(
    private readonly database: Database,
    private readonly ledger: AccountLedger,
    private readonly pending: PendingSignIns,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
  ) {}

  find(accountId: string, manager = this.database.manager): Promise<Authenticator | null> {
    return manager.findOneBy(Authenticator, { accountId });
  }

  async listEnrolled(): Promise<Set<string>> {
    const all = await this.database.manager.find(Authenticator, { select: { accountId: true } });
    return new Set(all.map(({ accountId }) => accountId));
  }

  /** Runs a change that checks one of this person's codes. Only one that fails is counted. */
  async throttle<T>(request: Request, person: Account, change: (file: CaseFile) => Promise<T>) {
    const allowances = await this.allowancesFor(request, person);
    await this.limits.takeAll(allowances, sayTooMany);
    const result = await this.ledger.with(change);
    for (const [limit, key] of allowances) await this.limits.giveBack(limit, key);
    return result;
  }

  /** Uses up a code from the app, or a recovery code. Someone with no authenticator needs none. */
  async spendCode(file: CaseFile, person: Account, code: string | undefined): Promise<void> {
    const authenticator = await this.find(person.id, file.manager);
    if (!authenticator) return;
    if (!code) throw new FieldError('code', 'Enter the code from your authenticator app.');
    const { accountId, secret, lastStep, recoveryHashes } = authenticator;
    const unused = recoveryHashes.filter((hash) => hash !== hashCode(code));
    if (unused.length < recoveryHashes.length) {
      await file.manager.update(Authenticator, { accountId }, { recoveryHashes: unused });
      record(file, 'recovery-code-used', person, person.name);
      return;
    }
    const step = requireStep(secret, code, file.now);
    if (step <= lastStep) {
      throw new FieldError('code', 'That code has been used. Wait for your app to show the next.');
    }
    await file.manager.update(Authenticator, { accountId }, { lastStep: step });
  }

  /** Replaces any earlier authenticator, once a code shows that the app has the new one. */
  async enroll(file: CaseFile, person: Account, enrollment: Enrollment, code: string) {
    const { secret, recoveryCodes } = enrollment;
    const authenticator = {
      accountId: person.id,
      secret,
      lastStep: requireStep(secret, code, file.now),
      recoveryHashes: recoveryCodes.map(hashCode),
    };
    await file.manager.upsert(Authenticator, authenticator, ['accountId']);
    record(file, 'authenticator-set', person, person.name);
  }

  /** Their sessions go on, since one of them may be a board. */
  async remove(file: CaseFile, person: Account, by: string): Promise<void> {
    const { affected } = await file.manager.delete(Authenticator, { accountId: person.id });
    if (!affected) return;
    await this.pending.endAll(file.manager, person.id);
    record(file, 'authenticator-removed', person, by);
  }

  /** As with passwords, nobody else's guesses can lock a dispatcher out of their own console. */
  private async allowancesFor(request: Request, { id }: Account): Promise<Allowance[]> {
    const authenticator = await this.find(id);
    if (!authenticator) return [];
    const known = await this.sessions.knownTo(request);
    const browser = known.find(({ accountId }) => accountId === id);
    if (browser) return [[BY_BROWSER, `${browser.hash} ${id}`]];
    // Counted by the secret, so that a new authenticator starts with a whole allowance.
    return [BY_DAY, BY_ACCOUNT].map((limit) => [limit, authenticator.secret]);
  }
}

function requireStep(secret: string, code: string, now: Date): number {
  const step = findStep(secret, code, now);
  if (step !== null) return step;
  throw new FieldError('code', 'That code is not right. Enter the one that your app shows now.');
}

function sayTooMany(limit: Limit): string {
  const wait = limit === BY_DAY ? 'a day' : `${limit.minutes} minutes`;
  return `Too many wrong codes. Wait ${wait}, or ask an admin to reset your authenticator.`;
}
