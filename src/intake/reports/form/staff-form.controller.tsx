import { Body, Get, Param, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Repeatable } from '../../../platform/actions/action.interceptor.js';
import { Caller, StaffPages, WorksInOutage } from '../../../platform/auth/access.guard.js';
import { RESPONDERS, serves, type Staff } from '../../../platform/auth/staff.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { translate } from '../../../platform/text/language.js';
import { unguessable } from '../../../platform/text/secrets.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { Checkbox, Hidden, Input, Select } from '../../../platform/web/forms/form.js';
import { toOptions, YES_NO_OR_UNKNOWN } from '../../../platform/web/forms/options.js';
import { requestSource } from '../../../platform/web/rate-limits.service.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import type { Report } from '../../../spills/reports/report.entity.js';
import { Spills } from '../../../spills/spills.service.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { TownField } from '../../../town/directory/town-field.view.js';
import { TownMaps } from '../../../town/maps/town-maps.job.js';
import { FACILITY_KINDS } from '../../../town/rulebook/facts.js';
import { heldPath, referenceOf } from '../../outage/held-report.js';
import { Intake } from '../intake.service.js';
import { ContactField, DateAndTime } from '../queried-fields.view.js';
import { listQueries } from '../queries.js';
import { readReportForm } from '../read-report.js';
import { LaterAnswers } from '../receipt/later-answers.service.js';
import { Locate } from './form-scripted.view.js';
import { readFormSending } from './form-sending.js';
import { Streets, Understood } from './place-finder.view.js';

const ACTION = '/api/v1/notices';
const BOARD = '/staff/board';

/** A phone, fax or walk-in report, typed by whoever took it. Programs use /api/v1/reports. */
@StaffPages('', RESPONDERS)
export class StaffFormController {
  constructor(
    private readonly intake: Intake,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
    private readonly spills: Spills,
    private readonly laterAnswers: LaterAnswers,
  ) {}

  @Get('staff/notice')
  @WorksInOutage()
  async show(@Caller() staff: Staff) {
    const towns = (await this.directory.townsTakingReports()).filter(({ id }) => serves(staff, id));
    const mapped = towns.map(({ id }) => id).filter((id) => this.maps.current(id)?.gazetteer);
    return (
      <StaffPage title="Take a report" scripts={['queries', 'notice', 'listed-sites']}>
        <h1>Take a report</h1>
        <p class="hint">
          Tab moves on, a letter picks from a list, and Enter sends.{' '}
          {towns.length === 1
            ? 'Only the place is needed.'
            : 'Only the town and the place are needed.'}
        </p>
        <ActionForm action={ACTION} values={{ key: unguessable() }} button="Send the alerts">
          <Hidden name="key" />
          <div class="across">
            <TownField towns={towns} autofocus />
            <div class="where">
              <Input
                name="location"
                label="Where"
                autofocus={towns.length === 1}
                autocomplete="off"
              />
              <Streets towns={mapped} />
            </div>
            <Input name="material" label="What" autocomplete="off" />
            <Input name="quantity" label="How much" autocomplete="off" />
            <ContactField name="phone" label="Callback number" isOwn={false} />
          </div>
          <div
            id="listed-sites"
            role="status"
            data-words="A site lists this number. Ask whether the spill is there:"
          />
          <Understood towns={mapped} asks="places" />
          <div class="across">
            <Select name="injuries" label="Anyone hurt" options={YES_NO_OR_UNKNOWN} />
            <Select name="stillFlowing" label="Still flowing" options={YES_NO_OR_UNKNOWN} />
            <Select
              name="reachedDrain"
              label="Reached a drain or water"
              options={YES_NO_OR_UNKNOWN}
            />
            <Select
              name="role"
              label="The caller is"
              options={toOptions(['witness', 'responsible'])}
            />
          </div>
          <Input name="description" label="What happened" autocomplete="off" />
          <div class="across">
            <Input name="name" label="Caller's name" autocomplete="off" />
            <Input name="facilityName" label="Business or site" autocomplete="off" />
            <Select
              name="facilityKind"
              label="Kind of site"
              options={toOptions(FACILITY_KINDS, 'Not known')}
            />
            <Select
              name="channel"
              label="It came by"
              options={toOptions(['phone', 'fax', 'in_person'])}
            />
          </div>
          <Locate pinOnly />
          <Checkbox name="mayText" label="The caller agrees to be texted" />
          <StaffTimes />
        </ActionForm>
      </StaffPage>
    );
  }

  @Post(ACTION)
  @Repeatable()
  @WorksInOutage()
  async take(@Body() values: FormValues = {}, @Caller() staff: Staff, @Req() request: Request) {
    const input = readReportForm({ channel: 'phone', ...values });
    this.directory.servedBy(staff, input.town);
    const form = readFormSending(values);
    const source = requestSource(request);
    const origin = { door: 'web', source, staff, idempotencyKey: form.key, form } as const;
    const taken = await this.intake.submit(input, origin);
    if (!('held' in taken)) return this.nextPage(taken.report);
    return { reference: referenceOf(taken.held), page: heldPath(taken.held.token) };
  }

  @Get('staff/notice/:reference')
  async showQueries(@Param('reference') reference: string, @Caller() staff: Staff) {
    const report = await this.findNotice(reference, staff);
    const queries = listQueries(report, this.directory.town(report.town).calendar);
    return (
      <StaffPage title={`Check report ${reference}`} scripts={['queries']}>
        <h1>Check report {reference}</h1>
        <p>
          The report is in, and nothing here has held up its alerts.{' '}
          <a href={BOARD}>Go to the board</a>
        </p>
        {queries.map(({ message }) => (
          <p class="query">{translate(message, 'en')}</p>
        ))}
        <p class="hint">Fill in only what was wrong. The rest stays as it is.</p>
        <ActionForm action={`${ACTION}/${reference}`} values={{ key: unguessable() }} button="Save">
          <Hidden name="key" />
          <div class="across">
            <ContactField name="phone" label="Callback number" isOwn={false} />
            {report.reporterEmail && (
              <ContactField name="email" label="E-mail address" isOwn={false} />
            )}
          </div>
          <StaffTimes />
        </ActionForm>
      </StaffPage>
    );
  }

  @Post(`${ACTION}/:reference`)
  async mend(
    @Param('reference') reference: string,
    @Body() values: FormValues = {},
    @Caller() staff: Staff,
  ) {
    await this.laterAnswers.add(await this.findNotice(reference, staff), values, staff.name);
    return this.nextPage(await this.findNotice(reference, staff));
  }

  /** What the public sent themselves is changed by a correction, which takes a reason. */
  private async findNotice(reference: string, staff: Staff): Promise<Report> {
    const report = await this.spills.firstReport(reference, staff);
    if (!report.enteredBy) throw new NotFoundError('Staff did not take this report.');
    return report;
  }

  private nextPage(report: Report) {
    const { reference, town } = report;
    const hasQueries = listQueries(report, this.directory.town(town).calendar).length > 0;
    return { reference, page: hasQueries ? `/staff/notice/${reference}` : BOARD };
  }
}

function StaffTimes() {
  return (
    <div class="across times">
      <DateAndTime name="receivedAt" label="Received, if not just now" />
      <DateAndTime name="knownAt" label="They first knew" />
      <DateAndTime name="occurredAt" label="It happened" />
    </div>
  );
}
