import { Get, Param, Query, StreamableFile } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import { inTowns, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { OneOf, Text } from '../../../platform/web/fields.js';
import { PageQuery } from '../../../platform/web/paging.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { drawFlowMap, endsOf, type Marked } from '../../../town/maps/drawing/flow-map.view.js';
import { Frame } from '../../../town/maps/drawing/frame.js';
import { sendPicture } from '../../../town/maps/drawing/send-picture.js';
import { TownMaps } from '../../../town/maps/town-maps.job.js';
import { isDue } from '../outfall-status.js';
import { type OutfallFilter, OutfallStatuses, SHOWN } from '../outfall-statuses.service.js';
import { OutfallViews } from '../outfall-views.service.js';
import { FoundOutfall } from '../register/found-outfall.decorator.js';
import type { TownOutfall } from '../register/outfall.entity.js';
import { ScreeningPhoto } from '../screenings/screening.entity.js';
import { MAP_SIZE } from './catchment.view.js';
import { OutfallsPage } from './list.page.js';
import { OutfallPage } from './outfall.page.js';

const LEAST_FEET = 600;
/** No more fit on the picture, and trying each against all the others takes seconds for a city. */
const MOST_NAMED = 60;
const SYMBOLS = { sewage: 'spill', clear: 'stop', undecided: 'manhole' } as const;

class ListQuery extends PageQuery {
  @Text() words?: string;
  @OneOf(SHOWN) show?: OutfallFilter['show'];
  @Text() town?: string;
}

@StaffPages('staff')
export class OutfallPagesController {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
    private readonly outfallStatuses: OutfallStatuses,
    private readonly views: OutfallViews,
  ) {}

  @Get('outfalls')
  async list(@Query() query: ListQuery, @Caller() staff: Staff) {
    const outfalls = await this.outfallStatuses.search(this.directory.listTowns(staff), query);
    return <OutfallsPage {...{ outfalls, query }} />;
  }

  @Get('outfalls/map.svg')
  async dueMap(@Query() query: ListQuery, @Caller() staff: Staff) {
    const town = this.directory.servedBy(staff, query.town ?? '');
    const marks = (await this.outfallStatuses.search([town], query))
      .filter(({ outfall }) => outfall.onMap)
      .map((it, index): Marked => ({
        kind: isDue(it) ? 'due' : 'outfall',
        spot: it.outfall,
        name: index < MOST_NAMED ? it.outfall.name : null,
      }));
    if (marks.length === 0) throw new NotFoundError('No outfall matches.');
    const frame = Frame.around(
      marks.map(({ spot }) => spot),
      LEAST_FEET,
      MAP_SIZE,
    );
    return sendPicture('private', () => drawFlowMap(this.maps.require(town.id), frame, [], marks));
  }

  @Get('outfalls/:town/:id')
  async show(@FoundOutfall() place: TownOutfall) {
    return <OutfallPage view={await this.views.of(place)} />;
  }

  @Get('outfalls/:town/:id/map.svg')
  async map(@FoundOutfall() place: TownOutfall) {
    const { catchment, trace } = await this.views.withCatchment(place);
    if (!catchment || !trace) throw new NotFoundError('This outfall is no longer on the map.');
    const { map, outfall, reaches, facilities, placed, basins } = catchment;
    const manholes = placed.map((it): Marked => {
      const name = it.key.startsWith('at ') ? null : it.key;
      return { kind: SYMBOLS[trace.seen.get(it.key) ?? 'undecided'], spot: it, name };
    });
    const marks: Marked[] = [
      { kind: 'outfall', spot: outfall, name: outfall.name },
      ...facilities.map((it): Marked => ({ kind: 'site', spot: it, name: it.name })),
      ...manholes,
      ...basins.map((it): Marked => ({ kind: 'basin', spot: it })),
    ];
    const spots = [...marks.map(({ spot }) => spot), ...endsOf(reaches)];
    const frame = Frame.around(spots, LEAST_FEET, MAP_SIZE);
    const drawn = trace.seen.size > 0 ? trace.suspects : reaches;
    return sendPicture('private', () => drawFlowMap(map, frame, drawn, marks));
  }

  @Get('outfall-photos/:id')
  async photo(@Param('id') id: string, @Caller() staff: Staff) {
    const query = { where: { id, ...inTowns(staff) }, select: { id: true, shown: true } };
    const photo = isUUID(id) ? await this.database.manager.findOne(ScreeningPhoto, query) : null;
    if (!photo?.shown) throw new NotFoundError('There is no such photo.');
    return new StreamableFile(photo.shown, { type: 'image/jpeg' });
  }
}
