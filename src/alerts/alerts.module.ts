import { Module } from '@nestjs/common';
import { MapsModule } from '../town/maps/maps.module.js';
import { Alerts } from './alerts.service.js';
import { AcknowledgeController } from './answers/acknowledge.controller.js';
import { Acknowledgements } from './answers/acknowledgements.service.js';
import { KeypressController } from './answers/keypress.controller.js';
import { ResponderLinks } from './answers/responder-links.service.js';
import { TextAnswers } from './answers/text-answers.service.js';
import { Drills } from './drills/drills.service.js';
import { DrillSchedule } from './drills/schedule.job.js';
import { Incidents } from './incidents.service.js';
import { ItAlarm } from './it-alarms/it-alarm.service.js';
import { ItContact } from './it-alarms/it-contact.service.js';
import { OutageAlarm } from './outage/outage-alarm.service.js';
import { OutagePager } from './outage/outage-pager.service.js';
import { PracticeController } from './practice/practice.controller.js';
import { AlertSender } from './sending/alert-sender.service.js';
import { AlertWorker } from './sending/alert-worker.js';
import { ContactChanges } from './sending/contact-changes.job.js';
import { PhoneWorker } from './sending/phone-worker.js';
import { SignInCheck } from './it-alarms/sign-in-check.job.js';

const shared = [
  Alerts,
  Incidents,
  Acknowledgements,
  ResponderLinks,
  TextAnswers,
  ItAlarm,
  ItContact,
  Drills,
  OutagePager,
  OutageAlarm,
];
const sending = [AlertSender, AlertWorker, PhoneWorker, ContactChanges];

@Module({
  imports: [MapsModule],
  controllers: [AcknowledgeController, KeypressController, PracticeController],
  providers: [...shared, ...sending, SignInCheck, DrillSchedule],
  exports: shared,
})
export class AlertsModule {}
