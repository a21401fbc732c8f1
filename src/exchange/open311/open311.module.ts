import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { DirectoryModule } from '../../directory/directory.module.js';
import { IntakeModule } from '../../intake/intake.module.js';
import { Clients } from './clients.js';
import { Filing } from './filing.js';
import { Open311Controller } from './open311.controller.js';
import { ServiceRequests } from './service-requests.js';

@Module({
  imports: [AccountsModule, DirectoryModule, IntakeModule],
  controllers: [Open311Controller],
  providers: [Clients, Filing, ServiceRequests],
})
export class Open311Module {}
