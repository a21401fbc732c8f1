import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { MapsModule } from '../../town/maps/maps.module.js';
import { OutageModule } from '../outage/outage.module.js';
import { CallReports } from './calls/call-reports.service.js';
import { CallStore } from './calls/call-store.service.js';
import { CallbacksController } from './calls/callbacks.controller.js';
import { Callbacks } from './calls/callbacks.service.js';
import { DroppedCalls } from './calls/dropped-calls.job.js';
import { DroppedHeldCalls } from './calls/dropped-held-calls.job.js';
import { HeldCalls } from './calls/held-calls.service.js';
import { Interview } from './calls/interview.service.js';
import { ReceiptTexts } from './calls/receipt-texts.service.js';
import { SavedCalls } from './calls/saved-calls.job.js';
import { ScreeningController } from './calls/screening.controller.js';
import { VoiceController } from './calls/voice.controller.js';
import { Lines } from './lines.service.js';
import { PracticeHotlineController } from './practice/practice-hotline.controller.js';
import { ReportLimits } from './report-limits.service.js';
import { HeldTexts } from './texts/held-texts.service.js';
import { MediaFetcher } from './texts/media-fetcher.job.js';
import { ResponderTexts } from './texts/responder-texts.service.js';
import { SmsController } from './texts/sms.controller.js';
import { TextAdditions } from './texts/text-additions.service.js';
import { TextReports } from './texts/text-reports.service.js';
import { Texts } from './texts/texts.service.js';

const calls = [
  Interview,
  CallReports,
  CallStore,
  HeldCalls,
  DroppedHeldCalls,
  SavedCalls,
  ReceiptTexts,
  DroppedCalls,
  Callbacks,
];
const texts = [Texts, HeldTexts, TextReports, TextAdditions, ResponderTexts, MediaFetcher];

@Module({
  imports: [MapsModule, AlertsModule, SpillsModule, OutageModule],
  controllers: [
    VoiceController,
    ScreeningController,
    SmsController,
    CallbacksController,
    PracticeHotlineController,
  ],
  providers: [Lines, ReportLimits, ...calls, ...texts],
  exports: [Callbacks],
})
export class HotlineModule {}
