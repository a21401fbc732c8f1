import { Injectable } from '@nestjs/common';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Database } from '../../platform/database/database.js';
import { DomainError, GoneError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Recipient } from '../recipient.entity.js';
import { findLinkHolder } from '../rules/answers.js';
import { SharedLink } from './shared-link.entity.js';
import { findAlert, type IncidentRows } from '../rules/state.js';
import { parseLink } from './link.js';

export interface ResponderLink {
  token: string;
  caseId: string;
  alertId: string;
  revision: number;
}

@Injectable()
export class ResponderLinks {
  constructor(
    private readonly database: Database,
    private readonly watch: DatabaseWatch,
  ) {}

  async find(typed: string): Promise<ResponderLink> {
    const { manager } = this.database;
    const { token, revision } = parseLink(typed);
    const recipient = await this.watch.orRefuse(() => manager.findOneBy(Recipient, { token }));
    const shared = recipient ? null : await manager.findOneBy(SharedLink, { token });
    const found = recipient ?? shared;
    if (!found) throw noSuchLink();
    const { caseId, alertId } = found;
    return { token, caseId, alertId, revision: revision ?? shared?.revision ?? 1 };
  }
}

export function requireHolder(rows: IncidentRows, link: ResponderLink): Recipient | undefined {
  // Those downstream are sent no link, and the spill's page is not for them.
  if (findAlert(rows, link).warning) throw noSuchLink();
  const holder = findLinkHolder(rows, link);
  if (holder !== 'removed') return holder;
  const detail = 'This link no longer works, because the call list has changed. Ask dispatch.';
  throw new GoneError(detail);
}

export function noSuchLink(): DomainError {
  return new NotFoundError('No alert has this link. Check that it was copied whole.');
}
