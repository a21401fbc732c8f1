import { Get, Param } from '@nestjs/common';
import { Incident } from '../../../alerts/incident.entity.js';
import { Allow, Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import { RESPONDERS, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { loadGroup } from '../../../spills/linking/group.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { Spills } from '../../../spills/spills.service.js';
import { Corrections } from './corrections.service.js';
import { MilderPage } from './milder.page.js';

export const milderPage = (reference: string) => `${spillPage(reference)}/milder`;

@StaffPages('staff/spills')
export class MilderController {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly corrections: Corrections,
  ) {}

  @Get(':reference/milder')
  @Allow(...RESPONDERS)
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const { manager } = this.database;
    const { spill, town } = await this.spills.read(reference, staff);
    const group = await loadGroup(manager, reference);
    return (
      <MilderPage
        spill={spill}
        others={group.filter((it) => it.reference !== reference)}
        readsAs={this.corrections.readMildest(town, spill)}
        incident={await manager.findOneBy(Incident, { caseId: reference })}
        by={staff.name}
      />
    );
  }
}
