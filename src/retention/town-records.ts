import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThan } from 'typeorm';
import { inTowns, type Staff } from '../accounts/staff.js';
import { Clock, DAY, later } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Directory } from '../directory/directory.js';
import { Party } from '../directory/parties/party.entity.js';
import { entryOf, linksOf } from '../ledger/history.js';
import { Ledger } from '../ledger/ledger.js';
import { Cases } from '../spills/casework/cases.js';
import { Disposal } from '../spills/disposal.entity.js';
import { Report } from '../spills/report.entity.js';
import { Spill } from '../spills/spill.entity.js';
import { timelineOf } from '../spills/timeline.js';
import { withLinked } from './holds.js';
import { LegalHold } from './legal-hold.entity.js';
import { OpenMatters, townPeriod } from './open-matters.js';
import { Register } from './register/register.js';

export const MOST_LISTED = 100;

export type Kept = Awaited<ReturnType<TownRecords['kept']>>;
export type Stub = NonNullable<Awaited<ReturnType<TownRecords['stub']>>>;
export type Overview = Awaited<ReturnType<TownRecords['overview']>>;

/** How the town's own records stand. Nothing here changes them. */
@Injectable()
export class TownRecords {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly matters: OpenMatters,
    private readonly register: Register,
    private readonly clock: Clock,
  ) {}

  async kept(reference: string, staff: Staff) {
    const { manager } = this.database;
    const spill = await this.cases.find(reference, staff);
    const town = this.directory.town(spill.town);
    const parties = [spill.partyId, spill.facilityId].filter((id) => id !== null);
    return {
      spill,
      town,
      keepUntil: spill.closedAt && townPeriod(town, spill.closedAt).dueDate,
      obstacles: await this.matters.of(
        manager,
        await withLinked(manager, [reference]),
        this.clock.now(),
      ),
      holds: await manager.find(LegalHold, { where: { reference }, order: { placedAt: 'ASC' } }),
      siteRecord: await this.register.of(reference),
      reports: await manager.find(Report, { where: { reference }, order: { enteredAt: 'ASC' } }),
      parties: await manager.findBy(Party, { id: In(parties) }),
      history: await this.history(reference, spill.town),
    };
  }

  async stub(reference: string, staff: Staff) {
    const disposal = await this.database.manager.findOneBy(Disposal, {
      reference,
      ...inTowns(staff),
    });
    if (!disposal) return null;
    return {
      disposal,
      town: this.directory.town(disposal.town),
      head: await this.ledger.headOf(reference),
    };
  }

  async overview(staff: Staff) {
    const { manager } = this.database;
    const [now, take] = [this.clock.now(), MOST_LISTED];
    const pastPeriod = [];
    for (const town of this.directory.townsOf(staff)) {
      const closedAt = LessThan(later(now, -town.townRecords.years * 365 * DAY));
      const where = { town: town.id, closedAt, linkedTo: IsNull() };
      for (const spill of await manager.find(Spill, { where, order: { closedAt: 'ASC' }, take })) {
        const { dueAt, dueDate } = townPeriod(town, spill.closedAt ?? now);
        if (dueAt <= now) pastPeriod.push({ spill, keepUntil: dueDate });
      }
    }
    const where = inTowns(staff);
    return {
      pastPeriod,
      holds: await manager.find(LegalHold, {
        where: { ...where, releasedAt: IsNull() },
        order: { placedAt: 'DESC' },
      }),
      disposals: await manager.find(Disposal, { where, order: { disposedOn: 'DESC' }, take }),
    };
  }

  private async history(reference: string, town: string) {
    const entries = (await linksOf(this.database.manager, reference)).map(entryOf);
    const own = entries.filter(({ type }) => /^(legal-hold|personal|site-record)\./.test(type));
    return timelineOf(own, this.directory.town(town));
  }
}
