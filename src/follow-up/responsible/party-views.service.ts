import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { mayClaim } from '../../intake/reports/may-claim.js';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { RecordPapers } from '../../records/retention/site-records/record-papers.service.js';
import { recordStatus } from '../../records/retention/site-records/record-status.entity.js';
import { loadParty } from '../../spills/duties/duty-holders.js';
import { AgencyCall } from '../../spills/other-agencies/agency-call.entity.js';
import { Confirmation } from '../../spills/party/confirmation.entity.js';
import { findOwnReport, linksOfHolder } from '../../spills/party/party-links.js';
import { Report } from '../../spills/reports/report.entity.js';
import { Spills } from '../../spills/spills.service.js';
import { Party } from '../../town/parties/party.entity.js';
import type { Visit } from './visit.guard.js';

export type PartyView = Awaited<ReturnType<PartyViews['at']>>;

/** A spill as its responsible party may see it: their duties and their own words, and no witness's. */
@Injectable()
export class PartyViews {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly papers: RecordPapers,
  ) {}

  async at(visit: Visit) {
    const { manager } = this.database;
    const { link } = visit;
    const reference = link.caseId;
    const reports = await manager.find(Report, {
      where: { reference },
      order: { enteredAt: 'ASC' },
    });
    if (!reports[0]) throw new NotFoundError('This link is not for a spill.');
    const { spill, town, duties, now } = await this.spills.loadStatus(reports[0]);
    const findParty = async (id: string | null) => (id ? manager.findOneBy(Party, { id }) : null);
    const party = await findParty(link.partyId);
    const own = findOwnReport(reports, party, link.reportId);
    const isDisowned = own?.role === 'witness';
    const linkIds = await linksOfHolder(manager, [reference], link);
    const { holder, loggedOn } = await loadParty(manager, reference);
    const sent = { linkId: In(linkIds) };
    const confirmations = await manager.find(Confirmation, {
      where: isDisowned ? sent : [sent, { reference: In(loggedOn), linkId: IsNull() }],
      order: { enteredAt: 'ASC' },
    });
    return {
      ...visit,
      linkIds,
      spill,
      town,
      now,
      /** They took their claim back. Any duties from then on are somebody else's. */
      isDisowned,
      mayReclaim: isDisowned && (await mayClaim(manager, own)),
      duties: isDisowned ? [] : duties.filter(({ rule }) => rule.who !== 'town'),
      party,
      site: isDisowned ? null : await findParty(spill.facilityId),
      own,
      usualLanguage: party?.language ?? own?.language,
      confirmations: confirmations.map((it) => (it.linkId ? it : asLogged(it, town.name))),
      calls: await manager.findBy(AgencyCall, sent),
      record: await this.papers.latest(linkIds),
      status: await recordStatus(manager, holder),
      files: await manager.find(Attachment, {
        where: { caseId: reference, linkId: sent.linkId },
        order: { addedAt: 'ASC', name: 'ASC' },
      }),
    };
  }
}

/** One that staff logged counts for the party, but their note may name a witness or another party. */
function asLogged(confirmation: Confirmation, town: string): Confirmation {
  const text = "The town's staff logged this confirmation. The town holds what was sent.";
  return { ...confirmation, text, enteredBy: `${town} staff` };
}
