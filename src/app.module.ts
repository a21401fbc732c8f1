import { type DynamicModule, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { ContactsModule } from './alerts/contacts/contacts.module.js';
import { ExportsModule } from './exchange/exports/exports.module.js';
import { ImportsModule } from './exchange/imports/imports.module.js';
import { CaseworkModule } from './follow-up/casework/casework.module.js';
import { FirmModule } from './follow-up/firm/firm.module.js';
import { OutfallsModule } from './follow-up/outfalls/outfalls.module.js';
import { OverflowsModule } from './follow-up/overflows/overflows.module.js';
import { PartyPagesModule } from './follow-up/parties/party-pages.module.js';
import { ResponsibleModule } from './follow-up/responsible/responsible.module.js';
import { SearchModule } from './follow-up/search/search.module.js';
import { SitePagesModule } from './follow-up/sites/site-pages.module.js';
import { TodayModule } from './follow-up/today/today.module.js';
import { HotlineModule } from './intake/hotline/hotline.module.js';
import { Open311Module } from './intake/open311/open311.module.js';
import { PoliciesModule } from './intake/policies/policies.module.js';
import { IntakeModule } from './intake/reports/intake.module.js';
import { Lexicon } from './materials/lexicon/lexicon.js';
import { OperationsModule } from './operations/operations.module.js';
import { ActionsModule } from './platform/actions/actions.module.js';
import { AttachmentsModule } from './platform/attachments/attachments.module.js';
import { AuthModule } from './platform/auth/auth.module.js';
import { Clock } from './platform/clock/clock.js';
import { DatabaseWatch } from './platform/database/database-watch.job.js';
import { Database } from './platform/database/database.js';
import { Maintenance } from './platform/database/maintenance.service.js';
import { Events } from './platform/events/events.service.js';
import { JobRunner } from './platform/jobs/job-runner.service.js';
import { LedgerModule } from './platform/ledger/ledger.module.js';
import { Log } from './platform/log/log.js';
import { OutboxModule } from './platform/outbox/outbox.module.js';
import { Settings } from './platform/settings/settings.js';
import { LastRequests } from './platform/web/last-requests.service.js';
import { RateLimits } from './platform/web/rate-limits.service.js';
import { AnnualModule } from './records/annual-report/annual.module.js';
import { DigestModule } from './records/digest/digest.module.js';
import { EvidenceModule } from './records/evidence/evidence.module.js';
import { BoardModule } from './spills/board/board.module.js';
import { AccountsModule } from './town/accounts/accounts.module.js';
import { DetailsModule } from './town/details/details.module.js';
import { DirectoryModule } from './town/directory/directory.module.js';
import { Rulebook } from './town/rulebook/rulebook.js';
import { SitesModule } from './town/sites/sites.module.js';

/** What every part of the service stands on. Whoever opens it closes its database. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  rulebook: Rulebook;
  lexicon: Lexicon;
  database: Database;
}

/** Global, since nearly every module needs them. */
const SHARED = [AuthModule, LedgerModule, OutboxModule, AttachmentsModule, DirectoryModule];

@Module({
  imports: [
    ...SHARED,
    ActionsModule,
    AccountsModule,
    DetailsModule,
    IntakeModule,
    HotlineModule,
    Open311Module,
    PoliciesModule,
    ContactsModule,
    BoardModule,
    TodayModule,
    SearchModule,
    PartyPagesModule,
    CaseworkModule,
    OutfallsModule,
    OverflowsModule,
    SitesModule,
    SitePagesModule,
    ResponsibleModule,
    FirmModule,
    EvidenceModule,
    DigestModule,
    AnnualModule,
    ImportsModule,
    ExportsModule,
    OperationsModule,
  ],
  providers: [Maintenance, LastRequests],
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
      DatabaseWatch,
      RateLimits,
      Events,
    ];
    return {
      module: AppModule,
      global: true,
      imports: [DiscoveryModule, ...(timers ? [ScheduleModule.forRoot()] : [])],
      providers: [...shared, ...(timers ? [JobRunner] : [])],
      exports: shared,
    };
  }
}
