import { Module } from '@nestjs/common';
import { IntakeModule } from '../reports/intake.module.js';
import { Clients } from './clients.service.js';
import { Filing } from './filing.service.js';
import { Open311Controller } from './open311.controller.js';
import { ServiceRequests } from './service-requests.service.js';

@Module({
  imports: [IntakeModule],
  controllers: [Open311Controller],
  providers: [Clients, Filing, ServiceRequests],
})
export class Open311Module {}
