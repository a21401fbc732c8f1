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
import { Incidents } from './incidents.js';
import { OperatorAlarm } from './operator-alarm.js';
import { Operator } from './operator.js';
import { PracticeController } from './practice/practice.controller.js';
import { AlertSender } from './sending/alert-sender.js';
import { AlertWorker } from './sending/alert-worker.js';
import { ContactChanges } from './sending/contact-changes.js';
import { PhoneWorker } from './sending/phone-worker.js';

const shared = [Alerts, Incidents, Acknowledgements, TextAnswers, OperatorAlarm, Drills];
const sending = [AlertSender, AlertWorker, PhoneWorker, ContactChanges];

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, AttachmentsModule],
  controllers: [AcknowledgeController, KeypressController, PracticeController],
  providers: [...shared, ...sending, Operator, DrillSchedule],
  exports: shared,
})
export class AlertsModule {}
