import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Cases } from '../../cases/cases.service.js';
import { Duty } from '../../cases/duties/duty.entity.js';
import { PrivateLink } from '../../cases/private-links/private-link.entity.js';
import { Database } from '../../platform/database/database.js';
import { RecordStatus } from '../../records/retention/site-records/record-status.entity.js';
import { pickParty } from '../../spills/duties/duty-holders.js';
import { AgencyCall } from '../../spills/other-agencies/agency-call.entity.js';
import { Confirmation } from '../../spills/party/confirmation.entity.js';
import { findOwnReport, findSpillsOf, pickLinksOf } from '../../spills/party/party-links.js';
import { LATEST_RECORD, SiteRecord } from '../../spills/party/site-record.entity.js';
import { Report } from '../../spills/reports/report.entity.js';
import { Spill } from '../../spills/spill.entity.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Party } from '../../town/parties/party.entity.js';

export type SpillRow = Awaited<ReturnType<FirmSpills['of']>>[number];

/** A linked report's rows count for its main spill too. */
function groupByCase<Row extends { reference: string } | { caseId: string }>(
  rows: Row[],
  mains: Map<string, string | null>,
) {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const own = 'caseId' in row ? row.caseId : row.reference;
    for (const id of [own, mains.get(own)])
      if (id) groups.set(id, [...(groups.get(id) ?? []), row]);
  }
  return (reference: string) => groups.get(reference) ?? [];
}

/** A firm's spills with its own part in each, in a fixed number of queries however many there are. */
@Injectable()
export class FirmSpills {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly cases: Cases,
  ) {}

  async of(parties: Party[], practice: boolean) {
    const { manager } = this.database;
    const spills = await findSpillsOf(manager, parties, { practice });
    const references = spills.flatMap(({ spill, holder }) => (holder ? spill.reference : []));
    await this.cases.refresh(...references);
    const linked = await manager.findBy(Spill, { linkedTo: In(references) });
    const mains = new Map(linked.map((it) => [it.reference, it.linkedTo]));
    const byCase = <Row extends { reference: string } | { caseId: string }>(rows: Row[]) =>
      groupByCase(rows, mains);
    const reference = In([...references, ...mains.keys()]);
    const links = byCase(await manager.findBy(PrivateLink, { caseId: reference }));
    const duties = byCase(await manager.findBy(Duty, { caseId: reference }));
    const calls = byCase(await manager.findBy(AgencyCall, { reference }));
    const statuses = byCase(await manager.findBy(RecordStatus, { reference }));
    const where = { reference };
    const reports = byCase(await manager.find(Report, { where, order: { enteredAt: 'ASC' } }));
    const confirmations = byCase(
      await manager.find(Confirmation, { where, order: { receivedAt: 'ASC' } }),
    );
    const records = byCase(
      await manager.find(SiteRecord, {
        select: { reference: true, version: true, linkId: true, completedAt: true },
        where,
        order: LATEST_RECORD,
      }),
    );

    return spills.map(({ spill, site, holder }) => {
      const id = spill.reference;
      const party = parties.find((it) => it.id === spill.partyId) ?? null;
      const reportId = holder && 'reportId' in holder ? holder.reportId : null;
      const own = holder ? pickLinksOf(links(id), reports(id), party, reportId) : [];
      const isOwn = ({ linkId }: { linkId: string | null }) => own.some((it) => it.id === linkId);
      const group = [spill, ...linked.filter((it) => it.linkedTo === id)];
      const { loggedOn } = pickParty(group, reports(id), spill);
      const held = own.filter((it) => it.caseId === id && (party ? it.partyId : it.reportId));
      const status = statuses(id).find(
        (it) => it.reference === id && it.attestedFor === spill.partyId,
      );
      return {
        spill,
        site,
        town: this.directory.town(spill.town),
        isTheirs: holder !== null,
        /** False where staff have revoked this spill's link. */
        opens: holder !== null && (held.length === 0 || held.some((it) => !it.revokedAt)),
        own: findOwnReport(reports(id), party, reportId),
        duties: duties(id).filter(
          ({ caseId, rule, withdrawnAt }) => caseId === id && rule.who !== 'town' && !withdrawnAt,
        ),
        confirmations: confirmations(id).filter((it) =>
          it.linkId ? isOwn(it) : loggedOn.includes(it.reference),
        ),
        calls: calls(id).filter(isOwn),
        record: records(id).find(isOwn),
        attestedOn: status?.attestedOn ?? null,
      };
    });
  }
}
