import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { sha256, unguessable } from '../text/secrets.js';
import { ApiToken } from './api-token.entity.js';
import type { Staff } from './staff.js';

@Injectable()
export class ApiTokens {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async create(holder: Staff): Promise<string> {
    const token = `spw_${unguessable()}${unguessable()}`;
    await this.database.manager.insert(ApiToken, {
      ...holder,
      id: randomUUID(),
      hash: sha256(token),
      createdAt: this.clock.now(),
    });
    return token;
  }

  holderOf(token: string): Promise<Staff | null> {
    return this.database.manager.findOneBy(ApiToken, { hash: sha256(token) });
  }
}
