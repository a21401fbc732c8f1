import { Module } from '@nestjs/common';
import { AttachmentsModule } from '../attachments/attachments.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { Alerts } from './alerts.js';
import { AcknowledgeController } from './answers/acknowledge.controller.js';
import { Acknowledgements } from './answers/acknowledgements.js';
import { KeypressController } from './answers/keypress.controller.js';
import { TextAnswers } from './answers/text-answers.js';
import { Drills } from './drills/drills.js';
import { DrillSchedule } from './drills/schedule.js';
import { Escalation } from './escalation.js';
import { LadderTimers } from './ladder-timers.js';
import { OperatorAlarm } from './operator-alarm.js';
import { Operator } from './operator.js';
import { Pager } from './pager.js';
import { PracticeController } from './practice/practice.controller.js';
import { StandDown } from './stand-down.js';
import { Updates } from './updates.js';

const shared = [Alerts, Updates, Acknowledgements, TextAnswers, OperatorAlarm, Drills, StandDown];

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, AttachmentsModule],
  controllers: [AcknowledgeController, KeypressController, PracticeController],
  providers: [...shared, Pager, Escalation, LadderTimers, Operator, DrillSchedule],
  exports: shared,
})
export class AlertsModule {}
