import { Injectable } from '@nestjs/common';
import { casePage } from '../../cases/case.entity.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { Database } from '../../platform/database/database.js';
import { matching } from '../../platform/database/search.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { SpillSearch } from '../../spills/search/search.service.js';
import { headline, spellProgress } from '../../spills/summaries/labels.view.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Parties } from '../../town/parties/parties.service.js';
import { Party, partyPage } from '../../town/parties/party.entity.js';
import { Site, staffSitePath } from '../../town/sites/site.entity.js';
import { EnforcementCases } from '../enforcement/enforcement-cases.service.js';
import { OutfallStatuses } from '../outfalls/outfall-statuses.service.js';
import { outfallPage } from '../outfalls/register/outfall.entity.js';
import { PermitCases } from '../permits/permit-cases.service.js';
import type { Kind, Result } from './results.js';

interface Asked {
  q: string;
  staff: Staff;
  skip: number;
  take: number;
}

const line = (...parts: (string | null | undefined | false)[]) =>
  parts.flatMap((part) => (part ? clip(oneLine(part), 120) : [])).join(' · ');

/** Each kind of record, found as its own list finds it, and put in the same few words. */
@Injectable()
export class Sources implements Record<Kind, (asked: Asked) => Promise<Result[]>> {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly spillSearch: SpillSearch,
    private readonly allParties: Parties,
    private readonly enforcementCases: EnforcementCases,
    private readonly permitCases: PermitCases,
    private readonly outfallStatuses: OutfallStatuses,
  ) {}

  async parties({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const parties = await this.allParties.list(staff, q, { skip, take });
    return parties.map(({ id, town, name, address, contactName, phone }) => ({
      ...{ id, town, title: name, page: partyPage(id) },
      detail: line(address, contactName, phone && spellPhone(phone)),
    }));
  }

  async spills({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const spills = await this.spillSearch.page({ q }, staff, take, skip);
    const names = await this.allParties.names(spills.map(({ partyId }) => partyId));
    return spills.map((spill) => {
      const { reference: id, town, partyId, facilityName } = spill;
      return {
        ...{ id, town, title: `${id}: ${headline(spill)}`, page: casePage(id, 'spill') },
        detail: line(
          spellMomentOrDay(spill.receivedAt, this.directory.town(town).calendar.timeZone),
          partyId ? names.get(partyId) : facilityName && `Reported as ${facilityName}`,
          spellProgress(spill),
        ),
      };
    });
  }

  async enforcement({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const select = await this.enforcementCases.search(staff, q);
    const cases = await select.offset(skip).limit(take).getMany();
    const names = await this.allParties.names(cases.flatMap(({ violatorIds }) => violatorIds));
    return cases.map(({ reference: id, town, violatorIds, description, property, closedAt }) => ({
      ...{ id, town, page: casePage(id, 'enforcement') },
      title: `${id}: ${line(violatorIds.map((violator) => names.get(violator)).join('; '))}`,
      detail: line(description, property, closedAt ? 'Closed' : 'Open'),
    }));
  }

  async permits({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const select = await this.permitCases.search(staff, q);
    const permits = await select.offset(skip).limit(take).getMany();
    const names = await this.allParties.names(permits.map(({ applicantId }) => applicantId));
    return permits.map(({ reference: id, town, project, address, applicantId }) => ({
      ...{ id, town, title: `${id}: ${line(project)}`, page: casePage(id, 'permit') },
      detail: line(address, `Applied for by ${names.get(applicantId) ?? ''}`),
    }));
  }

  async sites({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const listed = (column: string, key: string) =>
      `jsonb_path_query_array(site.${column}, '$.${key}')::text`;
    const text = `searchable(party.name, site.address, site.code, ${listed('contacts', 'name')},
      ${listed('contacts', 'phone')}, ${listed('materials', 'name')})`;
    const sites = await this.database.manager
      .createQueryBuilder(Site, 'site')
      .innerJoin(Party, 'party', 'party.id = site.party_id AND party.kind IS NOT NULL')
      .select(['party.id AS id', 'party.name AS name', 'site.town AS town'])
      .addSelect('site.address', 'address')
      .where(inTowns(staff))
      .andWhere(...matching(q, (holds) => [holds(text)]))
      .orderBy({ 'party.name': 'ASC', 'party.id': 'ASC' })
      .offset(skip)
      .limit(take)
      .getRawMany<Record<'id' | 'name' | 'town' | 'address', string>>();
    return sites.map(({ id, town, name, address }) => ({
      ...{ id, town, title: name, page: staffSitePath(id) },
      detail: line(address),
    }));
  }

  async outfalls({ q, staff, skip, take }: Asked): Promise<Result[]> {
    const outfalls = await this.outfallStatuses.search(this.directory.listTowns(staff), {
      words: q,
    });
    return outfalls
      .slice(skip, skip + take)
      .map(({ outfall: { town, key, name, street, waterBody } }) => ({
        ...{ id: key, town, title: name ?? 'No id', page: outfallPage({ town, key }) },
        detail: line(street, waterBody),
      }));
  }
}
