import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { MapsModule } from '../../town/maps/maps.module.js';
import { FieldModule } from '../field/field.module.js';
import { AnnualFigures } from './annual-figures.service.js';
import { Catchments } from './catchments.service.js';
import { OutfallEntries } from './outfall-entries.service.js';
import { OutfallStatuses } from './outfall-statuses.service.js';
import { OutfallTasks } from './outfall-tasks.service.js';
import { OutfallViews } from './outfall-views.service.js';
import { OutfallsController } from './outfalls.controller.js';
import { OutfallPagesController } from './pages/outfall-pages.controller.js';
import { RoundController } from './pages/round.controller.js';
import { OutfallRegister } from './register/outfall-register.job.js';
import { ScreeningCases } from './screenings/screening-cases.service.js';
import { ScreeningsController } from './screenings/screenings.controller.js';
import { Screenings } from './screenings/screenings.service.js';

@Module({
  imports: [MapsModule, CasesModule, SpillsModule, FieldModule],
  controllers: [OutfallsController, ScreeningsController, OutfallPagesController, RoundController],
  providers: [
    OutfallRegister,
    OutfallStatuses,
    Catchments,
    OutfallViews,
    Screenings,
    ScreeningCases,
    OutfallEntries,
    OutfallTasks,
    AnnualFigures,
  ],
  exports: [OutfallStatuses],
})
export class OutfallsModule {}
