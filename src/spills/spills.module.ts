import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { CasesModule } from '../cases/cases.module.js';
import { MapsModule } from '../town/maps/maps.module.js';
import { PartiesModule } from '../town/parties/parties.module.js';
import { SpillsController } from './api/spills.controller.js';
import {
  DownstreamController,
  ResponderDownstreamController,
} from './downstream/downstream.controller.js';
import { DownstreamWarnings } from './downstream/downstream.service.js';
import { SpillAddressee } from './duties/spill-addressee.service.js';
import { SpillLinks } from './linking/spill-links.service.js';
import { LatePlacing } from './placing/late-placing.job.js';
import { Placer } from './placing/placer.service.js';
import { PlannedDischarges } from './planned/planned-discharges.service.js';
import { PlannedPagesController } from './planned/planned-pages.controller.js';
import { PlannedController } from './planned/planned.controller.js';
import { Additions } from './reports/additions.service.js';
import { Classifier } from './reports/classifier.service.js';
import { Reports } from './reports/reports.service.js';
import { ResponseController } from './response/response.controller.js';
import { Revisions } from './response/revisions.service.js';
import { SpillSites } from './response/spill-sites.service.js';
import { StandDowns } from './response/stand-downs.service.js';
import { SpillSearch } from './search/search.service.js';
import { SpillCases } from './spill-cases.service.js';
import { SpillViews } from './spill-views.service.js';
import { Spills } from './spills.service.js';

const taking = [Reports, Additions, Classifier, Placer];
const reading = [Spills, SpillViews, SpillSearch, PlannedDischarges];
const changing = [SpillCases, SpillLinks, Revisions, StandDowns];

@Module({
  imports: [MapsModule, PartiesModule, AlertsModule, CasesModule],
  controllers: [
    SpillsController,
    ResponseController,
    PlannedController,
    PlannedPagesController,
    DownstreamController,
    ResponderDownstreamController,
  ],
  providers: [
    DownstreamWarnings,
    ...taking,
    ...reading,
    ...changing,
    SpillAddressee,
    LatePlacing,
    SpillSites,
  ],
  exports: [...taking, ...reading, ...changing, SpillAddressee],
})
export class SpillsModule {}
