import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
} from '@nestjs/common';
import type { Request } from 'express';
import { IsNull } from 'typeorm';
import { firmPath, firmSpillPath } from '../../cases/private-links/firm-link.entity.js';
import { FirmTokens } from '../../cases/private-links/firm-tokens.service.js';
import { PrivateLink, privatePath } from '../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { plainText } from '../../platform/text/plain-text.js';
import { findSpillsOf } from '../../spills/party/party-links.js';

/**
 * A spill's page has an address under its own link and one under the firm's. Neither gives away
 * the other, so that revoking one of them leaves its holder nothing.
 */
export const SPILL_PAGES = [privatePath(':token'), firmSpillPath(':firm', ':reference')];

export interface Visit {
  link: PrivateLink;
  path: string;
  /** The firm's page, for someone who came from it. */
  home: string | null;
}

const NOT_THEIRS = {
  en: 'This link does not open that spill. Ask the town.',
  es: 'Este enlace no abre ese derrame. Consulte con el municipio.',
};

const visits = new WeakMap<Request, Visit>();

export const Visiting = createParamDecorator((_: unknown, context) =>
  visits.get(context.switchToHttp().getRequest<Request>()),
);

/** Comes before an upload is received, so that only a link's holder can send one. */
@Injectable()
export class VisitGuard implements CanActivate {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly links: PrivateLinks,
    private readonly firms: FirmTokens,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    const read = (name: string) => plainText(String(request.params[name]));
    const visit =
      'firm' in request.params
        ? this.fromFirm(read('firm'), read('reference'))
        : this.direct(read('token'));
    visits.set(request, await visit);
    return true;
  }

  private async direct(token: string): Promise<Visit> {
    return { link: await this.links.open(token), path: privatePath(token), home: null };
  }

  private async fromFirm(token: string, caseId: string): Promise<Visit> {
    const { manager } = this.database;
    const { parties } = await this.firms.open(token);
    const holder = (await findSpillsOf(manager, parties, { reference: caseId }))[0]?.holder;
    const link =
      holder &&
      ((await manager.findOneBy(PrivateLink, { caseId, ...holder, revokedAt: IsNull() })) ??
        (await this.ledger.withCase(caseId, (file) => this.links.ensureFor(file, holder))));
    if (!link) throw new NotFoundError(NOT_THEIRS);
    return { link, path: firmSpillPath(token, caseId), home: firmPath(token) };
  }
}
