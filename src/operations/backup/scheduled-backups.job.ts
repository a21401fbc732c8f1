import { Injectable } from '@nestjs/common';
import { setTimeout as pause } from 'node:timers/promises';
import { IsNull } from 'typeorm';
import { ItContact } from '../../alerts/it-alarms/it-contact.service.js';
import { asOf } from '../../alerts/messages/it-alarm.js';
import type { Calendar } from '../../platform/calendar/calendar.js';
import { Clock, DAY, later, MINUTE } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { type BackupSettings, Settings } from '../../platform/settings/settings.js';
import { Directory } from '../../town/directory/directory.service.js';
import { fitsSettings } from './backup-folder.js';
import { BackupState } from './backup-state.entity.js';
import { forkBackup } from './fork-backup.js';
import { isDue, isRunning, LEASE, overdueSince } from './schedule.js';
import { TURNED_OFF, wordProblem, wordSummary } from './wording.js';

const THE_ROW = { id: true };
const POLL_MS = 250;

export interface BackupStatus {
  /** Null also where it was made in another folder, or with encryption set otherwise. */
  lastGoodAt: Date | null;
  /** Says so if the last try failed, or the last good backup is old. */
  problem: string | null;
  summary: string;
}

/** Makes one backup each night, whichever instance comes to it first, and says when that stops. */
@Injectable()
export class ScheduledBackups extends BackgroundJob {
  readonly intervalMs = MINUTE;
  private readonly stopping = new AbortController();
  private underWay: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly itContact: ItContact,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
  }

  async status(): Promise<BackupStatus> {
    const { backups } = this.settings;
    if (!backups) return { lastGoodAt: null, problem: null, summary: TURNED_OFF };
    const { timeZone } = await this.findCalendar();
    const state = await this.findState();
    return {
      lastGoodAt: state?.goodPath && fitsSettings(state.goodPath, backups) ? state.goodAt : null,
      problem: state && wordProblem(state, timeZone, this.clock.now()),
      summary: wordSummary(state, backups, timeZone),
    };
  }

  async isOverdue(): Promise<boolean> {
    const state = this.settings.backups && (await this.findState());
    return Boolean(state && overdueSince(state, this.clock.now()));
  }

  /** If one is being made already, here or by another instance, it waits for that instead. */
  async backUpNow(): Promise<void> {
    const { backups } = this.settings;
    if (!backups) return;
    await this.beginSchedule();
    await this.backUpIf(() => true, backups);
    while (!this.stopping.signal.aborted) {
      const state = await this.findState();
      if (!state || !isRunning(state, this.clock.now())) return;
      await pause(POLL_MS);
    }
  }

  /** The service does not wait for a backup to end before it stops. */
  override async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled([super.stop(), this.underWay]);
  }

  protected async work(): Promise<void> {
    const { backups } = this.settings;
    if (!backups) return;
    await this.beginSchedule();
    const calendar = await this.findCalendar();
    // First, so that a machine that was off raises no alarm if it can catch up.
    await this.backUpIf((state, now) => isDue(state, calendar, now), backups);
    await this.raiseAlarmIfOverdue(calendar);
  }

  private async beginSchedule(): Promise<void> {
    const { manager } = this.database;
    if ((await this.findState())?.liveSince) return;
    const now = this.clock.now();
    const insert = manager.createQueryBuilder().insert().into(BackupState);
    await insert
      .values({ ...THE_ROW, scheduledSince: now })
      .orIgnore()
      .execute();
    if (await this.directory.inPractice()) return;
    await manager.update(BackupState, { liveSince: IsNull() }, { liveSince: now });
  }

  private async backUpIf(
    isWanted: (state: BackupState, now: Date) => boolean,
    settings: BackupSettings,
  ): Promise<void> {
    const begun = await this.database.transaction(async (manager) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const state = await manager.findOneOrFail(BackupState, { where: THE_ROW, lock });
      const now = this.clock.now();
      if (isRunning(state, now) || !isWanted(state, now)) return null;
      await manager.update(BackupState, THE_ROW, { triedAt: now, leaseUntil: later(now, LEASE) });
      // A live town that has lost its database is in practice, and needs the backups from before.
      const keepsBefore = (await this.directory.inPractice(manager)) ? state.scheduledSince : null;
      return { now, keepsBefore };
    });
    if (begun) await (this.underWay = this.backUp(settings, begun.now, begun.keepsBefore));
  }

  private async backUp(settings: BackupSettings, triedAt: Date, keepsBefore: Date | null) {
    // If the lease ran out and another try has begun, the row is that one's to write.
    const record = (change: Partial<BackupState>) =>
      this.database.manager.update(BackupState, { triedAt }, change);
    let renewed: Promise<unknown> | undefined;
    const renewal = setInterval(() => {
      renewed = record({ leaseUntil: later(this.clock.now(), LEASE) }).catch((error: unknown) =>
        this.log.error("A backup's lease could not be renewed", error),
      );
    }, MINUTE);

    const { databaseUrl: url, dataDir } = this.settings;
    const { signal } = this.stopping;
    const reply = await forkBackup({ url, dataDir, settings, now: triedAt, keepsBefore }, signal)
      .catch((error: unknown) => ({ failure: (error as Error).message }))
      .finally(() => clearInterval(renewal));
    await renewed;

    if ('path' in reply) {
      await record({ leaseUntil: null, failure: null, goodAt: triedAt, goodPath: reply.path });
    } else if (signal.aborted) {
      await record({ leaseUntil: null, triedAt: null });
    } else {
      this.log.error('A backup failed', new Error(reply.failure));
      await record({ leaseUntil: null, failure: reply.failure });
    }
  }

  /** Once a day, for as long as it lasts. */
  private async raiseAlarmIfOverdue(calendar: Calendar): Promise<void> {
    const state = await this.findState();
    const now = this.clock.now();
    const since = state && overdueSince(state, now);
    if (!since || isRunning(state, now) || this.stopping.signal.aborted) return;
    const text = `${asOf(now, calendar)}: ${wordProblem(state, calendar.timeZone, now) ?? ''}`;
    const days = Math.floor((now.getTime() - since.getTime()) / DAY);
    await this.each(await this.directory.rosters(), ({ town }) => {
      const once = `backup-overdue ${town} ${since.toISOString()} ${days}`;
      return this.ledger.withTown(town, (file) =>
        this.itContact.tell(file, { cause: 'backup-overdue', text, urgent: false, once }),
      );
    });
  }

  private findState(): Promise<BackupState | null> {
    return this.database.manager.findOneBy(BackupState, THE_ROW);
  }

  /** Towns that share an installation share its backups, which keep the first one's time. */
  private async findCalendar(): Promise<Calendar> {
    const [town] = await this.directory.townsTakingReports();
    if (!town) throw new Error('No town file matches the contacts that are loaded.');
    return town.calendar;
  }
}
