import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Cases } from '../../../cases/cases.service.js';
import { isRecordDuty, loadDuties } from '../../../cases/duties/duty.entity.js';
import type { PrivateLink } from '../../../cases/private-links/private-link.entity.js';
import { Attachment } from '../../../platform/attachments/attachment.entity.js';
import { spellDate, spellDay, spellMoment } from '../../../platform/calendar/spell.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import type { Block, Paper } from '../../../platform/documents/paper.js';
import { loadParty } from '../../../spills/duties/duty-holders.js';
import { AgencyCall } from '../../../spills/other-agencies/agency-call.entity.js';
import { findOwnReport, findSpillsOf, linksOfHolder } from '../../../spills/party/party-links.js';
import { LATEST_RECORD, SiteRecord } from '../../../spills/party/site-record.entity.js';
import { Report } from '../../../spills/reports/report.entity.js';
import type { Spill } from '../../../spills/spill.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Party } from '../../../town/parties/party.entity.js';
import { buildLetterhead } from '../../../town/rulebook/letterhead.js';
import { Site } from '../../../town/sites/site.entity.js';
import { nameSite, type RecordContents, writeRecord } from './site-record-paper.js';

type Holder = Partial<Pick<PrivateLink, 'partyId' | 'reportId'>>;

/** The site record as the facility prints it and keeps it. It holds nothing that a witness said. */
@Injectable()
export class RecordPapers {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly cases: Cases,
    private readonly clock: Clock,
  ) {}

  latest(linkIds: string[]): Promise<SiteRecord | null> {
    const where = { linkId: In(linkIds) };
    return this.database.manager.findOne(SiteRecord, { where, order: LATEST_RECORD });
  }

  /** Only what this holder sent or, without one, what the named party did. */
  async siteRecord(spill: Spill, holder: Holder = { partyId: spill.partyId }): Promise<Paper> {
    const contents = await this.read(spill, holder);
    const title = `Site record ${spill.reference}`;
    const footer = [title, nameSite(contents)].filter(Boolean).join(', ');
    return this.paper(spill.town, title, footer, writeRecord(contents));
  }

  /** A list of each site's spills, and then every record. */
  async binder(first: Party, ...others: Party[]): Promise<Paper> {
    const parties = [first, ...others];
    const practice = await this.directory.inPractice();
    const spills = (await findSpillsOf(this.database.manager, parties, { practice })).reverse();
    const title = others.length > 0 ? 'Spill binder' : `Spill binder of ${first.name}`;
    const blocks: Block[] = [{ title }];
    const records: Block[] = [];
    for (const party of parties) {
      const { name: town, calendar } = this.directory.town(party.town);
      const rows = [];
      for (const { spill, holder } of spills.filter(({ site }) => site === party)) {
        const contents = holder && (await this.read(spill, holder));
        const isWritten = Boolean(contents?.versions.length);
        if (contents && (isWritten || contents.duty))
          records.push({ pageBreak: true }, ...writeRecord(contents));
        const unwritten = contents?.duty ? 'NOT WRITTEN' : 'None on file';
        rows.push([
          spill.reference,
          spellDay(calendar.dateOf(spill.receivedAt)),
          !contents ? "Another party's" : isWritten ? 'Written' : unwritten,
          contents?.duty ? spellDate(contents.duty.dueDate) : '',
        ]);
      }
      const columns = ['Spill', 'Reported', 'Record', 'Keep until'];
      blocks.push(
        { heading: `${party.name}, ${town}` },
        { facts: [['Address', await this.findAddress(party)]] },
        rows.length > 0
          ? { table: { columns, widths: [2, 2.5, 2.5, 4.5], rows } }
          : { text: 'The town has tied no spill to it.' },
      );
    }
    const paper = this.paper(first.town, title, title, [...blocks, ...records]);
    const towns = new Set(parties.map(({ town }) => this.directory.town(town).name));
    // No one town's name stands over another's records.
    return towns.size > 1
      ? { ...paper, letterhead: ['Spill records', [...towns].join(', ')] }
      : paper;
  }

  private async read(spill: Spill, holder: Holder): Promise<RecordContents> {
    const { reference } = spill;
    const { manager } = this.database;
    const { theirs, holder: carrier } = await loadParty(manager, reference);
    const cases = theirs.map((it) => it.reference);
    await this.cases.refresh(...cases);
    const linkId = In(await linksOfHolder(manager, cases, holder));
    const findParty = async (id?: string | null) => (id ? manager.findOneBy(Party, { id }) : null);
    const party = await findParty(holder.partyId);
    const claims = await manager.find(Report, {
      where: { reference: In(cases), role: 'responsible' },
      order: { enteredAt: 'ASC' },
    });
    const duties = await loadDuties(manager, carrier.reference);
    const site = await findParty(spill.facilityId);
    const own = findOwnReport(claims, party, holder.reportId ?? claims[0]?.id);
    return {
      spill,
      town: this.directory.town(spill.town),
      site,
      siteAddress: site && (await this.findAddress(site)),
      party,
      own,
      notice: own ?? claims.find(({ partyId }) => partyId === party?.id),
      duty: duties.find(isRecordDuty),
      duties,
      versions: await manager.find(SiteRecord, {
        where: { linkId },
        order: { completedAt: 'ASC', version: 'ASC' },
      }),
      calls: await manager.find(AgencyCall, {
        where: { linkId },
        order: { calledAt: 'ASC' },
      }),
      files: await manager.find(Attachment, {
        select: { id: true, name: true, shown: true, addedAt: true, withdrawnAt: true },
        where: { linkId },
        order: { addedAt: 'ASC', name: 'ASC' },
      }),
    };
  }

  /** A party's own address is for letters, and may be in another state. */
  private async findAddress({ id, address }: Party): Promise<string | null> {
    const site = await this.database.manager.findOneBy(Site, { partyId: id });
    return site?.address ?? (address && `Mailing address: ${address}`);
  }

  private paper(townId: string, title: string, label: string, blocks: Block[]): Paper {
    const town = this.directory.town(townId);
    const date = this.clock.now();
    const footer = `${label}. Printed on ${spellMoment(date, town.calendar.timeZone)}.`;
    return { title, letterhead: buildLetterhead(town), footer, date, blocks };
  }
}
