import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { IsNull, Not } from 'typeorm';
import { Chore } from '../../clock/chore.js';
import { Clock, DAY, later, MINUTE } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { listDestinations } from '../../directory/destinations.js';
import type { Roster } from '../../directory/roster.entity.js';
import { Duties } from '../../duties/duties.js';
import type { CaseFile } from '../../ledger/case-file.js';
import { Ledger } from '../../ledger/ledger.js';
import { Log } from '../../log/log.js';
import { Outbox } from '../../outbox/outbox.js';
import { Senders } from '../../outbox/senders/senders.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import type { Town } from '../../rulebook/town.js';
import { Settings } from '../../settings/settings.js';
import { Digest } from './digest.entity.js';
import { changedHeads, forgetHeads, liveSince, rememberHeads } from './heads.js';
import { digestOf } from './wording.js';

const SOON = 7 * DAY;
const topicOf = (date: string) => `digest ${date}`;

/** Only today's is ever made, so a service that was down sends one that covers the gap. */
@Injectable()
export class Digests extends Chore {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly duties: Duties,
    private readonly outbox: Outbox,
    private readonly senders: Senders,
    private readonly settings: Settings,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  @Interval(MINUTE)
  poll(): Promise<void> {
    return this.run();
  }

  latest(town: string, date?: string, manager = this.database.manager): Promise<Digest | null> {
    const where = { town, text: Not(IsNull()), ...(date && { date }) };
    return manager.findOne(Digest, { where, order: { date: 'DESC' } });
  }

  protected async work(): Promise<void> {
    await this.each(await this.directory.rosters(), (roster) => this.makeIfDue(roster));
  }

  private async makeIfDue(roster: Roster): Promise<void> {
    const town = this.rulebook.get(roster.town);
    const { calendar } = town;
    const now = this.clock.now();
    const today = { town: town.id, date: calendar.dateOf(now) };
    const at = (time: string) => calendar.readMoment(`${today.date}T${time}`) ?? now;
    const hours = { opens: at('07:00'), closes: at('20:00') };
    if (now < hours.opens || now >= hours.closes) return;
    if (await this.database.manager.existsBy(Digest, today)) return;

    const horizon = later(now, SOON);
    const duties = await this.duties.unmet([town.id], horizon, false);
    // Sending has a chain of its own, or each digest would be news for the next.
    await this.ledger.withStanding(`digest:${town.id}`, town.id, async (file) => {
      if (await file.manager.existsBy(Digest, today)) return;
      await this.takeBackUnsent(file);
      const heads = await changedHeads(file);
      const isFirstDay = calendar.dateOf((await liveSince(file)) ?? new Date(0)) >= today.date;
      if (isFirstDay || (duties.length === 0 && heads.every((head) => head.case === file.id))) {
        await file.manager.insert(Digest, { ...today, text: null });
        return;
      }
      const message = digestOf({ town, now, horizon, duties, heads }, this.settings.publicUrl);
      await file.manager.insert(Digest, { ...today, text: message.body });
      await rememberHeads(file, today.date, heads);
      const letter = { message, hours, urgent: false, groupKey: topicOf(today.date) };
      const letters = this.readersOf(roster, town).map((to) => ({ ...letter, to }));
      await this.outbox.post(file, letters);
    });
  }

  /** Heads that were mailed and reached nobody are listed again. */
  private async takeBackUnsent(file: CaseFile): Promise<void> {
    const last = await this.latest(file.town, undefined, file.manager);
    const copies = last ? await this.outbox.about(file, topicOf(last.date)) : [];
    if (last && copies.length > 0 && copies.every(({ sentAt }) => !sentAt))
      await forgetHeads(file, last.date);
  }

  private readersOf({ agencies, operator }: Roster, { enforcer }: Town) {
    if (this.senders.missingFor('email')) return [];
    const department = (agencies[enforcer] ?? []).flatMap(({ contacts }) => contacts);
    return listDestinations([...department, ...operator]).filter(
      ({ channel }) => channel === 'email',
    );
  }
}
