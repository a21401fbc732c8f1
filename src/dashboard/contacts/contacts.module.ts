import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { DirectoryModule } from '../../directory/directory.module.js';
import { ContactsPagesController } from './pages.controller.js';
import { PeopleController } from './people.controller.js';
import { RosterController } from './roster.controller.js';
import { Sheets } from './sheet.js';

@Module({
  imports: [DirectoryModule, AlertsModule],
  controllers: [ContactsPagesController, RosterController, PeopleController],
  providers: [Sheets],
})
export class ContactsModule {}
