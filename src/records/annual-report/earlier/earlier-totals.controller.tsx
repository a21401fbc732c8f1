import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { isDeepStrictEqual } from 'node:util';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { RequiredText, Whole } from '../../../platform/web/fields.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Input } from '../../../platform/web/forms/form.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import type { Town } from '../../../town/rulebook/town.js';
import { TotalsEntered } from '../annual.events.js';
import { EarlierTotals } from './earlier-totals.entity.js';

class TotalsInput {
  @RequiredText('Enter the last day that they cover.', { format: 'date' }) through!: string;
  @Whole(1e6, { required: true }) identified!: number;
  @Whole(1e6, { required: true }) removed!: number;
  @RequiredText('Say where they come from.') source!: string;
}

@ApiTags('Annual report')
@Controller()
@Allow(...CASEWORKERS)
export class EarlierTotalsController {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
  ) {}

  @Get('staff/earlier-totals')
  @ApiExcludeEndpoint()
  async page(@Caller() staff: Staff) {
    const practice = await this.directory.inPractice();
    const all = await this.database.manager.findBy(EarlierTotals, { practice });
    const towns = this.directory.listTowns(staff);
    return (
      <StaffPage title="Earlier totals">
        <div class="narrow">
          <h1>Totals from before Spillway</h1>
          <p>
            The figures “to date” start from these. A discharge in Spillway that was found or
            removed on or before their last day is taken to be among them, and is not counted again.
          </p>
          {towns.map(({ id, name }) => (
            <>
              <h2>{name}</h2>
              <ActionForm
                action={`/api/v1/towns/${id}/earlier-totals`}
                values={{ ...all.find(({ town }) => town === id) }}
                button={`Save ${name}’s totals`}
              >
                <Input name="through" label="The last day that they cover" type="date" />
                <div class="across">
                  <Input name="identified" label="Illicit discharges identified" />
                  <Input name="removed" label="Illicit discharges removed" />
                </div>
                <Input
                  name="source"
                  label="Where they come from"
                  hint="Such as last year’s annual report."
                />
              </ActionForm>
            </>
          ))}
        </div>
      </StaffPage>
    );
  }

  @Post('api/v1/towns/:town/earlier-totals')
  @ApiOperation({
    summary: 'Sets the totals from before Spillway, from which "to date" counts on.',
  })
  async save(@ServedTown() served: Town, @Body() input: TotalsInput, @Caller() staff: Staff) {
    const { id: town, calendar } = served;
    const { identified, removed, source } = input;
    if (removed > identified) throw new FieldError('removed', 'Is more than were identified.');
    const practice = await this.directory.inPractice();
    await this.ledger.withTown(town, async (file) => {
      const through = pastDay('through', input.through, calendar.dateOf(file.now));
      const totals = { town, practice, through, identified, removed, source };
      const before = await file.manager.findOneBy(EarlierTotals, { town, practice });
      if (isDeepStrictEqual({ ...before }, totals)) return;
      await file.manager.upsert(EarlierTotals, totals, ['town', 'practice']);
      file.record(TotalsEntered, { through, identified, removed }, { source, by: staff.name });
    });
  }
}
