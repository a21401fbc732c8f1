import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { dutyStatus } from '../../cases/duties/duty.entity.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { FilteredPageQuery } from '../../platform/web/paging.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { ReasonInput } from '../../platform/web/reason.dto.js';
import { closeViolation, reopenViolation } from './closing.js';
import { EnforcementCases } from './enforcement-cases.service.js';
import { OpeningInput, ViolationInput } from './grounds.js';
import {
  draft,
  DraftInput,
  issue,
  redraft,
  SigningInput,
  withdraw,
} from './instruments/drafting.js';
import { previewLetter } from './instruments/preview.js';
import { TermsInput } from './instruments/terms.js';
import { computeDebt } from './money/debt.js';
import { recordStep, restoreStep, StepInput, strikeStep } from './steps/recording.js';
import { Violations } from './violations.service.js';

const Case = () => Param('violation');
const InstrumentId = () => Param('instrument');

@ApiTags('Enforcement')
@Controller('api/v1/enforcement')
@Allow(...CASEWORKERS)
export class EnforcementController {
  constructor(
    private readonly cases: EnforcementCases,
    private readonly violations: Violations,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Enforcement cases, newest first.' })
  async list(@Query() query: FilteredPageQuery, @Caller() staff: Staff) {
    return { cases: await this.cases.list(staff, query) };
  }

  @Post()
  @ApiOperation({ summary: 'Opens a case, from a spill or from nothing.' })
  open(@Body() input: OpeningInput, @Caller() staff: Staff) {
    return this.violations.openFromInput(input, staff);
  }

  @Get(':violation')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'A case, with its instruments, steps, clocks and debt as of today.' })
  async show(@Case() id: string, @Caller() staff: Staff) {
    const view = await this.cases.read(id, staff);
    const debt = computeDebt(view);
    return {
      ...view.violation,
      instruments: view.instruments.map((instrument) => ({
        ...instrument,
        paper: undefined,
        problems: view.problemsWith(instrument).map(({ words }) => words),
      })),
      steps: view.allSteps,
      spillCosts: view.spillCosts.billable,
      duties: view.duties.map((duty) => {
        const { clock, about, dueDate, working, rule } = duty;
        return {
          clock,
          about,
          who: rule.who,
          cite: rule.cite,
          dueDate,
          status: dutyStatus(duty, view.now),
          working,
        };
      }),
      debt: debt && { ...debt, notice: undefined },
    };
  }

  @Post(':violation')
  @ApiOperation({ summary: "Changes the case's description, property or parties." })
  amend(@Case() id: string, @Body() input: ViolationInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.violations.amend(work, input));
  }

  @Post(':violation/close')
  @ApiOperation({ summary: 'Closes a case in which nothing is owed or outstanding.' })
  close(@Case() id: string, @Body() { reason }: ReasonInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => closeViolation(work, reason));
  }

  @Post(':violation/reopen')
  @ApiOperation({ summary: 'Reopens a closed case.' })
  reopen(@Case() id: string, @Body() { reason }: ReasonInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => reopenViolation(work, reason), true);
  }

  @Post(':violation/instruments')
  @ApiOperation({ summary: "Drafts an instrument from the town's template." })
  draft(@Case() id: string, @Body() input: DraftInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => draft(work, input));
  }

  @Post(':violation/instruments/:instrument')
  @ApiOperation({ summary: "Changes a draft's terms. Those left out stay." })
  redraft(
    @Case() id: string,
    @InstrumentId() instrument: string,
    @Body() input: TermsInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => redraft(work, instrument, input));
  }

  @Get(':violation/instruments/:instrument/pdf')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'The letter as issued, or a preview of a draft.' })
  async pdf(@Case() id: string, @InstrumentId() instrument: string, @Caller() staff: Staff) {
    const view = await this.cases.read(id, staff);
    return pdfDownload(previewLetter(view, view.instrument(instrument)).paper);
  }

  @Post(':violation/instruments/:instrument/issue')
  @ApiOperation({ summary: 'Issues a draft today, and freezes it.' })
  issue(
    @Case() id: string,
    @InstrumentId() instrument: string,
    @Body() input: SigningInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => issue(work, instrument, input));
  }

  @Post(':violation/instruments/:instrument/withdraw')
  @ApiOperation({ summary: 'Withdraws an instrument, which ends its clocks.' })
  withdraw(
    @Case() id: string,
    @InstrumentId() instrument: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => withdraw(work, instrument, reason));
  }

  @Post(':violation/steps')
  @ApiOperation({
    summary: 'Records service, an answer, a stage of a hearing, a cost or a payment.',
  })
  record(@Case() id: string, @Body() input: StepInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => recordStep(work, input));
  }

  @Post(':violation/steps/:step/reverse')
  @ApiOperation({ summary: 'Strikes out a step, which stays on the record.' })
  reverse(
    @Case() id: string,
    @Param('step') step: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => strikeStep(work, step, reason));
  }

  @Post(':violation/steps/:step/restore')
  @ApiOperation({ summary: 'Puts back a step that was struck out.' })
  restore(
    @Case() id: string,
    @Param('step') step: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => restoreStep(work, step, reason));
  }
}
