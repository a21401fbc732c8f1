import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { MailDecisions } from './filing/decisions.service.js';
import { MailFiling } from './filing/filing.service.js';
import { MailReceipts } from './filing/receipts.service.js';
import { SavedMail } from './filing/saved-mail.service.js';
import { MailboxReader } from './imap/mailbox.job.js';
import { MailStore } from './mail-store.service.js';
import { MailController } from './mail.controller.js';
import { OldMail } from './old-mail.job.js';
import { MailPagesController } from './pages/mail-pages.controller.js';
import { ReplyAddresses } from './reply-addresses.service.js';
import { AlertReplies } from './sorting/alert-replies.service.js';
import { MailAlarms } from './sorting/mail-alarms.service.js';
import { PartyReplies } from './sorting/party-replies.service.js';
import { Sorting } from './sorting/sorting.service.js';

const shared = [MailStore, SavedMail, ReplyAddresses];
const reading = [MailboxReader, Sorting, PartyReplies, AlertReplies, MailAlarms];

@Module({
  imports: [AlertsModule, CasesModule, SpillsModule],
  controllers: [MailController, MailPagesController],
  providers: [...shared, ...reading, MailFiling, MailReceipts, MailDecisions, OldMail],
  exports: shared,
})
export class MailboxModule {}
