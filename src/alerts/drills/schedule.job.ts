import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import type { Calendar } from '../../platform/calendar/calendar.js';
import { addDays, weekdayOf } from '../../platform/calendar/dates.js';
import { Clock, HOUR, later, MINUTE } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { DrillTimes } from '../../town/directory/roster.entity.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { ItContact } from '../it-alarms/it-contact.service.js';
import { Drill } from './drill.entity.js';
import { Drills, TIME_TO_ANSWER } from './drills.service.js';

/** A drill that the service was down for is skipped, not sent at an hour that nobody expects. */
const LATEST_START = 2 * HOUR;

@Injectable()
export class DrillSchedule extends BackgroundJob {
  readonly intervalMs = MINUTE;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly drills: Drills,
    private readonly itContact: ItContact,
    private readonly clock: Clock,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    await this.startDue();
    await this.reportEnded();
  }

  private async startDue(): Promise<void> {
    const now = this.clock.now();
    for (const { town, drills: times } of await this.directory.rosters()) {
      const due = times && timeToday(times, this.rulebook.get(town).calendar, now);
      if (!due || now < due || now >= later(due, LATEST_START)) continue;
      if (await this.database.manager.existsBy(Drill, { town, scheduledFor: due })) continue;
      await this.drills.start(town, TIME_TO_ANSWER, due);
    }
  }

  private async reportEnded(): Promise<void> {
    const ended = { reported: false, endsAt: LessThanOrEqual(this.clock.now()) };
    for (const { reference } of await this.database.manager.findBy(Drill, ended)) {
      const { text } = await this.drills.result(reference);
      await this.ledger.withCase(reference, async (file) => {
        await this.itContact.tell(file, { cause: 'drill', text, urgent: false, once: reference });
        await file.manager.update(Drill, reference, { reported: true });
      });
    }
  }
}

/** A drill whose day is not a business day moves to the next that is. */
function timeToday({ every, day, at }: DrillTimes, calendar: Calendar, now: Date): Date | null {
  const today = calendar.dateOf(now);
  if (!calendar.isBusinessDay(today)) return null;
  let date = today;
  do {
    const inFirstWeek = Number(date.slice(-2)) <= 7;
    if (weekdayOf(date) === day && (every === 'week' || inFirstWeek)) {
      return calendar.readMoment(`${today}T${at}`);
    }
    date = addDays(date, -1);
  } while (!calendar.isBusinessDay(date));
  return null;
}
