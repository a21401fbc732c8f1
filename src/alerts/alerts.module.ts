import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { AcknowledgeController } from './acknowledge.controller.js';
import { Acknowledgements } from './acknowledgements.js';
import { Alerts } from './alerts.js';
import { Escalation } from './escalation.js';
import { KeypressController } from './keypress.controller.js';
import { OperatorAlarm } from './operator-alarm.js';
import { Pager } from './pager.js';
import { PracticeController } from './practice.controller.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule],
  controllers: [AcknowledgeController, KeypressController, PracticeController],
  providers: [Alerts, Pager, Escalation, Acknowledgements, OperatorAlarm],
  exports: [Alerts, Acknowledgements],
})
export class AlertsModule {}
