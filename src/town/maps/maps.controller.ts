import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller, Public, WorksInOutage } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Directory } from '../directory/directory.service.js';
import { ServedTown } from '../directory/served-town.decorator.js';
import { boxOf } from '../places/geometry.js';
import type { Town } from '../rulebook/town.js';
import { drawBaseMap } from './drawing/base-map.view.js';
import { sendPicture } from './drawing/send-picture.js';
import { drawSpill } from './drawing/spill-map.js';
import { FrameQuery, readFrame, readSpot, SpillMapQuery } from './maps.dto.js';
import type { TownMap } from './town-map.js';
import { TownMaps } from './town-maps.job.js';

/** The pictures that pages show. The public gets streets and water, and never drains or sites. */
@ApiExcludeController()
@Controller()
export class MapsController {
  constructor(
    private readonly maps: TownMaps,
    private readonly directory: Directory,
  ) {}

  @Get('maps/:town')
  @Public()
  @WorksInOutage()
  extent(@Param('town') town: string) {
    const map = this.maps.current(this.directory.town(town, NotFoundError).id);
    return { box: map && findExtent(map, ['street', 'water']), streets: !!map?.layers.street };
  }

  @Get('maps/:town/base.svg')
  @Public()
  @WorksInOutage()
  base(@Param('town') town: string, @Query() query: FrameQuery) {
    const map = this.maps.require(this.directory.town(town, NotFoundError).id);
    const frame = readFrame(query);
    return sendPicture('public', () => drawBaseMap(map, frame));
  }

  @Get('staff/maps')
  @Allow(...STAFF_ROLES)
  extents(@Caller() staff: Staff) {
    const towns = this.directory.listTowns(staff).flatMap(({ id }) => {
      const map = this.maps.current(id);
      return map ? { id, box: findExtent(map, Object.keys(map.layers)) } : [];
    });
    return { towns };
  }

  @Get('staff/maps/:town/base.svg')
  @Allow(...STAFF_ROLES)
  withPipes(@ServedTown() town: Town, @Query() query: FrameQuery) {
    const map = this.maps.require(town.id);
    const frame = readFrame(query);
    return sendPicture('private', () => drawBaseMap(map, frame, { withPipes: true }));
  }

  @Get('staff/maps/:town/spill.svg')
  @Allow(...STAFF_ROLES)
  spill(@ServedTown() town: Town, @Query() query: SpillMapQuery) {
    const map = this.maps.require(town.id);
    const spot = { ...readSpot(query), precision: query.precision };
    return sendPicture('private', () => drawSpill(map, spot, query.view ?? 'scene'));
  }
}

/** The town's boundary, or else the first of these layers that it has. */
function findExtent({ boundary, layers }: TownMap, kinds: string[]) {
  if (boundary) return boxOf(boundary.flat(2));
  const boxes = kinds.map((kind) => layers[kind as keyof typeof layers]?.box);
  return boxes.find(Boolean) ?? null;
}
