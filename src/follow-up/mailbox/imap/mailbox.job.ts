import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Clock, DAY, later, MINUTE, SECOND } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import { Settings } from '../../../platform/settings/settings.js';
import { MailAlarms } from '../sorting/mail-alarms.service.js';
import { Sorting } from '../sorting/sorting.service.js';
import { Connection, MailboxFault } from './connection.js';
import { idOf, MailboxState } from './mailbox-state.entity.js';

/** At the first start: replies to Spillway from this far back, and any other mail from this far. */
const [REPLIES_FROM, OTHERS_FROM] = [14 * DAY, DAY];
/** Someone may move an older message into the folder, such as from Junk. */
const OLDEST_ADDED = 30 * DAY;
const [PAUSE, PAUSE_AFTER_REFUSAL] = [15 * SECOND, 5 * MINUTE];
const DOWN_AFTER = 5 * MINUTE;

/** Takes in new mail. Any number of instances may, since a message is only ever stored once. */
@Injectable()
export class MailboxReader extends BackgroundJob {
  readonly intervalMs = 5 * SECOND;
  override readonly runsAtStart = true;
  private readonly connection: Connection | undefined;
  private pause: { from: Date; until: Date } | undefined;
  private isStopping = false;

  constructor(
    private readonly database: Database,
    private readonly sorting: Sorting,
    private readonly alarms: MailAlarms,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
    const { mailbox, mail } = settings;
    this.connection = mailbox && new Connection(mailbox, mail?.microsoft);
  }

  /** A server that hangs must not hold up a restart. */
  override async stop(): Promise<void> {
    this.isStopping = true;
    this.connection?.close();
    await super.stop();
    this.connection?.close();
  }

  protected async work(): Promise<void> {
    const { connection, pause } = this;
    const { mailbox } = this.settings;
    const now = this.clock.now();
    if (!connection || !mailbox || (pause && pause.from <= now && now < pause.until)) return;
    const state = await this.loadState(idOf(mailbox), now);
    try {
      await this.read(connection, state);
    } catch (error) {
      if (!(error instanceof MailboxFault)) throw error;
      if (!this.isStopping) await this.noteFault(state, error);
      return;
    }
    const isFresh = state.readAt && Math.abs(now.getTime() - state.readAt.getTime()) < MINUTE;
    if (isFresh && !state.problem) return;
    const well = { readAt: now, problem: null, failingSince: null, isDown: false };
    await this.database.manager.update(MailboxState, state.id, well);
  }

  private async loadState(id: string, startedAt: Date): Promise<MailboxState> {
    const { manager } = this.database;
    const found = await manager.findOneBy(MailboxState, { id });
    if (found) return found;
    const first = { id, startedAt, lastUid: 0, isDown: false };
    await manager
      .createQueryBuilder()
      .insert()
      .into(MailboxState)
      .values(first)
      .orIgnore()
      .execute();
    return manager.findOneByOrFail(MailboxState, { id });
  }

  private async read(connection: Connection, state: MailboxState): Promise<void> {
    const { manager } = this.database;
    const { id, startedAt, readAt } = state;
    const uidValidity = await connection.open();
    const isRenumbered = uidValidity !== state.uidValidity;
    if (isRenumbered) await manager.update(MailboxState, id, { uidValidity, lastUid: 0 });

    const since = Math.max(Number(startedAt) - REPLIES_FROM, Number(readAt) - OLDEST_ADDED);
    for (const uid of await connection.listAfter(
      isRenumbered ? 0 : state.lastUid,
      new Date(since),
    )) {
      const fetched = await connection.fetch(uid);
      if (fetched) await this.sorting.take(fetched, later(startedAt, -OTHERS_FROM));
      await manager.update(
        MailboxState,
        { id, uidValidity, lastUid: LessThan(uid) },
        { lastUid: uid },
      );
    }
  }

  private async noteFault(state: MailboxState, { message: problem, isRefusal }: MailboxFault) {
    const now = this.clock.now();
    this.pause = { from: now, until: later(now, isRefusal ? PAUSE_AFTER_REFUSAL : PAUSE) };
    const failingSince = state.failingSince ?? now;
    const isDown = isRefusal || state.isDown || now >= later(failingSince, DOWN_AFTER);
    if (problem !== state.problem) this.log.warn('The mailbox could not be read', { problem });
    await this.database.manager.update(MailboxState, state.id, { problem, failingSince, isDown });
    if (isDown) await this.alarms.mailboxIsDown(problem);
  }
}
