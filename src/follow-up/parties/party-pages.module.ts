import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { SitesModule } from '../../town/sites/sites.module.js';
import { Merges } from './merging/merges.service.js';
import { MergingController } from './merging/merging.controller.js';
import { PartyPagesController } from './party-pages.controller.js';

@Module({
  imports: [CasesModule, PartiesModule, SitesModule, SpillsModule],
  controllers: [PartyPagesController, MergingController],
  providers: [Merges],
})
export class PartyPagesModule {}
