import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Cases } from '../../cases/cases.service.js';
import { Duties } from '../../cases/duties/duties.service.js';
import type { Duty } from '../../cases/duties/duty.entity.js';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { spellDate, spellMoment } from '../../platform/calendar/spell.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import type { Block, Paper } from '../../platform/documents/paper.js';
import { linksOfHolder } from '../../spills/party-links.js';
import { SiteRecord } from '../../spills/site-record.entity.js';
import { Spill } from '../../spills/spill.entity.js';
import { Party } from '../../town/parties/party.entity.js';
import { buildLetterhead } from '../../town/rulebook/letterhead.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';

/** The site record as the facility prints it and keeps it. It holds nothing that a witness said. */
@Injectable()
export class RecordPapers {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly duties: Duties,
    private readonly cases: Cases,
    private readonly clock: Clock,
  ) {}

  latest(reference: string, linkIds: string[]): Promise<SiteRecord | null> {
    const where = { reference, linkId: In(linkIds) };
    return this.database.manager.findOne(SiteRecord, { where, order: { version: 'DESC' } });
  }

  /** Only what was sent through these links or, without them, by the named party. */
  async siteRecord(spill: Spill, linkIds?: string[]): Promise<Paper> {
    const { blocks } = await this.section(spill, linkIds);
    return this.paper(spill.town, `Site record ${spill.reference}`, blocks);
  }

  async binder(party: Party): Promise<Paper> {
    const spills = await this.database.manager.find(Spill, {
      where: [{ partyId: party.id }, { facilityId: party.id }],
      order: { receivedAt: 'ASC', reference: 'ASC' },
    });
    const sections = [];
    for (const spill of spills) {
      const own = await linksOfHolder(this.database.manager, [spill.reference], {
        partyId: party.id,
      });
      sections.push({ spill, ...(await this.section(spill, own)) });
    }
    const kept = sections.filter(({ duty }) => duty);
    const { calendar } = this.rulebook.get(party.town);
    const rows = kept.map(({ spill, duty, record }) => [
      spill.reference,
      spellDate(calendar.dateOf(spill.occurredAt ?? spill.receivedAt)),
      record ? 'Written' : spill.partyId === party.id ? 'NOT WRITTEN' : "Another party's",
      duty ? spellDate(duty.dueDate) : '',
    ]);
    return this.paper(party.town, `Spill binder of ${party.name}`, [
      { title: `Spill binder: ${party.name}` },
      { facts: [['Address', party.address]] },
      {
        table: { columns: ['Spill', 'Date', 'Record', 'Keep until'], widths: [2, 4, 2.5, 4], rows },
      },
      ...kept
        .filter(({ spill, record }) => record ?? spill.partyId === party.id)
        .flatMap(({ blocks }): Block[] => [{ pageBreak: true }, ...blocks]),
    ]);
  }

  private async section(spill: Spill, through?: string[]) {
    const { reference, town, partyId, facilityId } = spill;
    const { manager } = this.database;
    const linkIds = through ?? (await linksOfHolder(manager, [reference], { partyId }));
    await this.cases.refresh(reference);
    const { calendar } = this.rulebook.get(town);
    const siteId = facilityId ?? partyId;
    const site = siteId ? await manager.findOneBy(Party, { id: siteId }) : null;
    const record = await this.latest(reference, linkIds);
    const duty = (await this.duties.of(reference)).find(isRecordDuty);
    const keep =
      duty &&
      `Keep this record on site until at least ${spellDate(duty.dueDate)} (${duty.rule.cite}).`;
    const blocks: Block[] = [
      { title: `Record of spill ${reference}` },
      {
        facts: [
          ['Site', site && [site.name, site.address].filter(Boolean).join('\n')],
          ['Date of the spill', spellDate(calendar.dateOf(spill.occurredAt ?? spill.receivedAt))],
        ],
      },
      ...(keep ? [{ notice: keep }] : []),
    ];
    if (!record)
      return {
        duty,
        record,
        blocks: [...blocks, { text: 'This record has not been written yet.' }],
      };

    const first = await manager.findOneOrFail(SiteRecord, {
      where: { reference, linkId: In(linkIds) },
      order: { version: 'ASC' },
    });
    const when = ({ completedAt }: SiteRecord) => spellMoment(completedAt, calendar.timeZone);
    const files = await manager.find(Attachment, {
      select: { id: true, name: true, sha256: true, shown: true },
      where: { caseId: reference, linkId: In(linkIds) },
      order: { addedAt: 'ASC' },
    });
    blocks.push(
      { heading: 'The discharge' },
      { text: record.discharge },
      { heading: 'The cleanup' },
      { text: record.cleanup },
      { heading: 'Steps taken to prevent it happening again' },
      { text: record.prevention },
      {
        facts: [
          ['Signed by name', record.signedBy],
          ['Completed', when(first)],
          ['Revised', first.version === record.version ? null : when(record)],
        ],
      },
      ...(files.length > 0 ? [{ heading: 'Attachments' }] : []),
      ...files.map(({ name, shown }): Block =>
        shown
          ? { photo: shown, caption: name }
          : { text: `${name} (print it and keep it with this record)` },
      ),
    );
    return { duty, record, blocks };
  }

  private paper(townId: string, title: string, blocks: Block[]): Paper {
    const town = this.rulebook.get(townId);
    const date = this.clock.now();
    const footer = `${title}. Printed on ${spellMoment(date, town.calendar.timeZone)}.`;
    return { title, letterhead: buildLetterhead(town), footer, date, blocks };
  }
}

export const isRecordDuty = ({ rule, withdrawnAt }: Duty) =>
  rule.kind === 'retention' && !withdrawnAt;
