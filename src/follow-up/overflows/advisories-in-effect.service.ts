import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { listInEffect } from '../../spills/overflows/advisory.entity.js';
import { AdvisoriesSought } from '../../town/details/advisories-sought.js';
import { Directory } from '../../town/directory/directory.service.js';
import { listPostings } from './advisories.js';

/** Answers the home page. */
@Injectable()
export class AdvisoriesInEffect {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  @OnEvent(AdvisoriesSought)
  async list({ towns, places }: AdvisoriesSought): Promise<void> {
    const scope = { towns, practice: await this.directory.inPractice(), now: this.clock.now() };
    const postings = await listPostings(this.database.manager, scope);
    for (const { town, place } of listInEffect(postings.reverse()).reverse())
      places.push({ town, place });
  }
}
