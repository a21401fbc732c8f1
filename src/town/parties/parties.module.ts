import { Module } from '@nestjs/common';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesController } from './parties.controller.js';
import { Parties } from './parties.service.js';

@Module({
  imports: [LedgerModule, DirectoryModule],
  controllers: [PartiesController],
  providers: [Parties],
  exports: [Parties],
})
export class PartiesModule {}
