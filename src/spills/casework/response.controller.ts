import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { IsNull } from 'typeorm';
import { Allow, Caller } from '../../accounts/access.js';
import { RESPONDERS, type Staff } from '../../accounts/staff.js';
import { Alert } from '../../alerts/alert.entity.js';
import { Alerts } from '../../alerts/alerts.js';
import { Acknowledgements } from '../../alerts/answers/acknowledgements.js';
import { StandDown } from '../../alerts/stand-down.js';
import { outOfOrder } from '../../web/conflict.js';
import { OneOf, RequiredText, Text } from '../../web/fields.js';
import { ReasonInput } from '../../web/reason-input.js';
import { Refusal } from '../../web/refusal.js';
import { Cases } from './cases.js';

class BoardAnswer {
  @RequiredText('Name the department.') agency!: string;
  @OneOf(['board', 'radio'], { default: 'board' }) via?: 'board' | 'radio';
  @Text({ description: 'Who was reached by radio.' }) reached?: string;
  @Text({ description: 'The alert that was on the screen.' }) alert?: string;
}

class StandDownInput extends ReasonInput {
  @Text({ description: 'One of the alerts that were on the screen.' }) alert?: string;
}

const NEWER_NEWS = 'There is newer news of this spill. Read it, then try again.';

@ApiTags('Dispatch')
@Controller('api/v1/spills/:reference')
@Allow(...RESPONDERS)
export class ResponseController {
  constructor(
    private readonly cases: Cases,
    private readonly alerts: Alerts,
    private readonly acknowledgements: Acknowledgements,
    private readonly standDown: StandDown,
  ) {}

  @Post('acknowledgements')
  @ApiOperation({
    summary: 'Acknowledges for one department, or logs that it was reached by radio.',
  })
  async acknowledge(
    @Param('reference') id: string,
    @Body() input: BoardAnswer,
    @Caller() staff: Staff,
  ) {
    const { agency, via = 'board', reached } = input;
    const { town } = await this.cases.find(id, staff);
    const { alert } =
      (await this.alerts.progressOf(id, town)).find((p) => p.alert.agency === agency) ?? {};
    if (!alert) throw Refusal.ofField('agency', 'That department was not alerted.');
    if (input.alert && input.alert !== alert.id) {
      throw outOfOrder(NEWER_NEWS);
    }
    if (via === 'radio' && !reached) throw Refusal.ofField('reached', 'Say who you reached.');
    const by = via === 'radio' ? `${reached ?? ''} (logged by ${staff.name})` : staff.name;
    const { acknowledgedAt, acknowledgedBy } = await this.acknowledgements.acknowledge(
      alert,
      by,
      via,
    );
    return { agency, acknowledgedAt, acknowledgedBy };
  }

  @Post('stand-down')
  @ApiOperation({ summary: "Stops every department's ladder, and tells them so." })
  stand(
    @Param('reference') id: string,
    @Body() { reason, alert }: StandDownInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, async ({ file, spill, change }) => {
      if (spill.stoodDownAt) return;
      const current = await file.manager.findBy(Alert, { caseId: id, endedAt: IsNull() });
      if (alert && !current.some((it) => it.id === alert)) throw outOfOrder(NEWER_NEWS);
      await change({ stoodDownAt: file.now });
      await this.standDown.order(file, staff.name, reason);
    });
  }
}
