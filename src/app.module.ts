import { type DynamicModule, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { AccountsModule } from './accounts/accounts.module.js';
import { Clock } from './clock/clock.js';
import { AnnualModule } from './dashboard/annual/annual.module.js';
import { StaffAccountsModule } from './dashboard/accounts/staff-accounts.module.js';
import { ContactsModule } from './dashboard/contacts/contacts.module.js';
import { DashboardModule } from './dashboard/dashboard.module.js';
import { DigestModule } from './dashboard/digest/digest.module.js';
import { LayerPagesModule } from './dashboard/layers/layer-pages.module.js';
import { RecordsModule } from './dashboard/records/records.module.js';
import { ImportsModule } from './dashboard/imports/imports.module.js';
import { Database } from './database/database.js';
import { Upkeep } from './database/upkeep.js';
import { Events } from './events/events.js';
import { EvidenceModule } from './evidence/evidence.module.js';
import { ExportsModule } from './exchange/exports/exports.module.js';
import { Open311Module } from './exchange/open311/open311.module.js';
import { HotlineModule } from './hotline/hotline.module.js';
import { IntakeModule } from './intake/intake.module.js';
import { Log } from './log/log.js';
import { Lexicon } from './materials/lexicon.js';
import { OperationsModule } from './operations/operations.module.js';
import { ResponsibleModule } from './responsible/responsible.module.js';
import { Rulebook } from './rulebook/rulebook.js';
import { Settings } from './settings/settings.js';
import { LastRequests } from './web/last-requests.js';
import { RateLimits } from './web/rate-limits.js';

/** What every part of the service stands on. Whoever opens it closes its database. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  rulebook: Rulebook;
  lexicon: Lexicon;
  database: Database;
}

@Module({
  imports: [
    AccountsModule,
    StaffAccountsModule,
    IntakeModule,
    HotlineModule,
    OperationsModule,
    ResponsibleModule,
    DashboardModule,
    ContactsModule,
    AnnualModule,
    Open311Module,
    ImportsModule,
    LayerPagesModule,
    ExportsModule,
    RecordsModule,
    EvidenceModule,
    DigestModule,
  ],
  providers: [Upkeep, LastRequests],
})
export class AppModule {
  /** A command that runs once leaves the timers off. */
  static on(platform: Platform, { timers }: { timers: boolean }): DynamicModule {
    const shared = [
      { provide: Settings, useValue: platform.settings },
      { provide: Clock, useValue: platform.clock },
      { provide: Log, useValue: platform.log },
      { provide: Rulebook, useValue: platform.rulebook },
      { provide: Lexicon, useValue: platform.lexicon },
      { provide: Database, useValue: platform.database },
      RateLimits,
      Events,
    ];
    return {
      module: AppModule,
      global: true,
      imports: [DiscoveryModule, ...(timers ? [ScheduleModule.forRoot()] : [])],
      providers: shared,
      exports: shared,
    };
  }
}
