import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { ContactsLoader } from './contacts-loader.js';
import { Coverage } from './coverage.js';
import { Directory } from './directory.js';
import { Drains } from './drains/drains.js';
import { ContactsEditor } from './editor.js';
import { Reachability } from './reachability.js';

@Module({
  imports: [LedgerModule, OutboxModule],
  providers: [Directory, ContactsLoader, ContactsEditor, Coverage, Reachability, Drains],
  exports: [Directory, ContactsEditor, Coverage, Reachability, Drains],
})
export class DirectoryModule {}
