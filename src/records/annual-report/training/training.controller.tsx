import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { RecordedStep } from '../../../cases/steps/step.view.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Input } from '../../../platform/web/forms/form.js';
import { ReasonInput } from '../../../platform/web/reason.dto.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { TownField } from '../../../town/directory/town-field.view.js';
import { TRAINING_PAGE, TrainingInput, Trainings } from './trainings.service.js';

const API = '/api/v1/trainings';

@ApiTags('Annual report')
@Controller()
@Allow(...CASEWORKERS)
export class TrainingController {
  constructor(
    private readonly trainings: Trainings,
    private readonly directory: Directory,
  ) {}

  @Get(TRAINING_PAGE)
  @Allow(...STAFF_ROLES)
  @ApiExcludeEndpoint()
  async page(@Caller() staff: Staff) {
    const all = await this.trainings.list(staff);
    return (
      <StaffPage title="Training log">
        <div class="narrow">
          <h1>Training log</h1>
          <p>
            The annual report lists each session in which staff were trained to find discharges.
          </p>
          <ActionForm roles={CASEWORKERS} action={API} summary="Log a session" button="Log it">
            <TownField towns={this.directory.listTowns(staff)} />
            <Input name="day" label="Held on, if not today" type="date" />
            <Input name="topic" label="What it covered" />
            <Input name="people" label="How many were trained" />
            <Input name="attendees" label="Who came (optional)" rows={2} />
          </ActionForm>
          {all.length === 0 && <p class="hint">None is logged yet.</p>}
          <ul class="rows">
            {all.map(({ id, town, day, topic, people, attendees, struckAt }) => {
              const { name, calendar } = this.directory.town(town);
              return (
                <RecordedStep
                  title={[topic]}
                  details={[name, spellDate(day), `${people} trained`, attendees]}
                  path={`${API}/${id}`}
                  strike={struckAt ? { id, at: struckAt } : undefined}
                  timeZone={calendar.timeZone}
                />
              );
            })}
          </ul>
          <ExportLinks list="training" />
        </div>
      </StaffPage>
    );
  }

  @Post(API)
  @ApiOperation({ summary: 'Logs a training session.' })
  add(@Body() input: TrainingInput, @Caller() staff: Staff) {
    return this.trainings.add(input, staff);
  }

  @Post(`${API}/:id/reverse`)
  @ApiOperation({ summary: 'Strikes out one that was logged by mistake.' })
  strikeOut(@Param('id') id: string, @Body() { reason }: ReasonInput, @Caller() staff: Staff) {
    return this.trainings.mark(id, 'struck', reason, staff);
  }

  @Post(`${API}/:id/restore`)
  @ApiOperation({ summary: 'Puts back one that was struck out.' })
  putBack(@Param('id') id: string, @Body() { reason }: ReasonInput, @Caller() staff: Staff) {
    return this.trainings.mark(id, 'restored', reason, staff);
  }
}
