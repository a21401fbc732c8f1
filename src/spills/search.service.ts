import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { SelectQueryBuilder } from 'typeorm';
import { type Classification, CLASSIFICATIONS } from '../materials/classification.js';
import { inTowns, type Staff } from '../platform/auth/staff.js';
import { Database } from '../platform/database/database.js';
import { OneOf, Text } from '../platform/web/fields.js';
import { typedDay } from '../platform/web/typed-date.js';
import { Directory } from '../town/directory/directory.service.js';
import type { Town } from '../town/rulebook/town.js';
import { Finding, FINDINGS } from './finding.entity.js';
import { Spill } from './spill.entity.js';

export class SpillQuery {
  @Text({
    description: 'Words, or their starts, in the reference, place, material or description.',
  })
  q?: string;
  @Text() town?: string;
  @OneOf(['open', 'closed']) status?: string;
  @OneOf(CLASSIFICATIONS) classification?: Classification;
  @OneOf([...Object.keys(FINDINGS), 'none']) finding?: string;
  @Text() assignee?: string;
  @Text({ description: "A party's or facility's id." }) party?: string;
  @Text({ format: 'date' }) from?: string;
  @Text({ format: 'date' }) to?: string;
  @Text({ description: 'The last reference of the page before.' }) after?: string;
}

export type Found = Spill & { finding: Finding | null };

const WORDS =
  'words_of(spill.reference, spill.location, spill.material, spill.facility_name, spill.description)';

@Injectable()
export class Search {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  /** Newest first. Practice reports are left out once the installation is live. */
  async page(query: SpillQuery, staff: Staff, size: number): Promise<Found[]> {
    const towns = query.town ? [this.directory.servedBy(staff, query.town).id] : staff.towns;
    const select = this.database.manager
      .createQueryBuilder(Spill, 'spill')
      .leftJoinAndMapOne('spill.finding', Finding, 'finding', 'finding.reference = spill.reference')
      .where(inTowns({ towns }))
      .andWhere('(spill.imported OR spill.practice = :practice)', {
        practice: await this.directory.inPractice(),
      })
      .orderBy({ 'spill.receivedAt': 'DESC', 'spill.reference': 'DESC' })
      .limit(size);
    // Across several towns, days begin and end in the first one's time zone.
    const [town] = this.directory.listTowns({ towns });
    if (town) this.filter(select, query, town);
    return (await select.getMany()) as Found[];
  }

  private filter(select: SelectQueryBuilder<Spill>, query: SpillQuery, { calendar }: Town): void {
    const { status, classification, finding, assignee, party, from, to, after } = query;
    const words = (query.q ?? '').match(/[\p{L}\p{N}]+/gu)?.slice(0, 12) ?? [];
    const starts = words.map((word) => `${word.slice(0, 100)}:*`).join(' & ');

    if (starts) select.andWhere(`${WORDS} @@ to_tsquery('simple', :starts)`, { starts });
    if (status) select.andWhere(`spill.closed_at IS ${status === 'open' ? '' : 'NOT'} NULL`);
    if (classification) select.andWhere({ classification });
    if (assignee) select.andWhere({ assignee });
    if (finding === 'none') select.andWhere('finding.kind IS NULL');
    else if (finding) select.andWhere('finding.kind = :finding', { finding });
    if (party)
      select.andWhere('(spill.party_id = :party OR spill.facility_id = :party)', {
        party: uuidOrNil(party),
      });
    if (from)
      select.andWhere('spill.received_at >= :from', {
        from: calendar.startOf(typedDay('from', from)),
      });
    if (to) select.andWhere('spill.received_at < :to', { to: calendar.endOf(typedDay('to', to)) });
    if (after) {
      const last = '((SELECT received_at FROM spills WHERE reference = :after), :after)';
      select.andWhere(`(spill.received_at, spill.reference) < ${last}`, { after });
    }
  }
}

const uuidOrNil = (id: string) => (isUUID(id) ? id : null);
