import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Clock, DAY, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { RosterVersion } from '../../town/directory/roster-version.entity.js';
import { Incidents } from '../incidents.service.js';

const CHANGED = 'SELECT town, version FROM roster_versions WHERE version > followed_version';

// An older incident follows the contacts when it next changes.
const UNDER_WAY = `
  SELECT case_id AS "caseId" FROM incidents
    WHERE town = $1 AND asked_at > $2 AND closed_revision IS NULL AND NOT practice
  UNION SELECT case_id FROM alerts WHERE town = $1 AND next_step_at IS NOT NULL`;

/** After a town's contacts change, tells whoever is new of the spills that are under way. */
@Injectable()
export class ContactChanges extends BackgroundJob {
  readonly intervalMs = 500;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly incidents: Incidents,
    private readonly clock: Clock,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const { manager } = this.database;
    for (const { town, version } of await manager.query<RosterVersion[]>(CHANGED)) {
      const since = later(this.clock.now(), -DAY);
      const cases = await manager.query<{ caseId: string }[]>(UNDER_WAY, [town, since]);
      for (const { caseId } of cases) {
        await this.ledger.withCase(caseId, (file) => this.incidents.change(file, () => undefined));
      }
      const behind = { town, followedVersion: LessThan(version) };
      await manager.update(RosterVersion, behind, { followedVersion: version });
    }
  }
}
