import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { ContactsLoader } from './contacts-loader.js';
import { Directory } from './directory.js';

@Module({
  imports: [LedgerModule, OutboxModule],
  providers: [Directory, ContactsLoader],
  exports: [Directory],
})
export class DirectoryModule {}
