import { Injectable } from '@nestjs/common';
import { Clock, later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { recipientsOf } from '../../directory/recipients.js';
import type { CaseFile } from '../../ledger/case-file.js';
import { Ledger } from '../../ledger/ledger.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { type Letter, Outbox } from '../../outbox/outbox.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Alert, newAlert } from '../alert.entity.js';
import { Pager } from '../pager.js';
import type { Ladder } from '../../directory/roster.entity.js';
import { Drill } from './drill.entity.js';
import { type DrillResult, resultOf } from './result.js';
import { DRILL, drillNotice } from './wording.js';

@Injectable()
export class Drills {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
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
        await this.test(file, agency, roster.agencies[agency] ?? [], endsAt);
      }
      return reference;
    });
  }

  async result(reference: string): Promise<DrillResult> {
    const { manager } = this.database;
    const drill = await manager.findOneByOrFail(Drill, { reference });
    const records = {
      town: this.rulebook.get(drill.town),
      alerts: await manager.findBy(Alert, { caseId: reference }),
      deliveries: (
        await manager.find(Delivery, { where: { caseId: reference }, order: { seq: 'ASC' } })
      ).filter(({ alertId }) => alertId),
    };
    return resultOf(drill, records, this.clock.now());
  }

  /** Each contact has an alert of their own, so that one answer does not hide another's silence. */
  private async test(file: CaseFile, agency: string, ladder: Ladder, endsAt: Date): Promise<void> {
    const notice = drillNotice(file.id, file.now);
    const hours = { opens: file.now, closes: endsAt };
    const alerts: Alert[] = [];
    const letters: Letter[] = [];
    for (const [step, { contacts }] of ladder.entries()) {
      for (const contact of contacts) {
        const particulars = { agency, notice, urgent: false, practice: false };
        const alert = { ...newAlert(file, particulars), drill: true, step, nextStepAt: null };
        const context = this.pager.contextOf(alert);
        const common = { alertId: alert.id, step, urgent: false, storm: file.id, hours };
        alerts.push(alert);
        for (const to of recipientsOf([contact])) {
          letters.push({ ...common, to, message: DRILL[to.channel](context) });
        }
      }
    }
    await file.manager.insert(Alert, alerts);
    await this.outbox.post(file, letters);
  }
}
