import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { HotlineModule } from '../../intake/hotline/hotline.module.js';
import { BoardModule } from '../../spills/board/board.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { MailboxModule } from '../mailbox/mailbox.module.js';
import { OutfallsModule } from '../outfalls/outfalls.module.js';
import { TodayQueue } from './queue.service.js';
import { TodayController } from './today.controller.js';

@Module({
  imports: [
    CasesModule,
    SpillsModule,
    BoardModule,
    HotlineModule,
    MailboxModule,
    EnforcementModule,
    OutfallsModule,
  ],
  controllers: [TodayController],
  providers: [TodayQueue],
})
export class TodayModule {}
