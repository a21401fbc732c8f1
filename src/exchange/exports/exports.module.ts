import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { EnforcementModule } from '../../follow-up/enforcement/enforcement.module.js';
import { MailboxModule } from '../../follow-up/mailbox/mailbox.module.js';
import { OutfallsModule } from '../../follow-up/outfalls/outfalls.module.js';
import { PermitsModule } from '../../follow-up/permits/permits.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { MapsModule } from '../../town/maps/maps.module.js';
import { CaseLists } from './case-lists.service.js';
import { ExportsPageController } from './exports-page.controller.js';
import { ExportsController } from './exports.controller.js';
import { Lists } from './lists.service.js';
import { OutfallLists } from './outfall-lists.service.js';
import { SpillList } from './spill-list.service.js';

@Module({
  imports: [
    CasesModule,
    SpillsModule,
    RetentionModule,
    MapsModule,
    OutfallsModule,
    EnforcementModule,
    PermitsModule,
    MailboxModule,
  ],
  controllers: [ExportsController, ExportsPageController],
  providers: [SpillList, Lists, CaseLists, OutfallLists],
})
export class ExportsModule {}
