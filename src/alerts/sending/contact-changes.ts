import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { LessThan } from 'typeorm';
import { Chore } from '../../clock/chore.js';
import { Clock, DAY, later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { RosterVersion } from '../../directory/roster-version.entity.js';
import { Ledger } from '../../ledger/ledger.js';
import { Log } from '../../log/log.js';
import { Incidents } from '../incidents.js';

const CHANGED = 'SELECT town, version FROM roster_versions WHERE version > followed_version';

// An older incident follows the contacts when it next changes.
const UNDER_WAY = `
  SELECT case_id AS "caseId" FROM incidents
    WHERE town = $1 AND asked_at > $2 AND closed_revision IS NULL AND NOT practice
  UNION SELECT case_id FROM alerts WHERE town = $1 AND next_step_at IS NOT NULL`;

/** After a town's contacts change, tells whoever is new of the spills that are under way. */
@Injectable()
export class ContactChanges extends Chore {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly incidents: Incidents,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  @Interval(500)
  poll(): Promise<void> {
    return this.run();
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
