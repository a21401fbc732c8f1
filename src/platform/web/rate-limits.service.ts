import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import type { Request } from 'express';
import ipaddr from 'ipaddr.js';
import type { EntityManager } from 'typeorm';
import { Clock, later, MINUTE } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { prepared } from '../database/prepared.js';
import { RateLimitError } from '../errors/domain-error.js';
import type { Wording } from '../text/language.js';
import { sha256 } from '../text/secrets.js';

export interface Limit {
  name: string;
  count: number;
  minutes: number;
}

/** A limit, and whom it is counted against. */
export type Allowance = [limit: Limit, source: string];

const TAKE = prepared(`
  INSERT INTO rate_limits AS used (key, expiries) VALUES ($1, array_fill($3::timestamptz, ARRAY[$5::integer]))
  ON CONFLICT (key) DO UPDATE
    SET expiries = ARRAY(SELECT e FROM unnest(used.expiries) e WHERE e > $2) || excluded.expiries
    WHERE (SELECT count(*) FROM unnest(used.expiries) e WHERE e > $2) + $5 <= $4
  RETURNING key`);

/** Sliding windows, kept in the database so that they hold across instances and restarts. */
@Injectable()
export class RateLimits {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Counts the uses if there is room for them. A transaction that rolls back gives them back. */
  async allow(manager: EntityManager, limit: Limit, source: string, uses = 1): Promise<boolean> {
    const now = this.clock.now();
    const key = sha256(`${limit.name} ${source}`);
    const until = later(now, limit.minutes * MINUTE);
    const taken = await manager.query<unknown[]>(TAKE, [key, now, until, limit.count, uses]);
    return taken.length > 0;
  }

  /** Counts one use of each. If any has no room, it counts none and throws. */
  async takeAll(allowances: Allowance[], refusal: (limit: Limit) => Wording): Promise<void> {
    await this.database.transaction(async (manager) => {
      for (const [limit, source] of allowances) {
        if (!(await this.allow(manager, limit, source))) throw overLimit(limit, refusal(limit));
      }
    });
  }

  /** Takes back the latest use, for a limit that counts only the attempts that fail. */
  async giveBack(limit: Limit, source: string): Promise<void> {
    await this.database.manager.query(
      'UPDATE rate_limits SET expiries = expiries[:cardinality(expiries) - 1] WHERE key = $1',
      [sha256(`${limit.name} ${source}`)],
    );
  }

  /** Nobody's address is kept for longer than its window needs. */
  @Interval(MINUTE)
  async forget(): Promise<void> {
    const forgetting = 'DELETE FROM rate_limits WHERE $1 >= ALL (expiries)';
    await this.database.manager.query(forgetting, [this.clock.now()]);
  }
}

/** It tells the caller to come back when the limit's window has passed. */
export const overLimit = ({ minutes }: Limit, reason: Wording) =>
  new RateLimitError(reason, minutes * 60);

/** Whoever connected. A forged `X-Forwarded-For` gives any number of sources, but only one of these. */
export const requestProxy = ({ socket }: Request) => requestSource({ ip: socket.remoteAddress });

/** Who is asking. One IPv6 subscriber has a whole /64, and so counts as one. */
export function requestSource(request: Pick<Request, 'ip'>): string {
  // Some proxies add the client's port, which differs for each connection.
  const ip = (request.ip ?? '').replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
