import { Module } from '@nestjs/common';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { OutfallsModule } from '../outfalls/outfalls.module.js';
import { PermitsModule } from '../permits/permits.module.js';
import { SearchController } from './search.controller.js';
import { Sources } from './sources.service.js';
import { StaffSearch } from './staff-search.service.js';

@Module({
  imports: [SpillsModule, PartiesModule, EnforcementModule, PermitsModule, OutfallsModule],
  controllers: [SearchController],
  providers: [StaffSearch, Sources],
})
export class SearchModule {}
