import { Get, Param } from '@nestjs/common';
import { Incidents } from '../../alerts/incidents.service.js';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Events } from '../../platform/events/events.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { SpillSitesSought } from '../../town/sites/known-sites.job.js';
import { SpillCases } from '../spill-cases.service.js';
import { SheetPage } from './sheet.page.js';

@StaffPages('staff/board/:reference/sheet')
export class SheetController {
  constructor(
    private readonly cases: SpillCases,
    private readonly incidents: Incidents,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  @Get()
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const { town } = await this.cases.find(reference, staff);
    const incident = (await this.incidents.read([reference])).get(reference)?.incident;
    if (!incident) throw new NotFoundError('This spill alerted nobody, so it has no sheet.');
    const { matches } = await this.events.publish(new SpillSitesSought(reference));
    return (
      <SheetPage
        incident={incident}
        sites={matches}
        town={this.rulebook.get(town)}
        now={this.clock.now()}
      />
    );
  }
}
