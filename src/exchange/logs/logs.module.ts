import { Module } from '@nestjs/common';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { SpillLogs } from './spill-logs.js';

@Module({ imports: [LedgerModule, SpillsModule], providers: [SpillLogs], exports: [SpillLogs] })
export class LogsModule {}
