import { Injectable } from '@nestjs/common';
import { Authentication } from '../../platform/auth/authentication.service.js';
import { serves, type Staff } from '../../platform/auth/staff.js';
import { FieldError, ForbiddenError, NotFoundError } from '../../platform/errors/domain-error.js';
import { clip } from '../../platform/text/plain-text.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Arguments } from './arguments.js';

export interface Client {
  /** The holder of its `api_key`, if it sent one. */
  holder: Staff | null;
  /** The towns that it could mean. */
  towns: Town[];
}

export const badKey = (message: string) => new ForbiddenError([{ field: 'api_key', message }]);

@Injectable()
export class Clients {
  constructor(
    private readonly authentication: Authentication,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
  ) {}

  async of(given: Arguments): Promise<Client> {
    const key = given.one('api_key');
    const holder = key ? await this.authentication.ofToken(key) : null;
    if (key && !holder) throw badKey('Is not a valid token. For a spill, call 911.');

    const named = given.one('jurisdiction_id');
    const possible = named ? [this.townNamed(named)] : await this.directory.townsTakingReports();
    const towns = possible.filter(({ id }) => !holder || serves(holder, id));
    if (towns.length === 0) throw badKey('Is for another town. For a spill, call 911.');
    return { holder, towns };
  }

  private townNamed(id: string): Town {
    const town = this.rulebook.find(id);
    if (town) return town;
    throw new NotFoundError(`jurisdiction_id: "${clip(id, 60)}" is not a town served here.`);
  }
}

export function onlyTown({ towns }: Client): Town {
  const [town, another] = towns;
  if (town && !another) return town;
  const ids = towns.map(({ id }) => id).join(', ');
  throw new FieldError('jurisdiction_id', `Is missing. Send one of: ${ids}.`);
}
