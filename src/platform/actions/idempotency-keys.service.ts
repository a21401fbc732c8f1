import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { LessThan } from 'typeorm';
import { Clock, DAY, HOUR, later, MINUTE } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { markingWrites } from '../database/write-watch.js';
import { ConflictError, DomainError, UnavailableError } from '../errors/domain-error.js';
import { IdempotencyKey } from './idempotency-key.entity.js';
import { KEY_HEADER, type Sending } from './sending.js';

export interface Answer {
  status: number;
  headers: Record<string, string | string[]>;
  body: unknown;
}

const KEY_LASTS = DAY;
/** A request that has had no answer for this long is taken to have been cut off. */
const LONGEST_WAIT = MINUTE;
const POLL_MS = 50;

const CLAIM = `
  INSERT INTO idempotency_keys AS held (id, fingerprint, sent_at, attempt, has_written)
  VALUES ($1, $2, $3, $4, false)
  ON CONFLICT (id) DO UPDATE
  SET fingerprint = $2, sent_at = $3, attempt = $4, has_written = false, answer = NULL
  WHERE held.sent_at < $5 RETURNING id`;

const UNSURE =
  'This was already sent once, and some or all of it may have been saved then. Look at what is ' +
  'there now before you send it again.';

/** Remembers each keyed request's answer for a day, for every instance and across a restart. */
@Injectable()
export class IdempotencyKeys {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Null if the caller is the first, and must `keep` or `release`. A repeat waits for the answer. */
  async claim(sending: Sending): Promise<Answer | null> {
    const { id, fingerprint, secret, attempt } = sending;
    const { manager } = this.database;
    for (;;) {
      const now = this.clock.now();
      const values = [id, fingerprint, now, attempt, later(now, -KEY_LASTS)];
      if ((await manager.query<unknown[]>(CLAIM, values)).length > 0) return null;
      const first = await manager.findOneBy(IdempotencyKey, { id });
      if (!first) continue;
      if (first.fingerprint !== fingerprint) {
        const message = 'Was already used for another request. Send a new key with each one.';
        throw new ConflictError([{ field: KEY_HEADER, message }]);
      }
      const answer = first.answer ? decrypt(first.answer, secret) : undefined;
      if (answer) return answer;
      const isCutOff = Math.abs(now.getTime() - first.sentAt.getTime()) >= LONGEST_WAIT;
      if (answer === null || (isCutOff && first.hasWritten)) throw new ConflictError(UNSURE);
      if (!isCutOff) await setTimeout(POLL_MS);
      else await manager.delete(IdempotencyKey, { id, sentAt: first.sentAt, hasWritten: false });
    }
  }

  /** Runs the request that holds the key, so that a repeat can tell whether it saved anything. */
  perform<T>({ id, attempt }: Sending, work: () => Promise<T>): Promise<T> {
    return markingWrites(async (manager) => {
      const marked = await manager.update(IdempotencyKey, { id, attempt }, { hasWritten: true });
      if (!marked.affected) throw new ConflictError(UNSURE);
    }, work);
  }

  /** Null for a request that failed after it had changed something, and so must not run again. */
  async keep({ id, attempt, secret }: Sending, answer: Answer | null): Promise<void> {
    const kept = { answer: encrypt(answer, secret), hasWritten: true };
    await this.database.manager.update(IdempotencyKey, { id, attempt }, kept);
  }

  /**
   * For a request that failed with no change noted, so that its key can be tried again. After a fault
   * only the key can say whether it saved anything, since the reply to its commit may have been lost.
   */
  async release(sending: Sending, error: unknown): Promise<void> {
    const { id, attempt } = sending;
    const isRefusal = error instanceof DomainError && !(error instanceof UnavailableError);
    const unused = isRefusal ? { id, attempt } : { id, attempt, hasWritten: false };
    const { affected } = await this.database.manager.delete(IdempotencyKey, unused);
    if (!affected) await this.keep(sending, null);
  }

  @Interval(HOUR)
  async forget(): Promise<void> {
    const sentAt = LessThan(later(this.clock.now(), -KEY_LASTS));
    await this.database.manager.delete(IdempotencyKey, { sentAt });
  }
}

const CIPHER = 'aes-256-gcm';
const [NONCE_BYTES, TAG_BYTES] = [12, 16];

function encrypt(answer: Answer | null, secret: Buffer): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const text = [cipher.update(JSON.stringify(answer)), cipher.final()];
  return Buffer.concat([nonce, ...text, cipher.getAuthTag()]);
}

function decrypt(stored: Buffer, secret: Buffer): Answer | null {
  const decipher = createDecipheriv(CIPHER, secret, stored.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(stored.subarray(-TAG_BYTES));
  const text = [decipher.update(stored.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()];
  return JSON.parse(Buffer.concat(text).toString()) as Answer | null;
}
