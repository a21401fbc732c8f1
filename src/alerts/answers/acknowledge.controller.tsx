import { Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { MaxLength } from 'class-validator';
import type { Response } from 'express';
import { Repeatable } from '../../platform/actions/action.interceptor.js';
import { Attachments } from '../../platform/attachments/attachments.service.js';
import { Public } from '../../platform/auth/access.guard.js';
import { Clock } from '../../platform/clock/clock.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { Settings } from '../../platform/settings/settings.js';
import { OneOf, Text } from '../../platform/web/fields.js';
import { FormSubmission, seeOther } from '../../platform/web/forms/form-submission.js';
import { readInput } from '../../platform/web/input.js';
import { Directory } from '../../town/directory/directory.service.js';
import { sendPicture } from '../../town/maps/drawing/send-picture.js';
import { drawSpill } from '../../town/maps/drawing/spill-map.js';
import { SpillMapQuery } from '../../town/maps/maps.dto.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { needsAnswer } from '../alert.entity.js';
import { DrillPage } from '../drills/drill.page.js';
import { Incidents } from '../incidents.service.js';
import { catchUp } from '../rules/advance.js';
import { findAlert } from '../rules/state.js';
import { type Response as Responding, RESPONSES } from './acknowledgement.entity.js';
import { Acknowledgements, LONGEST_NOTE } from './acknowledgements.service.js';
import { acknowledgePath } from './link.js';
import { ResponderPage } from './responder.page.js';
import { noSuchLink, requireHolder, ResponderLinks } from './responder-links.service.js';
import { summarizeDownstream } from '../downstream/progress.js';
import { Events } from '../../platform/events/events.service.js';
import { SpillSitesSought } from '../../town/sites/known-sites.job.js';
import { SafetySheets } from '../../town/sites/safety-sheets.service.js';

class AnswerInput {
  @Text({ description: 'The person who answered for the department.' }) by?: string;
  @OneOf(RESPONSES) response?: Responding;
  @Text({ description: 'Dispatch and the other departments see it. It pages nobody.' })
  @MaxLength(LONGEST_NOTE, { message: `A note may have ${LONGEST_NOTE} characters.` })
  note?: string;
}

@ApiTags('Alerts')
@Controller(acknowledgePath(':token'))
@Public()
export class AcknowledgeController {
  constructor(
    private readonly links: ResponderLinks,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly directory: Directory,
    private readonly incidents: Incidents,
    private readonly acknowledgements: Acknowledgements,
    private readonly attachments: Attachments,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly maps: TownMaps,
    private readonly events: Events,
    private readonly sheets: SafetySheets,
  ) {}

  // Mail scanners and message previews open links, so only the button acknowledges.
  @Get()
  @ApiOperation({ summary: 'Shows the spill as it is now, and a button. Changes nothing.' })
  async show(@Param('token') token: string) {
    const { link, rows, town, roster } = await this.open(token);
    const alert = findAlert(rows, link);
    const action = acknowledgePath(link.token, rows.incident.urgentRevision);
    if (rows.incident.drillEndsAt) return <DrillPage {...{ alert, town, action }} />;
    const attachments = (await this.attachments.of(link.caseId)).filter((it) => !it.withdrawnAt);
    const responses = await this.acknowledgements.responsesTo([link.caseId]);
    const mapPath = `${acknowledgePath(link.token)}/map.svg`;
    const downstream = summarizeDownstream(rows, roster);
    return (
      <ResponderPage
        downstream={downstream}
        sites={await this.findSites(link.caseId)}
        sheetsAt={`${acknowledgePath(link.token)}/sheets`}
        {...{ rows, alert, town, action, mapPath, attachments, responses }}
      />
    );
  }

  // The position is the spill's own, whatever the address says, so a link shows no other place.
  @Get('map.svg')
  @ApiExcludeEndpoint()
  async map(@Param('token') token: string, @Query() { view }: SpillMapQuery) {
    const { rows, town } = await this.open(token);
    const { latitude, longitude, placement } = rows.incident.content;
    if (latitude === null || longitude === null) throw new NotFoundError('It has no position.');
    const map = this.maps.require(town.id);
    const spot = { latitude, longitude, precision: placement?.precision };
    return sendPicture('private', () => drawSpill(map, spot, view ?? 'scene'));
  }

  @Get('sheets/:sheet')
  @ApiExcludeEndpoint()
  async sheet(@Param('token') token: string, @Param('sheet') id: string) {
    const { link } = await this.open(token);
    const sites = (await this.findSites(link.caseId)).map(({ site }) => site.id);
    return this.sheets.open(id, sites);
  }

  // Saying the same again changes nothing, and a key left by a try that was cut off must not refuse it.
  @Post()
  @Repeatable()
  @HttpCode(200)
  @ApiOperation({ summary: "Acknowledges for one department, at its alert's `acknowledgeUrl`." })
  @ApiBody({ type: AnswerInput })
  async acknowledge(@Param('token') token: string, @Res({ passthrough: true }) response: Response) {
    const request = response.req;
    const via = request.is('urlencoded') ? 'link' : 'system';
    // The page's own script asks for JSON, and shows a refusal itself.
    if (via === 'link' && request.accepts('json', 'html') === 'html') FormSubmission.open(response);
    const input = readInput(AnswerInput, request.body ?? {});
    const link = await this.links.find(token);
    const answered = await this.ledger.withCase(link.caseId, (file) =>
      this.incidents.change(file, async (state) => {
        const { incident } = state;
        if (link.revision > incident.urgentRevision) throw noSuchLink();
        const holder = requireHolder(state, link);
        const alert = findAlert(state, link);
        const { by = holder?.name, response, note } = input;
        await this.acknowledgements.record(state, alert, {
          revision: link.revision,
          by,
          via,
          response,
          note,
        });
        return { alert, incident };
      }),
    );
    if (!answered) throw noSuchLink();
    if (via === 'link') return seeOther(response, acknowledgePath(token));

    const { alert, incident } = answered;
    const { caseId: reference, agency, acknowledgedAt, acknowledgedBy } = alert;
    const newer = needsAnswer(alert) ? acknowledgePath(link.token, incident.urgentRevision) : null;
    return {
      reference,
      agency,
      status: 'acknowledged',
      acknowledgedAt,
      acknowledgedBy,
      newerAcknowledgeUrl: newer && this.settings.link(newer),
    };
  }

  private async findSites(reference: string) {
    return (await this.events.publish(new SpillSitesSought(reference))).matches;
  }

  private async open(token: string) {
    const link = await this.links.find(token);
    const rows = (await this.incidents.read([link.caseId])).get(link.caseId);
    if (!rows) throw noSuchLink();
    const town = this.rulebook.get(rows.incident.town);
    const roster = await this.directory.findRoster(town.id);
    // The contacts may have changed since the incident was last written.
    catchUp({ ...rows, town, roster, now: this.clock.now(), alarms: [], record: () => undefined });
    requireHolder(rows, link);
    return { link, rows, town, roster };
  }
}
