import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Incident } from '../../alerts/incident.entity.js';
import { Database } from '../../platform/database/database.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { KnownSites, SpillSitesSought } from '../../town/sites/known-sites.job.js';
import { Spill } from '../spill.entity.js';

@Injectable()
export class SpillSites {
  constructor(
    private readonly database: Database,
    private readonly sites: KnownSites,
  ) {}

  /** A closed spill has none, so that an old alert's link is no lasting key to a site's details. */
  @OnEvent(SpillSitesSought)
  async find(sought: SpillSitesSought): Promise<void> {
    const { manager } = this.database;
    const { reference } = sought;
    const spill = await manager.findOneBy(Spill, { reference, closedAt: IsNull() });
    const incident = await manager.findOneBy(Incident, { caseId: reference });
    if (spill) sought.matches = this.sites.at(spill, incident?.content.callback ?? null);
  }
}
