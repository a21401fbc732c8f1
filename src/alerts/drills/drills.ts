import { HttpStatus, Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Clock, later, MINUTE } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import type { Place } from '../../directory/edition.js';
import { recipientsOf } from '../../directory/recipients.js';
import type { Contact } from '../../directory/roster.entity.js';
import type { CaseFile } from '../../ledger/case-file.js';
import { Ledger } from '../../ledger/ledger.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { Outbox } from '../../outbox/outbox.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { RateLimits } from '../../web/rate-limits.js';
import { Refusal } from '../../web/refusal.js';
import { Alert, newAlert } from '../alert.entity.js';
import { Pager } from '../pager.js';
import { inFormats } from '../messages/formats.js';
import { Drill } from './drill.entity.js';
import { type DrillResult, linesOfTest, resultOf } from './result.js';
import { DRILL, drillNotice } from './wording.js';

export const TIME_TO_ANSWER = 15 * MINUTE;
const TESTS = { name: 'test sends', count: 100, minutes: 60 };

@Injectable()
export class Drills {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Tests every contact on every step at once. Returns null if that schedule's drill has run. */
  start(town: string, lasts: number, scheduledFor: Date | null = null): Promise<string | null> {
    return this.ledger.transaction(async ({ manager, open, nextNumber }) => {
      const roster = await this.directory.rosterOf(town, manager);
      if (!roster) throw new Error(`${this.rulebook.get(town).name} has no contacts to drill.`);
      const file = open(`drill-${await nextNumber()}`, town);
      const { id: reference, now: startedAt } = file;
      const endsAt = later(startedAt, lasts);
      const drill = { reference, town, startedAt, endsAt, scheduledFor, reported: !scheduledFor };
      await manager.createQueryBuilder().insert().into(Drill).values(drill).orIgnore().execute();
      if (!(await manager.existsBy(Drill, { reference }))) return null;

      file.record('drill.started', { scheduledFor });
      for (const agency of Object.keys(this.rulebook.get(town).agencies)) {
        for (const [step, { contacts }] of (roster.agencies[agency] ?? []).entries()) {
          for (const contact of contacts) await this.test(file, { agency, step }, contact, endsAt);
        }
      }
      return reference;
    });
  }

  /** A drill of one contact, on call or not. It is really sent, even from a draft. */
  startTest(town: string, place: Place, contact: Contact, by: string): Promise<string> {
    return this.ledger.transaction(async ({ manager, open, nextNumber }) => {
      if (!(await this.limits.allow(manager, TESTS, town))) {
        const detail = `A town may send ${TESTS.count} tests an hour. Try again later.`;
        throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, detail);
      }
      const file = open(`drill-${await nextNumber()}`, town);
      const { id: reference, now: startedAt } = file;
      const endsAt = later(startedAt, TIME_TO_ANSWER);
      const drill = { reference, town, startedAt, endsAt, contactId: contact.id, reported: true };
      await manager.insert(Drill, drill);
      file.record('drill.started', { scheduledFor: null }, { by, only: contact.name });
      await this.test(file, place, contact, endsAt);
      return reference;
    });
  }

  async result(reference: string): Promise<DrillResult> {
    const drill = await this.database.manager.findOneByOrFail(Drill, { reference });
    return resultOf(drill, await this.recordsOf(drill), this.clock.now());
  }

  async lastDrill(town: string): Promise<(DrillResult & { startedAt: Date }) | null> {
    const drill = await this.latest(town, null);
    return drill && { ...(await this.result(drill.reference)), startedAt: drill.startedAt };
  }

  async lastTest(town: string, contactId: string) {
    const drill = await this.latest(town, contactId);
    if (!drill) return null;
    return { startedAt: drill.startedAt, lines: linesOfTest(drill, await this.recordsOf(drill)) };
  }

  private latest(town: string, contactId: string | null): Promise<Drill | null> {
    return this.database.manager.findOne(Drill, {
      where: { town, contactId: contactId ?? IsNull() },
      order: { startedAt: 'DESC', reference: 'DESC' },
    });
  }

  private async recordsOf({ town, reference: caseId }: Drill) {
    const { manager } = this.database;
    const deliveries = await manager.find(Delivery, { where: { caseId }, order: { seq: 'ASC' } });
    return {
      town: this.rulebook.get(town),
      alerts: await manager.findBy(Alert, { caseId }),
      deliveries: deliveries.filter(({ alertId }) => alertId),
    };
  }

  /** Each contact has an alert of their own, so that one answer does not hide another's silence. */
  private async test(
    file: CaseFile,
    { agency, step }: Pick<Place, 'agency' | 'step'>,
    contact: Contact,
    endsAt: Date,
  ): Promise<void> {
    const notice = drillNotice(file.id, file.now);
    const particulars = { agency, notice, urgent: false, practice: false };
    const alert = { ...newAlert(file, particulars), drill: true, step, nextStepAt: null };
    const context = this.pager.contextOf(alert);
    const hours = { opens: file.now, closes: endsAt };
    const common = { alertId: alert.id, step, urgent: false, storm: file.id, hours };
    const letters = recipientsOf([contact]).map((to) => {
      return { ...common, to, message: DRILL[to.channel](context) };
    });
    await file.manager.insert(Alert, alert);
    await this.outbox.post(file, await inFormats(file, letters));
  }
}
