import { Module } from '@nestjs/common';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { OutboxModule } from '../../platform/outbox/outbox.module.js';
import { ContactsLoader } from './contacts-loader.service.js';
import { Coverage } from './coverage.service.js';
import { Directory } from './directory.service.js';
import { Reachability } from './reachability.service.js';

@Module({
  imports: [LedgerModule, OutboxModule],
  providers: [Directory, ContactsLoader, Coverage, Reachability],
  exports: [Directory, Coverage, Reachability],
})
export class DirectoryModule {}
