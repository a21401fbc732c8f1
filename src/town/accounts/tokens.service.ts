import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { IsNull } from 'typeorm';
import { ApiToken } from '../../platform/auth/api-token.entity.js';
import { ApiTokens } from '../../platform/auth/api-tokens.service.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { AccountLedger } from './account-ledger.service.js';
import { TokenChanged } from './account.events.js';
import type { Grant } from './accounts.dto.js';
import { manages, townsGranted } from './grants.js';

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
      file.record(TokenChanged.created, { token: id, role, towns }, { name, by: admin.name });
      return { id, name, token: await this.apiTokens.create(holder, file.manager) };
    });
  }

  revoke(admin: Staff, id: string): Promise<void> {
    return this.ledger.with(async (file) => {
      const token = isUUID(id) ? await file.manager.findOneBy(ApiToken, { id }) : null;
      if (!token || !manages(admin, token)) throw new NotFoundError('There is no such token.');
      if (token.revokedAt) return;
      await file.manager.update(ApiToken, { id }, { revokedAt: file.now });
      file.record(TokenChanged.revoked, { token: id }, { name: token.name, by: admin.name });
    });
  }
}
