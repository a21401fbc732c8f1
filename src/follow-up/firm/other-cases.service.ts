import { Injectable } from '@nestjs/common';
import { ArrayOverlap, In, IsNull, Not } from 'typeorm';
import { Cases } from '../../cases/cases.service.js';
import { Duty, isOwedByParty } from '../../cases/duties/duty.entity.js';
import { PrivateLink } from '../../cases/private-links/private-link.entity.js';
import { Database } from '../../platform/database/database.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Party } from '../../town/parties/party.entity.js';
import { EnforcementCases } from '../enforcement/enforcement-cases.service.js';
import { Instrument } from '../enforcement/instruments/instrument.entity.js';
import { Permit } from '../permits/permit.entity.js';

export type PermitRow = Awaited<ReturnType<OtherCases['permits']>>[number];
export type ServedRow = Awaited<ReturnType<OtherCases['served']>>[number];

/** A firm's permits, and the papers that the town has served on it. */
@Injectable()
export class OtherCases {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly cases: Cases,
    private readonly enforcement: EnforcementCases,
  ) {}

  /** A permit's link follows it to whoever holds it, so the live links say which are the firm's. */
  async permits(parties: Party[], practice: boolean) {
    const { manager } = this.database;
    const partyId = In(parties.map(({ id }) => id));
    const links = await manager.findBy(PrivateLink, { partyId, revokedAt: IsNull() });
    const tokens = new Map(links.map(({ caseId, token }) => [caseId, token]));
    const permits = await manager.find(Permit, {
      where: { reference: In([...tokens.keys()]), practice },
      order: { openedAt: 'DESC' },
    });
    const references = permits.map(({ reference }) => reference);
    await this.cases.refresh(...references);
    const duties = (await manager.findBy(Duty, { caseId: In(references) })).filter(isOwedByParty);
    return permits.map((permit) => ({
      permit,
      token: tokens.get(permit.reference),
      town: this.directory.town(permit.town),
      duties: duties.filter(({ caseId }) => caseId === permit.reference),
    }));
  }

  /** Only a paper that was sent to one of these parties: no draft, and nothing of the case itself. */
  async served(parties: Party[], practice: boolean) {
    const ids = parties.map(({ id }) => id);
    const addressed = await this.database.manager.find(Instrument, {
      select: { id: true, reference: true },
      where: { recipientIds: ArrayOverlap(ids), issuedOn: Not(IsNull()) },
    });
    const rows = [];
    for (const reference of new Set(addressed.map((it) => it.reference))) {
      const view = await this.enforcement.read(reference, { towns: null });
      if (view.violation.practice !== practice) continue;
      for (const instrument of view.instruments) {
        const { id, paper } = instrument;
        const sent = ids.flatMap((partyId) => view.step('sent', instrument, partyId) ?? []);
        if (!sent[0] || !paper) continue;
        const keys = [`:${id}`, ...sent.map(({ partyId }) => `:${id}:${partyId ?? ''}`)];
        rows.push({
          id,
          reference,
          paper,
          town: view.town,
          name: view.titleOf(instrument),
          sentOn: sent[0].day,
          isInForce: view.isInForce(instrument),
          duties: view.duties.filter(
            (duty) =>
              !view.violation.closedAt &&
              isOwedByParty(duty) &&
              keys.some((it) => duty.key.endsWith(it)),
          ),
        });
      }
    }
    return rows.sort((a, b) => b.sentOn.localeCompare(a.sentOn));
  }
}
