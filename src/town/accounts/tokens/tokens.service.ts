import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { type EntityManager, IsNull } from 'typeorm';
import { Account } from '../../../platform/auth/account.entity.js';
import { ApiToken } from '../../../platform/auth/api-token.entity.js';
import { ApiTokens } from '../../../platform/auth/api-tokens.service.js';
import type { Identity, Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { AccountLedger } from '../account-ledger.service.js';
import { TokenChanged, TokenHandedOver } from '../account.events.js';
import type { TokenGrant } from '../accounts.dto.js';
import { manages, mayOwn, townsGranted } from '../grants.js';

export type OwnedToken = ApiToken & { owner: Account | undefined };

/** What admins do to API tokens. */
@Injectable()
export class Tokens {
  constructor(
    private readonly apiTokens: ApiTokens,
    private readonly ledger: AccountLedger,
    private readonly rulebook: Rulebook,
    private readonly database: Database,
  ) {}

  async managedBy(admin: Staff): Promise<OwnedToken[]> {
    const live = await this.database.manager.find(ApiToken, {
      where: { revokedAt: IsNull() },
      order: { createdAt: 'DESC', name: 'ASC' },
    });
    const people = await this.database.manager.find(Account);
    return live
      .filter((token) => manages(admin, token))
      .map((token) => ({ ...token, owner: people.find(({ id }) => id === token.ownerId) }));
  }

  /** One that a token makes has that token's owner, or it would be a way to outlast them. */
  create(admin: Identity, { name, role, ...grant }: TokenGrant) {
    const towns = townsGranted(admin, grant.towns, this.rulebook);
    const id = randomUUID();
    const ownerId = admin.accountId ?? admin.ownerId ?? null;
    return this.ledger.with(async (file) => {
      const holder = { id, name, role, towns, ownerId, createdBy: admin.name };
      file.record(TokenChanged.created, { token: id, role, towns }, { name, by: admin.name });
      return { id, name, token: await this.apiTokens.create(holder, file.manager) };
    });
  }

  handOver(admin: Staff, id: string, ownerId: string): Promise<void> {
    return this.ledger.with(async (file) => {
      const token = await findToken(file.manager, admin, id);
      if (token.revokedAt) throw new ConflictError('This token has been revoked.');
      const owner = isUUID(ownerId) ? await file.manager.findOneBy(Account, { id: ownerId }) : null;
      if (!owner || !mayOwn(owner, token)) {
        throw new FieldError('owner', "Choose an active admin who covers this token's towns.");
      }
      if (token.ownerId === owner.id) return;
      await file.manager.update(ApiToken, { id }, { ownerId: owner.id });
      const names = { name: token.name, owner: owner.name, by: admin.name };
      file.record(TokenHandedOver, { token: id, account: owner.id }, names);
    });
  }

  revoke(admin: Staff, id: string): Promise<void> {
    return this.ledger.with(async (file) => {
      const token = await findToken(file.manager, admin, id);
      if (token.revokedAt) return;
      await file.manager.update(ApiToken, { id }, { revokedAt: file.now });
      file.record(TokenChanged.revoked, { token: id }, { name: token.name, by: admin.name });
    });
  }
}

async function findToken(manager: EntityManager, admin: Staff, id: string): Promise<ApiToken> {
  const token = isUUID(id) ? await manager.findOneBy(ApiToken, { id }) : null;
  if (token && manages(admin, token)) return token;
  throw new NotFoundError('There is no such token.');
}
