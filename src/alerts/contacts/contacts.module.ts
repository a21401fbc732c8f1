import { Module } from '@nestjs/common';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { OutboxModule } from '../../platform/outbox/outbox.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { AlertsModule } from '../alerts.module.js';
import { ContactsPagesController } from './contact-pages.controller.js';
import { ContactViews } from './contact-views.service.js';
import { ContactsEditor } from './contacts-editor.service.js';
import { PeopleController } from './people.controller.js';
import { RosterController } from './roster.controller.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, AlertsModule],
  controllers: [ContactsPagesController, RosterController, PeopleController],
  providers: [ContactsEditor, ContactViews],
})
export class ContactsModule {}
