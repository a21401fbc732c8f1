import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { HotlineModule } from '../hotline/hotline.module.js';
import { IntakeModule } from '../intake/intake.module.js';
import { PermitsModule } from '../permits/permits.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { BoardController } from './board/board.controller.js';
import { Board } from './board/board.js';
import { EnforcementPagesController } from './enforcement/enforcement.controller.js';
import { NoticeController } from './notice/notice.controller.js';
import { PartyPagesController } from './parties/parties.controller.js';
import { PermitPagesController } from './permits/permits.controller.js';
import { PlannedPageController } from './planned.controller.js';
import { SpillPagesController } from './spills/spills.controller.js';
import { Queue } from './today/queue.js';
import { TodayController } from './today/today.controller.js';

@Module({
  imports: [
    AccountsModule,
    AlertsModule,
    DirectoryModule,
    PartiesModule,
    DutiesModule,
    SpillsModule,
    IntakeModule,
    HotlineModule,
    EnforcementModule,
    PermitsModule,
  ],
  controllers: [
    TodayController,
    BoardController,
    NoticeController,
    SpillPagesController,
    PartyPagesController,
    PlannedPageController,
    EnforcementPagesController,
    PermitPagesController,
  ],
  providers: [Board, Queue],
})
export class DashboardModule {}
