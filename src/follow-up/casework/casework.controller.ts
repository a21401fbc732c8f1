import { Body, Controller, Get, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import type { StrikeChange } from '../../cases/strikes/strikes.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, RESPONDERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { noteChange } from '../../platform/ledger/changes.js';
import { isFromForm } from '../../platform/web/forms/form-submission.js';
import { ReasonInput } from '../../platform/web/reason.dto.js';
import { spellVerdict } from '../../spills/entries/sample.js';
import { LinkInput, SpillLinks } from '../../spills/linking/spill-links.service.js';
import { SpillCases } from '../../spills/spill-cases.service.js';
import { Authors } from '../field/authors.service.js';
import { readPhotos, ResultsInput } from '../field/field.dto.js';
import { assign, AssignmentInput } from './assignment.js';
import { Closing, ClosingInput } from './closing.service.js';
import { factPage } from './corrections/correctable.js';
import { CorrectionInput, Corrections } from './corrections/corrections.service.js';
import { milderPage } from './corrections/milder.controller.js';
import { enterDate, EnteredDateInput } from './entered-dates.js';
import { Entries, EntryInput } from './entries/entries.service.js';
import { markEntry } from './entries/striking.js';
import { FindingInput, Findings, RemovalInput } from './findings/findings.service.js';
import { Flow } from './findings/flow.service.js';
import { NamingInput, PartyNoticeInput, Responsibility } from './party/responsibility.service.js';

const Reference = () => Param('reference');

@ApiTags('Casework')
@Controller('api/v1/spills/:reference')
@Allow(...CASEWORKERS)
export class CaseworkController {
  constructor(
    private readonly cases: SpillCases,
    private readonly entries: Entries,
    private readonly corrections: Corrections,
    private readonly responsibility: Responsibility,
    private readonly findings: Findings,
    private readonly flow: Flow,
    private readonly links: SpillLinks,
    private readonly closing: Closing,
    private readonly authors: Authors,
  ) {}

  @Post('assignment')
  @ApiOperation({ summary: 'Assigns the spill to a member of staff.' })
  assign(@Reference() id: string, @Body() input: AssignmentInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => assign(work, input));
  }

  @Post('entries')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Adds a note, site visit, sample, cleanup or cost.' })
  @TakesFiles('photos')
  async addEntry(
    @Reference() id: string,
    @Body() input: EntryInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    const { photos, photosRefused } = await readPhotos(request);
    const author = { ...staff, name: await this.authors.spell(input, request, staff) };
    const entry = await this.cases.work(id, author, (work) =>
      this.entries.add(work, input, photos),
    );
    if (photosRefused.length > 0) noteChange('The entry was kept.', ...photosRefused);
    const outcome = [(entry.sample && spellVerdict(entry.sample)) ?? []].flat();
    return Object.assign({ outcome, photosRefused }, entry);
  }

  @Post('entries/:entry/results')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: "Adds a laboratory's results to a sample." })
  addResults(
    @Reference() id: string,
    @Param('entry') entry: string,
    @Body() input: ResultsInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => this.entries.addResults(work, entry, input));
  }

  @Post('entries/:entry/reverse')
  @Allow(...RESPONDERS)
  @ApiOperation({
    summary: 'Strikes out an entry, file, call or confirmation by its id, or the `finding`.',
  })
  reverse(
    @Reference() id: string,
    @Param('entry') entry: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.mark(id, entry, 'struck', reason, staff);
  }

  @Post('entries/:entry/restore')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Puts back what was struck out.' })
  restore(
    @Reference() id: string,
    @Param('entry') entry: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.mark(id, entry, 'restored', reason, staff);
  }

  @Get('entries')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'All that can be struck out, on the spill and its linked reports.' })
  async listEntries(@Reference() id: string, @Caller() staff: Staff) {
    return { entries: await this.entries.list(await this.cases.find(id, staff)) };
  }

  @Post('corrections')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Corrects one fact. Raising the class pages at once.' })
  async correct(@Reference() id: string, @Body() input: CorrectionInput, @Caller() staff: Staff) {
    const milder = await this.cases.work(id, staff, (work) =>
      this.corrections.correct(work, input),
    );
    return milder
      ? { suggestedClassification: milder, page: milderPage(id) }
      : { page: factPage(id, input.fact) };
  }

  @Post('party')
  @ApiOperation({ summary: 'Names or confirms the responsible party, which starts their duties.' })
  nameParty(@Reference() id: string, @Body() input: NamingInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.responsibility.name(work, input, staff));
  }

  @Post('notices')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: "Logs the responsible person's own notice of this spill." })
  logNotice(@Reference() id: string, @Body() input: PartyNoticeInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.responsibility.takeNotice(work, input));
  }

  @Post('dates')
  @ApiOperation({ summary: "Enters the date that one of the town's clocks counts from." })
  enterDate(@Reference() id: string, @Body() input: EnteredDateInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => enterDate(work, input));
  }

  @Post('link')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Marks another spill as a report of this one.' })
  link(@Reference() id: string, @Body() input: LinkInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, async (work) => {
      await this.links.link(work, input);
      await this.flow.followRemoval(work);
    });
  }

  @Post('unlink')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Undoes a link.' })
  async unlink(@Reference() id: string, @Body() input: LinkInput, @Caller() staff: Staff) {
    const isMilder = await this.cases.work(id, staff, async (work) => {
      const wasLowered = await this.links.unlink(work, input);
      for (const side of [work, await work.alongside(input.other)])
        await this.flow.followRemoval(side);
      return wasLowered;
    });
    return isMilder ? { page: milderPage(id) } : {};
  }

  @Post('finding')
  @ApiOperation({ summary: 'Records the finding, in place of any earlier one.' })
  find(
    @Reference() id: string,
    @Body() input: FindingInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    // A browser leaves out a box that is not checked.
    if (isFromForm(request)) input.sewerOverflow ??= false;
    return this.cases.work(id, staff, (work) => this.findings.record(work, input));
  }

  @Post('removal')
  @ApiOperation({ summary: 'Records that an illicit discharge was removed, or given a schedule.' })
  remove(@Reference() id: string, @Body() input: RemovalInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.findings.recordRemoval(work, input));
  }

  @Post('close')
  @ApiOperation({ summary: 'Closes the spill, and tells the reporters who asked.' })
  close(@Reference() id: string, @Body() input: ClosingInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.closing.close(work, input));
  }

  @Post('reopen')
  @ApiOperation({ summary: 'Reopens a closed spill.' })
  reopen(@Reference() id: string, @Body() input: ReasonInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.closing.reopen(work, input));
  }

  private mark(id: string, entry: string, change: StrikeChange, reason: string, staff: Staff) {
    return this.cases.work(id, staff, async (work) => {
      await markEntry(work, entry, change, reason, staff);
      if (entry === 'finding') await this.flow.followRemoval(work);
    });
  }
}
