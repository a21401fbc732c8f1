import { Module } from '@nestjs/common';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { DirectoryModule } from '../directory.module.js';
import { PartiesController } from './parties.controller.js';
import { Parties } from './parties.js';
import { PrivateLinks } from './private-links.js';

@Module({
  imports: [LedgerModule, DirectoryModule],
  controllers: [PartiesController],
  providers: [Parties, PrivateLinks],
  exports: [Parties, PrivateLinks],
})
export class PartiesModule {}
