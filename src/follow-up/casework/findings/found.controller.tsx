import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, serves, type Staff } from '../../../platform/auth/staff.js';
import { OneOf } from '../../../platform/web/fields.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Checkbox, Choices, Input } from '../../../platform/web/forms/form.js';
import { useRequest } from '../../../platform/web/request-context.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { TownField } from '../../../town/directory/town-field.view.js';
import type { Town } from '../../../town/rulebook/town.js';
import { FOUND_KINDS, FoundDischarges, FoundInput } from './found-discharges.service.js';

const ACTION = '/api/v1/discharges';

class KindQuery {
  @OneOf(Object.keys(FOUND_KINDS)) kind?: string;
}

@ApiTags('Casework')
@Controller()
@Allow(...CASEWORKERS)
export class FoundController {
  constructor(
    private readonly found: FoundDischarges,
    private readonly directory: Directory,
  ) {}

  @Get('staff/found')
  @ApiExcludeEndpoint()
  async page(@Query() { kind = 'undecided' }: KindQuery, @Caller() staff: Staff) {
    const towns = await this.directory.townsTakingReports();
    return <FoundPage kind={kind} towns={towns.filter(({ id }) => serves(staff, id))} />;
  }

  @Post(ACTION)
  @ApiOperation({
    summary: 'Records a discharge that staff found. It pages nobody unless asked to.',
  })
  async record(@Body() input: FoundInput, @Caller() staff: Staff) {
    const reference = await this.found.record(input, staff);
    return { reference, page: spillPage(reference) };
  }
}

function FoundPage({ towns, kind }: { towns: Town[]; kind: string }) {
  const { refused } = useRequest();
  const isAsked = refused?.errors.some(({ field }) => field === 'stayQuiet') ?? false;
  return (
    <StaffPage title="Found by staff">
      <div class="narrow">
        <h1>Record a discharge that staff found</h1>
        <p>
          This also takes one that was handled long ago. It pages nobody unless you ask. For a
          caller, use <a href="/staff/notice">Take a report</a>.
        </p>
        <ActionForm action={ACTION} values={{ kind }} button="Record it">
          <TownField towns={towns} />
          <Input name="location" label="Where" />
          <div class="across">
            <Input name="material" label="What, if known" />
            <Input name="quantity" label="How much, if known" />
          </div>
          <Input name="description" label="What you saw" rows={2} />
          <Choices
            name="kind"
            label="What is it?"
            options={Object.entries(FOUND_KINDS)}
            layout="list"
          />
          <div class="across times">
            <Input name="foundAt" label="Found, if not just now" type="datetime-local" />
            <Input name="removedAt" label="Removed, if it has been" type="datetime-local" />
          </div>
          <Input name="gallonsPerDay" label="Flow removed, in gallons a day" />
          <Checkbox name="alert" label="Alert the departments now" />
          {(isAsked || refused?.values.stayQuiet !== undefined) && (
            <Choices
              name="stayQuiet"
              label="Before you stay quiet"
              options={[['true', 'I have checked, and nobody is to be paged']]}
              layout="list"
            />
          )}
        </ActionForm>
      </div>
    </StaffPage>
  );
}
