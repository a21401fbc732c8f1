import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual } from 'typeorm';
import { inTowns } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Outbox } from '../../platform/outbox/outbox.service.js';
import { isFromStandIn } from '../../town/rulebook/duties.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { Case } from '../case.entity.js';
import { clocksFor, Duty, reminderTopic } from './duty.entity.js';
import {
  DutyMet,
  DutyMoved,
  DutyOpened,
  DutyReopened,
  DutyResumed,
  DutyWithdrawn,
} from './duty.events.js';
import { dutiesIn, type FactSet } from './fact-set.js';
import type { Obligor } from './third-person.js';

export type UnmetDuty = Duty & { case: Case };
export type OwedDuty = UnmetDuty & { parties: Obligor[] };

@Injectable()
export class Duties {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
  ) {}

  /** Works a case's duties out from its facts, and records only what differs from before. */
  async workOut(file: CaseFile, factSets: FactSet[], practice: boolean): Promise<void> {
    const town = this.rulebook.get(file.town);
    const stored = await file.manager.findBy(Duty, { caseId: file.id });
    const clocks = clocksFor(town, stored);
    const current = factSets
      .flatMap((factSet) => dutiesIn(factSet, clocks, town.calendar))
      .map((duty): Duty => ({
        ...duty,
        caseId: file.id,
        town: town.id,
        practice,
        withdrawnAt: null,
        missed: stored.some((it) => it.missed && it.key === duty.key && same(it.dueAt, duty.dueAt)),
        remindAt: isChased(duty) ? file.now : null,
        reminded: null,
        unreachable: false,
      }));
    const withdrawn = stored
      .filter(({ key, withdrawnAt }) => !withdrawnAt && !current.some((duty) => duty.key === key))
      .map((duty): Duty => ({ ...duty, withdrawnAt: file.now, remindAt: null }));

    const changed = [...current, ...withdrawn].filter((duty) => {
      const before = stored.find(({ key }) => key === duty.key);
      return recordChanges(file, before, duty);
    });
    if (changed.length > 0) await file.manager.upsert(Duty, changed, ['caseId', 'key']);
    // A time that is given at last may be the very one that stood in for it, and so move no date.
    for (const { key, working } of current) {
      const before = stored.find((it) => it.key === key);
      if (before && isFromStandIn(before) !== isFromStandIn({ working })) {
        await file.manager.update(Duty, { caseId: file.id, key }, { working });
      }
    }
    for (const duty of stored.filter(({ key }) => changed.some((other) => other.key === key))) {
      await this.outbox.withdraw(file, await this.outbox.about(file, reminderTopic(duty)));
    }
  }

  /** Someone else now owes them, or can be reached another way. */
  async remindAfresh(file: CaseFile): Promise<void> {
    const duties = await file.manager.findBy(Duty, { caseId: file.id, withdrawnAt: IsNull() });
    for (const duty of duties.filter((it) => isChased(it) && it.dueAt > file.now)) {
      await this.outbox.withdraw(file, await this.outbox.about(file, reminderTopic(duty)));
      await file.manager.update(Duty, { caseId: file.id, key: duty.key }, { remindAt: file.now });
    }
  }

  /** Deadlines that are not met and fall due by then, or whose party cannot be reminded. Soonest first. */
  unmet(towns: string[] | null, by: Date, practice: boolean) {
    const unmet = { ...inTowns({ towns }), practice, metAt: IsNull(), withdrawnAt: IsNull() };
    return this.database.manager
      .createQueryBuilder(Duty, 'duty')
      .innerJoinAndMapOne('duty.case', Case, 'found', 'found.id = duty.case_id')
      .where([
        { ...unmet, dueAt: LessThanOrEqual(by) },
        { ...unmet, unreachable: true },
      ])
      .andWhere("(duty.rule ->> 'kind' = 'deadline' OR duty.unreachable)")
      .orderBy('duty.dueAt')
      .limit(500)
      .getMany() as Promise<UnmetDuty[]>;
  }
}

/** Most of the town's own duties only stand in its queue, and an immediate one is past reminding of. */
function isChased({ rule, metAt }: Pick<Duty, 'rule' | 'metAt'>): boolean {
  return (
    !metAt &&
    ['deadline', 'retention'].includes(rule.kind) &&
    (rule.who !== 'town' || rule.remindsStaff === true)
  );
}

const same = (a: Date | null, b: Date | null) => a?.getTime() === b?.getTime();

/** Returns whether there were any. */
function recordChanges(file: CaseFile, before: Duty | undefined, duty: Duty): boolean {
  const { key, rule, startedAt, dueDate, metAt, about } = duty;
  const start = { startedAt, ...(isFromStandIn(duty) && { standIn: true as const }) };
  const recorded = file.recorded.length;
  if (duty.withdrawnAt) {
    file.record(DutyWithdrawn, { duty: key });
  } else if (before?.withdrawnAt && same(before.startedAt, startedAt)) {
    file.record(DutyResumed, { duty: key, rule, ...start, dueDate });
  } else if (!before || before.withdrawnAt) {
    file.record(DutyOpened, { duty: key, rule, ...start, dueDate }, about ? { about } : undefined);
  } else if (!same(before.dueAt, duty.dueAt) || !same(before.startedAt, startedAt)) {
    file.record(DutyMoved, { duty: key, ...start, from: before.dueDate, dueDate });
  }
  if (!same(before?.metAt ?? null, metAt)) {
    if (metAt) file.record(DutyMet, { duty: key, metAt });
    else file.record(DutyReopened, { duty: key });
  }
  return file.recorded.length > recorded;
}
