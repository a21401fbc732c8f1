import { Get } from '@nestjs/common';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Facts, Table } from '../../platform/web/display.js';
import { ExportLinks } from '../../platform/web/export-links.view.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input, Select } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { Directory } from '../../town/directory/directory.service.js';
import { TownField } from '../../town/directory/town-field.view.js';
import { PLANNED_KINDS } from './planned-discharge.entity.js';
import { PlannedDischarges } from './planned-discharges.service.js';

const API = '/api/v1/planned-discharges';

@StaffPages('staff/planned')
export class PlannedPagesController {
  constructor(
    private readonly planned: PlannedDischarges,
    private readonly directory: Directory,
  ) {}

  @Get()
  async show(@Caller() staff: Staff) {
    const towns = this.directory.listTowns(staff);
    const rows = (await this.planned.list(staff)).map((planned) => [
      <strong>{PLANNED_KINDS[planned.kind]}</strong>,
      planned.who,
      `${planned.location}, ${this.directory.town(planned.town).name}`,
      [...new Set([planned.startsOn, planned.endsOn])].map((day) => spellDate(day)).join(' to '),
      planned.details,
      planned.withdrawnAt ? (
        'Withdrawn'
      ) : (
        <ActionForm
          roles={CASEWORKERS}
          action={`${API}/${planned.id}/withdraw`}
          button="Withdraw"
          look="small"
        />
      ),
    ]);
    const conditions = towns.slice(0, 3).flatMap(({ name, exemptions }) =>
      Object.keys(PLANNED_KINDS)
        .flatMap((kind) => exemptions[kind] ?? [])
        .map((it): [string, string] => [
          `${it.name} (${name} ${it.cite})`,
          it.conditions.join('. '),
        ]),
    );
    return (
      <StaffPage title="Planned discharges">
        <h1>Planned discharges</h1>
        <p>
          Each is shown beside any report that it may explain. None of them holds back an alert.
        </p>
        <Table
          label="Planned discharges"
          columns={['Kind', 'Who', 'Where', 'When', 'Details', 'Action']}
          rows={rows}
          empty="None yet."
        />
        <ExportLinks list="planned-discharges" />
        <ActionForm roles={CASEWORKERS} action={API} summary="Add a planned discharge" button="Add">
          <div class="across">
            <TownField towns={towns} />
            <Select name="kind" label="Kind" options={Object.entries(PLANNED_KINDS)} />
            <Input name="who" label="Who" />
            <Input name="location" label="Where, and into what" />
            <Input name="startsOn" label="First day" type="date" />
            <Input name="endsOn" label="Last day" type="date" />
          </div>
          <Input
            name="details"
            label="Details"
            hint="The dye's color and how the town was told, or the permit's number."
          />
          <Facts rows={conditions} />
        </ActionForm>
      </StaffPage>
    );
  }
}
