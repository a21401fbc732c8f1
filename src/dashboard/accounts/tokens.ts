import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { IsNull } from 'typeorm';
import { ApiToken } from '../../accounts/api-token.entity.js';
import { ApiTokens } from '../../accounts/api-tokens.js';
import type { Staff } from '../../accounts/staff.js';
import { Database } from '../../database/database.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Refusal } from '../../web/refusal.js';
import { AccountLedger } from './account-ledger.js';
import { manages, townsGranted } from './grants.js';
import type { Grant } from './inputs.js';

/** What admins do to API tokens. */
@Injectable()
export class Tokens {
  constructor(
    private readonly apiTokens: ApiTokens,
    private readonly ledger: AccountLedger,
    private readonly rulebook: Rulebook,
    private readonly database: Database,
  ) {}

  async managedBy(admin: Staff): Promise<ApiToken[]> {
    const live = await this.database.manager.find(ApiToken, {
      where: { revokedAt: IsNull() },
      order: { createdAt: 'DESC', name: 'ASC' },
    });
    return live.filter((token) => manages(admin, token));
  }

  create(admin: Staff, { name, role, ...grant }: Grant) {
    const towns = townsGranted(admin, grant.towns, this.rulebook);
    const id = randomUUID();
    return this.ledger.with(async (file) => {
      const holder = { id, name, role, towns, createdBy: admin.name };
      file.record('token.created', { token: id, role, towns }, { name, by: admin.name });
      return { id, name, token: await this.apiTokens.create(holder, file.manager) };
    });
  }

  revoke(admin: Staff, id: string): Promise<void> {
    return this.ledger.with(async (file) => {
      const token = isUUID(id) ? await file.manager.findOneBy(ApiToken, { id }) : null;
      if (!token || !manages(admin, token)) throw Refusal.notFound('There is no such token.');
      if (token.revokedAt) return;
      await file.manager.update(ApiToken, { id }, { revokedAt: file.now });
      file.record('token.revoked', { token: id }, { name: token.name, by: admin.name });
    });
  }
}
