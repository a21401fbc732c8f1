import { Injectable } from '@nestjs/common';
import { parseCookie } from 'cookie';
import type { Request } from 'express';
import { DAY, HOUR, MINUTE } from '../clock/clock.js';
import { Settings } from '../settings/settings.js';

/** The longest that browsers keep a cookie. It is the server that ends a session. */
export const LONGEST_COOKIE = 400 * DAY;
/** There is no other limit, so that a board that is open is never signed out. */
export const IDLE_LIMIT = 12 * HOUR;
export const LIFETIMES = {
  /** Tells the field form who is signed in, even with no signal. It proves nothing, so scripts may read it. */
  account: IDLE_LIMIT,
  session: LONGEST_COOKIE,
  browser: LONGEST_COOKIE,
  sso: 15 * MINUTE,
  pending: 30 * MINUTE,
  saved: MINUTE,
};
type Name = keyof typeof LIFETIMES;

@Injectable()
export class Cookies {
  private readonly prefix: string;
  private readonly options;

  constructor(settings: Settings) {
    const secure = settings.publicUrl.startsWith('https:');
    // With "__Host-", none of the town's other sites can plant a cookie on this one.
    this.prefix = secure ? '__Host-spillway-' : 'spillway-';
    // Not "strict", or a link in an e-mail would open the sign-in page to someone signed in.
    this.options = { httpOnly: true, sameSite: 'lax', path: '/', secure } as const;
  }

  read(request: Request, name: Name): string | undefined {
    return parseCookie(request.headers.cookie ?? '')[this.prefix + name];
  }

  /** Does nothing once the reply has begun, as an event stream's has. */
  write({ res }: Request, name: Name, value: string): void {
    if (!res || res.headersSent) return;
    const own = { maxAge: LIFETIMES[name], httpOnly: name !== 'account' };
    res.cookie(this.prefix + name, value, { ...this.options, ...own });
  }

  clear({ res }: Request, name: Name): void {
    res?.clearCookie(this.prefix + name, this.options);
  }
}
