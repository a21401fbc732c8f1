import { Injectable } from '@nestjs/common';
import { Incidents } from '../../alerts/incidents.service.js';
import { absorbHeld } from '../../alerts/outage/held-incident.js';
import { Case } from '../../cases/case.entity.js';
import { SECOND } from '../../platform/clock/clock.js';
import { takeAdvisoryLock } from '../../platform/database/advisory-lock.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Database } from '../../platform/database/database.js';
import { Events } from '../../platform/events/events.service.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Ledger, LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { FiledHold } from './filed-hold.entity.js';
import { HeldReport, HeldReportDue, referenceOf } from './held-report.js';
import { HeldReports } from './held-reports.job.js';
import { ReportHeld } from './outage.events.js';

/** Files each held report, once, when the database is back. */
@Injectable()
export class HeldFiling extends BackgroundJob {
  readonly intervalMs = SECOND;

  constructor(
    private readonly held: HeldReports,
    private readonly database: Database,
    private readonly watch: DatabaseWatch,
    private readonly ledger: Ledger,
    private readonly incidents: Incidents,
    private readonly rulebook: Rulebook,
    private readonly events: Events,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const waiting = this.held.all;
    if (waiting.length === 0) return;
    const ping = () => this.database.manager.query<unknown>('SELECT 1');
    if (!(await this.watch.orElse(ping, () => null))) return;
    // The gravest can be answered first. Equals keep their order.
    waiting.sort((a, b) => b.paging.incident.severity - a.paging.incident.severity);
    await this.each(waiting, async (held) => {
      const filed = structuredClone(held);
      await this.ledger.transaction((transaction) => this.file(transaction, filed));
      if (held.version === filed.version) await this.held.release(held);
      // The reporter added to it meanwhile, so it is filed again for the rest.
      else held.paging.entries.splice(0, filed.paging.entries.length);
    });
  }

  private async file(transaction: LedgerTransaction, held: HeldReport): Promise<void> {
    const { manager } = transaction;
    const { token, version, heldAt, paging } = held;
    // Instances that share a data folder may each have read this file.
    await takeAdvisoryLock(manager, token);
    const earlier = await manager.findOneBy(FiledHold, { token });
    if (earlier && earlier.version >= version) return;

    const heldAs = referenceOf(held);
    const isFree = !(await manager.existsBy(Case, { id: heldAs }));
    const said = { ...held.said, enteredAt: heldAt, held: isFree ? paging : undefined };
    const town = this.rulebook.get(held.town);
    const { report } = await this.events.publish(new HeldReportDue(transaction, town, held, said));
    if (!report) throw new Error(`The door "${held.door}" did not file a held report.`);

    const file = await transaction.lock(report.reference);
    if (!earlier) file.record(ReportHeld, { report: report.id, heldAs, heldAt });
    if (!isFree || report.reference !== heldAs) {
      await this.incidents.change(file, (state) => absorbHeld(state, paging));
    }
    const filed = { token, caseId: file.id, reportId: report.id, version };
    await manager.upsert(FiledHold, filed, ['token']);
  }
}
