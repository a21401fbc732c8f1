import { Body, Controller, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { TakesFiles } from '../../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, RESPONDERS, type Staff } from '../../../platform/auth/staff.js';
import { Changes, noteChange } from '../../../platform/ledger/changes.js';
import { ReasonInput } from '../../../platform/web/reason.dto.js';
import { spellVerdict, suggestsSpill } from '../../../spills/entries/sample.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import type { Town } from '../../../town/rulebook/town.js';
import { Authors } from '../../field/authors.service.js';
import { readPhotos, ResultsInput } from '../../field/field.dto.js';
import { OutfallEntries } from '../outfall-entries.service.js';
import { isWet } from '../outfall-status.js';
import { spellScreenedAt } from '../outfall.events.js';
import { FoundOutfall } from '../register/found-outfall.decorator.js';
import { OutfallRegister } from '../register/outfall-register.job.js';
import { outfallPage, type TownOutfall } from '../register/outfall.entity.js';
import { describeEntry } from './screening-cases.service.js';
import {
  InvestigationInput,
  ManholeInput,
  RankInput,
  RoundInput,
  ScreeningInput,
} from './screening.dto.js';
import type { Screening } from './screening.entity.js';
import { Screenings } from './screenings.service.js';

@ApiTags('Outfalls')
@Controller('api/v1/towns/:town')
@Allow(...RESPONDERS)
export class ScreeningsController {
  constructor(
    private readonly register: OutfallRegister,
    private readonly screenings: Screenings,
    private readonly entries: OutfallEntries,
    private readonly authors: Authors,
  ) {}

  @Post('outfalls/:id/screenings')
  @TakesFiles('photos')
  @ApiOperation({ summary: 'Records a screening. Signs of sewage open a case, and page nobody.' })
  async screen(
    @FoundOutfall() place: TownOutfall,
    @Body() input: ScreeningInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    const { photos, photosRefused } = await readPhotos(request);
    const by = await this.authors.spell(input, request, staff);
    const screening = await this.screenings.add(place, input, photos, by);
    const reply = toReply(place, screening, input.alert);
    sayIfChanged(
      `Screened ${spellScreenedAt(reply)}.`,
      reply.outcome.join(' '),
      photosRefused.join(' '),
    );
    return { ...reply, photosRefused };
  }

  @Post('screenings')
  @TakesFiles('photos')
  @ApiOperation({ summary: 'The same, with the outfall named in the body, as a form sends it.' })
  async screenOnRound(
    @ServedTown() town: Town,
    @Body() input: RoundInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    return this.screen(await this.register.find(town, input.outfall), input, request, staff);
  }

  @Post('outfalls/:id/manholes')
  @TakesFiles('photos')
  @ApiOperation({ summary: 'Records what was seen at a manhole above the outfall.' })
  check(
    @FoundOutfall() place: TownOutfall,
    @Body() input: ManholeInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    return this.screen(place, input, request, staff);
  }

  @Post('outfalls/:id/entries/:entry/results')
  @ApiOperation({ summary: "Adds a laboratory's results to a screening, which may open a case." })
  async addResults(
    @FoundOutfall() place: TownOutfall,
    @Param('entry') entry: string,
    @Body() input: ResultsInput,
    @Caller() staff: Staff,
  ) {
    const reply = toReply(place, await this.screenings.addResults(place, entry, input, staff.name));
    sayIfChanged(`Results were added for ${spellScreenedAt(reply)}.`, reply.outcome.join(' '));
    return reply;
  }

  @Post('outfalls/:id/entries/:entry/reverse')
  @ApiOperation({ summary: 'Strikes out a screening, or the end of an investigation.' })
  async reverse(
    @FoundOutfall() place: TownOutfall,
    @Param('entry') entry: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    const struck = await this.entries.mark(place, entry, 'struck', reason, staff);
    if (struck.spill) {
      noteChange(
        `It is struck out. Case ${struck.spill} is not closed by that: close it if nothing is left of it.`,
      );
    }
    return struck;
  }

  @Post('outfalls/:id/entries/:entry/restore')
  @ApiOperation({ summary: 'Puts back what was struck out.' })
  restore(
    @FoundOutfall() place: TownOutfall,
    @Param('entry') entry: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.entries.mark(place, entry, 'restored', reason, staff);
  }

  @Post('outfalls/:id/rank')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: "Ranks an outfall, in place of its layer's rank." })
  rank(@FoundOutfall() place: TownOutfall, @Body() input: RankInput, @Caller() staff: Staff) {
    return this.entries.rank(place, input, staff.name);
  }

  @Post('outfalls/:id/investigations')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: "Records that an outfall's catchment has been investigated." })
  finish(
    @FoundOutfall() place: TownOutfall,
    @Body() input: InvestigationInput,
    @Caller() staff: Staff,
  ) {
    return this.entries.finish(place, input, staff.name);
  }
}

function sayIfChanged(...sentences: string[]): void {
  if (!Changes.current?.isEmpty) noteChange(...sentences.filter(Boolean));
}

function toReply({ town, outfall }: TownOutfall, screening: Screening, isAlerted = false) {
  const { sample, spill, manhole } = screening;
  const outcome = [
    spellVerdict(sample),
    spill && `It is on case ${spill}.`,
    isAlerted && 'The departments are being paged.',
    !isAlerted && (sample.likelySewage || suggestsSpill(sample)) && 'It paged nobody.',
    !isAlerted && suggestsSpill(sample) && 'Oil or chemicals may be a spill: if so, report it now.',
    !manhole && isWet(sample, town.program) && 'It does not count as a dry-weather screening.',
  ].filter((sentence) => typeof sentence === 'string');
  return {
    ...describeEntry(outfall, screening),
    sample,
    spill,
    outcome,
    url: outfallPage(outfall),
  };
}
