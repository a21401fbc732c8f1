import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { randomUUID } from 'node:crypto';
import { IsNull, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { addDays } from '../../platform/calendar/dates.js';
import { Database } from '../../platform/database/database.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { RequiredOneOf, RequiredText, Text } from '../../platform/web/fields.js';
import { typedDay } from '../../platform/web/typed-date.js';
import { Directory } from '../../town/directory/directory.service.js';
import { sharesName } from '../../town/places/descriptions/shares-name.js';
import type { Spill } from '../spill.entity.js';
import { PLANNED_KINDS, PlannedDischarge, type PlannedKind } from './planned-discharge.entity.js';
import { DischargePlanned, PlannedWithdrawn } from './planned.events.js';

export class PlannedInput {
  @RequiredText('Choose the town.') town!: string;
  @RequiredOneOf(Object.keys(PLANNED_KINDS)) kind!: PlannedKind;
  @RequiredText('Say who is discharging.') who!: string;
  @RequiredText('Say where, and which water it reaches.') location!: string;
  @RequiredText('Enter the first day.', { format: 'date' }) startsOn!: string;
  @Text({ format: 'date' }) endsOn?: string;
  @Text() details?: string;
}

const FEW_DAYS = 7;

@Injectable()
export class PlannedDischarges {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
  ) {}

  list(staff: Staff): Promise<PlannedDischarge[]> {
    const order = { endsOn: 'DESC' } as const;
    return this.database.manager.find(PlannedDischarge, {
      where: inTowns(staff),
      order,
      take: 500,
    });
  }

  add(input: PlannedInput, staff: Staff): Promise<PlannedDischarge> {
    const { kind, who, location, details = null } = input;
    const town = this.directory.servedBy(staff, input.town).id;
    const startsOn = typedDay('startsOn', input.startsOn);
    const endsOn = typedDay('endsOn', input.endsOn ?? startsOn);
    if (endsOn < startsOn) throw new FieldError('endsOn', 'Is before the first day.');
    return this.ledger.withTown(town, async (file) => {
      const id = randomUUID();
      const planned = {
        id,
        town,
        kind,
        who,
        location,
        details,
        startsOn,
        endsOn,
        withdrawnAt: null,
      };
      await file.manager.insert(PlannedDischarge, planned);
      file.record(
        DischargePlanned,
        { id, kind, startsOn, endsOn },
        { who, location, details, by: staff.name },
      );
      return planned;
    });
  }

  async withdraw(id: string, staff: Staff): Promise<void> {
    const where = { id, ...inTowns(staff) };
    const planned = isUUID(id) && (await this.database.manager.findOneBy(PlannedDischarge, where));
    if (!planned) throw new NotFoundError('No planned discharge has this id.');
    await this.ledger.withTown(planned.town, async (file) => {
      await file.manager.update(PlannedDischarge, id, {
        withdrawnAt: planned.withdrawnAt ?? file.now,
      });
      file.record(PlannedWithdrawn, { id }, { by: staff.name });
    });
  }

  /**
   * Those that this report may be. Dye travels, so a short one counts anywhere in town; a standing
   * permit counts only at its own place. They are shown, and never quiet an alert.
   */
  async beside(spill: Spill): Promise<PlannedDischarge[]> {
    const day = this.directory
      .town(spill.town)
      .calendar.dateOf(spill.occurredAt ?? spill.receivedAt);
    const current = await this.database.manager.findBy(PlannedDischarge, {
      town: spill.town,
      withdrawnAt: IsNull(),
      startsOn: LessThanOrEqual(day),
      endsOn: MoreThanOrEqual(addDays(day, -1)),
    });
    return current.filter(
      ({ location, startsOn, endsOn }) =>
        endsOn <= addDays(startsOn, FEW_DAYS) || sharesName(location, spill.location),
    );
  }
}
