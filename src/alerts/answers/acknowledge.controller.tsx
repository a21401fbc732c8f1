import { Body, Controller, Get, HttpCode, Param, Post, Req, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '../../accounts/access.js';
import { Attachments } from '../../attachments/attachments.js';
import { Database } from '../../database/database.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Settings } from '../../settings/settings.js';
import { Text } from '../../web/fields.js';
import { Refusal } from '../../web/refusal.js';
import { seeOther } from '../../web/reply.js';
import { AcknowledgePage } from './acknowledge.page.js';
import { Acknowledgements } from './acknowledgements.js';
import { acknowledgePath, Alert } from '../alert.entity.js';
import { Alerts } from '../alerts.js';
import { DrillPage } from '../drills/drill.page.js';

class Acknowledgement {
  @Text({ description: 'The person who answered for the department.' }) by?: string;
}

@ApiTags('Alerts')
@Controller(acknowledgePath(':token'))
@Public()
export class AcknowledgeController {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly alerts: Alerts,
    private readonly acknowledgements: Acknowledgements,
    private readonly attachments: Attachments,
    private readonly settings: Settings,
  ) {}

  // Mail scanners and message previews open links, so only the button acknowledges.
  @Get()
  @ApiOperation({ summary: 'Shows the alert and a button. Changes nothing.' })
  async show(@Param('token') token: string) {
    const linked = await this.find(token);
    const town = this.rulebook.get(linked.town);
    if (linked.drill) return <DrillPage alert={linked} town={town} />;

    const departments = await this.alerts.progressOf(linked.caseId, town.id);
    // An old link shows the department's newest alert, which may still want an answer.
    const alert = departments.find(({ alert }) => alert.agency === linked.agency)?.alert ?? linked;
    const attachments = await this.attachments.of(alert.caseId);
    return <AcknowledgePage {...{ alert, town, departments, attachments }} />;
  }

  @Post()
  @HttpCode(200)
  @ApiOperation({ summary: "Acknowledges for one department, at its alert's `acknowledgeUrl`." })
  async acknowledge(
    @Param('token') token: string,
    @Body() { by }: Acknowledgement,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    const via = request.is('urlencoded') ? 'link' : 'system';
    const alert = await this.acknowledgements.acknowledge(await this.find(token), by, via);
    if (via === 'link') return seeOther(response, acknowledgePath(token));
    const { caseId: reference, agency, acknowledgedAt, acknowledgedBy } = alert;
    const newer = await this.acknowledgements.openSuccessorOf(alert.id);
    const newerAcknowledgeUrl = newer && this.settings.link(acknowledgePath(newer.token));
    const answer = { status: 'acknowledged', acknowledgedAt, acknowledgedBy };
    return { reference, agency, ...answer, newerAcknowledgeUrl };
  }

  private async find(token: string): Promise<Alert> {
    const alert = await this.database.manager.findOneBy(Alert, { token });
    if (!alert) throw Refusal.notFound('No alert has this link. Check that it was copied whole.');
    return alert;
  }
}
