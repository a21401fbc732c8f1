import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { AttachmentsModule } from '../attachments/attachments.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { CallReports } from './calls/call-reports.js';
import { CallbacksController } from './calls/callbacks.controller.js';
import { Callbacks } from './calls/callbacks.js';
import { DroppedCalls } from './calls/dropped-calls.js';
import { Interview } from './calls/interview.js';
import { ReceiptTexts } from './calls/receipt-texts.js';
import { VoiceController } from './calls/voice.controller.js';
import { Lines } from './lines.js';
import { PracticeHotlineController } from './practice/practice-hotline.controller.js';
import { MediaFetcher } from './texts/media-fetcher.js';
import { ResponderTexts } from './texts/responder-texts.js';
import { SmsController } from './texts/sms.controller.js';
import { TextReports } from './texts/text-reports.js';
import { Texts } from './texts/texts.js';

const calls = [Interview, CallReports, ReceiptTexts, DroppedCalls, Callbacks];
const texts = [Texts, TextReports, ResponderTexts, MediaFetcher];

@Module({
  imports: [
    LedgerModule,
    OutboxModule,
    AttachmentsModule,
    DirectoryModule,
    AlertsModule,
    SpillsModule,
  ],
  controllers: [VoiceController, SmsController, CallbacksController, PracticeHotlineController],
  providers: [Lines, ...calls, ...texts],
  exports: [Callbacks],
})
export class HotlineModule {}
