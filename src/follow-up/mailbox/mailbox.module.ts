import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { AlertReplies } from './alert-replies.service.js';
import { MailDecisions } from './decisions.service.js';
import { MailFiling } from './filing.service.js';
import { MailboxReader } from './imap/mailbox.job.js';
import { MailAlarms } from './mail-alarms.service.js';
import { MailStore } from './mail-store.service.js';
import { MailController } from './mail.controller.js';
import { OldMail } from './old-mail.job.js';
import { MailPagesController } from './pages/mail-pages.controller.js';
import { PartyReplies } from './party-replies.service.js';
import { MailReceipts } from './receipts.service.js';
import { ReplyAddresses } from './reply-addresses.service.js';
import { SavedMail } from './saved-mail.service.js';
import { Sorting } from './sorting.service.js';

const shared = [MailStore, SavedMail, ReplyAddresses];
const reading = [MailboxReader, Sorting, PartyReplies, AlertReplies, MailAlarms];

@Module({
  imports: [AlertsModule, CasesModule, SpillsModule],
  controllers: [MailController, MailPagesController],
  providers: [...shared, ...reading, MailFiling, MailReceipts, MailDecisions, OldMail],
  exports: shared,
})
export class MailboxModule {}
