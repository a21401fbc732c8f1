import { Injectable } from '@nestjs/common';
import { In, IsNull, LessThan } from 'typeorm';
import { buildTimeline } from '../../cases/timeline/timeline.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Clock, DAY, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { loadHistory } from '../../platform/ledger/history.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { Disposal } from '../../spills/disposal.entity.js';
import { loadParty } from '../../spills/duties/duty-holders.js';
import { findGroup, loadGroups } from '../../spills/linking/group.js';
import { Report } from '../../spills/reports/report.entity.js';
import { SpillCases } from '../../spills/spill-cases.service.js';
import { Spill } from '../../spills/spill.entity.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Party } from '../../town/parties/party.entity.js';
import { DisposalObstacles, townPeriod } from './disposal-obstacles.service.js';
import { LegalHold } from './legal-hold.entity.js';
import { Register } from './site-records/register.service.js';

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
    private readonly cases: SpillCases,
    private readonly obstacles: DisposalObstacles,
    private readonly register: Register,
    private readonly clock: Clock,
  ) {}

  async kept(reference: string, staff: Staff) {
    const { manager } = this.database;
    const spill = await this.cases.find(reference, staff);
    const town = this.directory.town(spill.town);
    const parties = [spill.partyId, spill.facilityId].filter((id) => id !== null);
    const group = await findGroup(manager, spill.reference);
    const { holder } = await loadParty(manager, reference);
    const carriers = spill.linkedTo ? [holder.reference] : group;
    const records = await Promise.all(carriers.map((it) => this.register.of(it)));
    return {
      spill,
      town,
      keepUntil: spill.closedAt && townPeriod(town, spill.closedAt).dueDate,
      obstacles: await this.obstacles.of(
        manager,
        await loadGroups(manager, [reference]),
        this.clock.now(),
      ),
      holds: await manager.find(LegalHold, {
        where: { reference: In(group) },
        order: { placedAt: 'ASC' },
      }),
      siteRecord: records.find(Boolean),
      reports: await manager.find(Report, { where: { reference }, order: { enteredAt: 'ASC' } }),
      parties: await manager.findBy(Party, { id: In(parties) }),
      history: await this.history(reference, spill.town),
    };
  }

  /** Those in force on a spill, or on any report linked with it. */
  async holds(spill: Spill): Promise<LegalHold[]> {
    const { manager } = this.database;
    const where = {
      reference: In(await findGroup(manager, spill.reference)),
      releasedAt: IsNull(),
    };
    return manager.find(LegalHold, { where, order: { placedAt: 'ASC' } });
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
      head: await this.ledger.findHead(reference),
    };
  }

  async overview(staff: Staff) {
    const { manager } = this.database;
    const [now, take] = [this.clock.now(), MOST_LISTED];
    const pastPeriod = [];
    for (const town of this.directory.listTowns(staff)) {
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
    const entries = await loadHistory(this.database.manager, reference);
    const own = entries.filter(({ type }) => /^(legal-hold|personal|site-record)\./.test(type));
    return buildTimeline(own, this.directory.town(town));
  }
}
