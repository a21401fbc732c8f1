import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { spacedWords } from '../../platform/text/language.js';
import type { Spill } from '../../spills/spill.entity.js';
import { metersBetween } from '../../town/places/distance.js';
import { PermitCases } from './permit-cases.service.js';
import type { PermitView } from './permit-view.js';
import { Permit } from './permit.entity.js';

const NEAR_METERS = 200;

/** The permits of sites at which a spill may be. A wrong one costs a glance, so it errs that way. */
@Injectable()
export class PermittedSites {
  constructor(
    private readonly database: Database,
    private readonly cases: PermitCases,
  ) {}

  async at(spill: Spill): Promise<PermitView[]> {
    const { manager } = this.database;
    const { town, practice, partyId, facilityId } = spill;
    const transferred = await manager.query<{ reference: string }[]>(
      'SELECT reference FROM permit_steps WHERE town = $1 AND party_id = ANY ($2::uuid[])',
      [town, [partyId, facilityId]],
    );
    const isNamed = ({ reference, applicantId }: Permit) =>
      [partyId, facilityId].includes(applicantId) ||
      transferred.some((step) => step.reference === reference);
    const all = await manager.findBy(Permit, { town, practice });
    const found = all.filter(
      (permit) =>
        isNamed(permit) ||
        (metersBetween(permit, spill) ?? Infinity) <= NEAR_METERS ||
        sharesAddress(permit, spill),
    );
    return found.length === 0
      ? []
      : (await this.cases.loadViews(found)).filter((view) => view.last('permit.issued'));
  }
}

/** By the number and the street's first word, since "St" and "Street" are written both ways. */
function sharesAddress({ address }: Permit, { location }: Spill): boolean {
  const start = / \d+\w? \p{L}+ /u.exec(spacedWords(address))?.[0];
  return spacedWords(location ?? '').includes(start ?? spacedWords(address));
}
