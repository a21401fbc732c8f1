import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../accounts/access.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../accounts/staff.js';
import { Parties } from '../directory/parties/parties.js';
import { PrivateLinks } from '../directory/parties/private-links.js';
import { dutyStatus } from '../duties/duty.entity.js';
import { Violations } from '../enforcement/violations.js';
import { PacketQuery, Packets } from '../evidence/packet/packets.js';
import { ReasonInput } from '../spills/casework/closing.js';
import { Text } from '../web/fields.js';
import { pdfDownload } from '../web/pdf-download.js';
import { Refusal } from '../web/refusal.js';
import { paperOf } from './papers.js';
import { ApplicationInput, Permits, SiteInput } from './permits.js';
import type { Project } from './project.js';
import { checkStandards } from './standards/check.js';
import { Figures } from './standards/figures.js';
import { nextSteps } from './steps/order.js';
import { PermitStepInput, record, reverse } from './steps/recording.js';

class BreachInput {
  @Text({ description: 'The key of a missed duty. A notice of violation is then drafted.' })
  duty?: string;
  @Text() description?: string;
}

const Reference = () => Param('permit');

@ApiTags('Permits')
@Controller('api/v1/permits')
@Allow(...CASEWORKERS)
export class PermitsController {
  constructor(
    private readonly permits: Permits,
    private readonly parties: Parties,
    private readonly links: PrivateLinks,
    private readonly violations: Violations,
    private readonly packets: Packets,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Applications and permits, newest first.' })
  async list(@Caller() staff: Staff) {
    return { permits: (await this.permits.list(staff)).map(summaryOf) };
  }

  @Post()
  @ApiOperation({ summary: 'Records an application, and starts its clocks.' })
  file(@Body() input: ApplicationInput, @Caller() staff: Staff) {
    return this.permits.file(input, staff);
  }

  @Get(':permit')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'A permit, with its checklist, standards, steps and clocks.' })
  async show(@Reference() id: string, @Caller() staff: Staff) {
    const project = await this.permits.read(id, staff);
    const { rules, permit, now } = project;
    return {
      ...summaryOf(project),
      checklist: project.checklist.map(({ step, ...content }) => ({
        ...content,
        status: step?.kind.split('.')[1] ?? 'missing',
      })),
      standards:
        rules.standards && permit.figures ? checkStandards(rules.standards, permit.figures) : [],
      steps: project.allSteps.map((step) => ({ ...step, paper: undefined })),
      nextSteps: nextSteps(project),
      duties: project.duties.map((duty) => {
        const { key, clock, dueDate, working, rule } = duty;
        return {
          key,
          clock,
          dueDate,
          working,
          title: rule.title,
          cite: rule.cite,
          status: dutyStatus(duty, now),
        };
      }),
    };
  }

  @Post(':permit')
  @ApiOperation({ summary: "Replaces the site's details." })
  amend(@Reference() id: string, @Body() input: SiteInput, @Caller() staff: Staff) {
    return this.permits.work(id, staff, (work) => this.permits.amend(work, input));
  }

  @Post(':permit/figures')
  @ApiOperation({ summary: "Replaces the engineer's stated figures." })
  state(@Reference() id: string, @Body() figures: Figures, @Caller() staff: Staff) {
    return this.permits.work(id, staff, (work) => this.permits.state(work, figures));
  }

  @Post(':permit/steps')
  @ApiOperation({ summary: 'Records a step. One out of order is refused with its section.' })
  step(@Reference() id: string, @Body() input: PermitStepInput, @Caller() staff: Staff) {
    return this.permits.work(id, staff, async (work) => {
      if (input.partyId)
        await this.parties.find(input.partyId, { towns: [work.file.town] }, work.file.manager);
      return record(work, input);
    });
  }

  @Post(':permit/steps/:step/reverse')
  @ApiOperation({ summary: 'Reverses a mistaken step, which stays on the record.' })
  reverse(
    @Reference() id: string,
    @Param('step') step: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.permits.work(id, staff, (work) => reverse(work, step, reason));
  }

  @Get(':permit/steps/:step/pdf')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'The permit or the certificate that a step issued.' })
  async pdf(@Reference() id: string, @Param('step') stepId: string, @Caller() staff: Staff) {
    const step = (await this.permits.read(id, staff)).allSteps.find((it) => it.id === stepId);
    const paper = step && paperOf(step);
    if (!paper) throw Refusal.notFound('That step issued no paper.');
    return pdfDownload(paper);
  }

  @Post(':permit/link')
  @ApiOperation({ summary: "Replaces the permittee's private link." })
  relink(@Reference() id: string, @Caller() staff: Staff) {
    return this.permits.work(id, staff, async ({ file, project, by }) => {
      await this.links.revoke(file, by);
      await this.links.issue(file, { partyId: project.permittee.id });
    });
  }

  @Post(':permit/enforcement')
  @ApiOperation({ summary: 'Opens an enforcement case for a breach.' })
  async breach(
    @Reference() id: string,
    @Body() { duty, description }: BreachInput,
    @Caller() staff: Staff,
  ) {
    const { permit, permittee, town } = await this.permits.read(id, staff);
    const grounds = {
      ...{ arisesFrom: id, practice: permit.practice, property: permit.address },
      violatorIds: [permittee.id],
      ...(await this.violations.missed(id, duty)),
    };
    return this.violations.open(
      town,
      { description, violatorIds: [] },
      grounds,
      staff,
      duty !== undefined,
    );
  }

  @Get(':permit/evidence')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: "A permit's evidence packet, with the papers issued." })
  async evidence(
    @Reference() id: string,
    @Query() { redacted = false }: PacketQuery,
    @Caller() staff: Staff,
  ) {
    const { permit, allSteps } = await this.permits.read(id, staff);
    const letters = allSteps.flatMap((step) => {
      const paper = paperOf(step);
      return paper ? { name: step.kind.replace('.', '-'), paper } : [];
    });
    const subject = {
      id,
      kind: 'permit',
      town: permit.town,
      practice: permit.practice,
      linked: [],
      letters,
    };
    return this.packets.download(subject, staff, redacted);
  }
}

function summaryOf(project: Project) {
  const { permit, permittee, expiresOn, suretyCents } = project;
  return {
    ...permit,
    permitteeId: permittee.id,
    status: project.statusOn(),
    expiresOn,
    suretyCents,
  };
}
