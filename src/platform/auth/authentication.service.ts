import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { ApiTokens } from './api-tokens.service.js';
import { SameOrigin } from './same-origin.guard.js';
import { Sessions } from './sessions.service.js';
import type { Staff } from './staff.js';

/** Staff, with their account if they are a person and not a token. */
export type Identity = Staff & { accountId?: string };

@Injectable()
export class Authentication {
  constructor(
    private readonly tokens: ApiTokens,
    private readonly sessions: Sessions,
    private readonly sameOrigin: SameOrigin,
  ) {}

  /** Reads afresh and keeps a session alive, so a reply that streams can ask again and again. */
  async of(request: Request): Promise<Identity | null> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (token) return this.tokens.findHolder(token);
    if (this.sameOrigin.isForged(request)) return null;
    const account = await this.sessions.findHolder(request);
    if (!account) return null;
    return { name: account.name, role: account.role, towns: account.towns, accountId: account.id };
  }
}
