import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Attachment } from '../attachments/attachment.entity.js';
import { spellDate, spellMoment } from '../calendar/spell.js';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import type { Party } from '../directory/parties/party.entity.js';
import { letterheadOf } from '../documents/letterhead.js';
import type { Block, Paper } from '../documents/paper.js';
import { Duties } from '../duties/duties.js';
import type { Duty } from '../duties/duty.entity.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { SiteRecord } from '../spills/site-record.entity.js';
import { SpillDuties } from '../spills/spill-duties.js';
import { Spill } from '../spills/spill.entity.js';

/** The site record as the facility prints it and keeps it. It holds nothing that a witness said. */
@Injectable()
export class RecordPapers {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly duties: Duties,
    private readonly spillDuties: SpillDuties,
    private readonly clock: Clock,
  ) {}

  latest(reference: string, linkId?: string): Promise<SiteRecord | null> {
    const where = { reference, ...(linkId && { linkId }) };
    return this.database.manager.findOne(SiteRecord, { where, order: { version: 'DESC' } });
  }

  /** With `linkId`, only what was sent through that link. */
  async siteRecord(spill: Spill, linkId?: string): Promise<Paper> {
    const { blocks } = await this.section(spill, linkId);
    return this.paper(spill.town, `Site record ${spill.reference}`, blocks);
  }

  async binder(party: Party): Promise<Paper> {
    const spills = await this.database.manager.find(Spill, {
      where: [{ partyId: party.id }, { facilityId: party.id }],
      order: { receivedAt: 'ASC' },
    });
    const sections = [];
    for (const spill of spills) sections.push({ spill, ...(await this.section(spill)) });
    const kept = sections.filter(({ duty }) => duty);
    const { calendar } = this.rulebook.get(party.town);
    const rows = kept.map(({ spill, duty, record }) => [
      spill.reference,
      spellDate(calendar.dateOf(spill.occurredAt ?? spill.receivedAt)),
      record ? 'Written' : 'NOT WRITTEN',
      duty ? spellDate(duty.dueDate) : '',
    ]);
    return this.paper(party.town, `Spill binder of ${party.name}`, [
      { title: `Spill binder: ${party.name}` },
      { facts: [['Address', party.address]] },
      {
        table: { columns: ['Spill', 'Date', 'Record', 'Keep until'], widths: [2, 4, 2.5, 4], rows },
      },
      ...kept.flatMap(({ blocks }): Block[] => [{ pageBreak: true }, ...blocks]),
    ]);
  }

  private async section({ reference, town, dutiesStale }: Spill, linkId?: string) {
    if (dutiesStale) await this.spillDuties.workOut(reference);
    const { timeZone } = this.rulebook.get(town).calendar;
    const record = await this.latest(reference, linkId);
    const duty = (await this.duties.of(reference)).find(isRecordDuty);
    const keep =
      duty &&
      `Keep this record on site until at least ${spellDate(duty.dueDate)} (${duty.rule.cite}).`;
    const blocks: Block[] = [
      { title: `Record of spill ${reference}` },
      ...(keep ? [{ notice: keep }] : []),
    ];
    if (!record)
      return {
        duty,
        record,
        blocks: [...blocks, { text: 'This record has not been written yet.' }],
      };

    const files = await this.database.manager.find(Attachment, {
      select: { id: true, name: true, sha256: true, shown: true },
      where: { caseId: reference, linkId: linkId ?? Not(IsNull()) },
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
          ['Completed', spellMoment(record.completedAt, timeZone)],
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
    return { title, letterhead: letterheadOf(town), footer, date, blocks };
  }
}

export const isRecordDuty = ({ rule, withdrawnAt }: Duty) =>
  rule.kind === 'retention' && !withdrawnAt;
