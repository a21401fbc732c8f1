import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import type { SelectQueryBuilder } from 'typeorm';
import { type Classification, CLASSIFICATIONS } from '../../materials/classification.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { matching } from '../../platform/database/search.js';
import { OneOf, Text } from '../../platform/web/fields.js';
import { typedDay } from '../../platform/web/typed-date.js';
import { Directory } from '../../town/directory/directory.service.js';
import { inParty } from '../../town/parties/party-search.js';
import type { Town } from '../../town/rulebook/town.js';
import { Finding, FINDINGS } from '../findings/finding.entity.js';
import { Spill } from '../spill.entity.js';

export class SpillQuery {
  @Text({
    description:
      'Part of its reference, place, material, description, party, assignee or reporter.',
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

export type ListedSpill = Spill & { finding: Finding | null };

@Injectable()
export class SpillSearch {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
  ) {}

  /** Newest first. Practice reports are left out once the installation is live. */
  async page(query: SpillQuery, staff: Staff, size: number, skip = 0): Promise<ListedSpill[]> {
    const towns = query.town ? [this.directory.servedBy(staff, query.town).id] : staff.towns;
    const select = this.database.manager
      .createQueryBuilder(Spill, 'spill')
      .leftJoinAndMapOne('spill.finding', Finding, 'finding', 'finding.reference = spill.reference')
      .where(inTowns({ towns }))
      .andWhere('(spill.imported OR spill.practice = :practice)', {
        practice: await this.directory.inPractice(),
      })
      .orderBy({ 'spill.receivedAt': 'DESC', 'spill.reference': 'DESC' })
      .offset(skip)
      .limit(size);
    // Across several towns, days begin and end in the first one's time zone.
    const [town] = this.directory.listTowns({ towns });
    if (town) this.filter(select, query, town);
    return (await select.getMany()) as ListedSpill[];
  }

  private filter(select: SelectQueryBuilder<Spill>, query: SpillQuery, { calendar }: Town): void {
    const { status, classification, finding, assignee, party, from, to, after } = query;

    select.andWhere(
      ...matching(query.q, (holds) => [
        holds('spill.search_text'),
        inParty(holds, 'spill.party_id'),
        inParty(holds, 'spill.facility_id'),
        `EXISTS (SELECT FROM reports
          WHERE reports.reference = spill.reference AND ${holds('reports.search_text')})`,
      ]),
    );
    if (status) select.andWhere(`spill.closed_at IS ${status === 'open' ? '' : 'NOT'} NULL`);
    if (classification) select.andWhere({ classification });
    if (assignee) {
      const named = matching(assignee, (holds) => [holds('searchable(spill.assignee)')], 'name');
      select.andWhere('spill.assignee IS NOT NULL').andWhere(...named);
    }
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
