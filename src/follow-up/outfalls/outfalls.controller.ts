import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow } from '../../platform/auth/access.guard.js';
import { STAFF_ROLES } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import type { Reach } from '../../town/drains/reach.js';
import type { MapFeature } from '../../town/places/map-feature.js';
import type { ListedOutfall } from './outfall-statuses.service.js';
import { OutfallViews } from './outfall-views.service.js';
import { FoundOutfall } from './register/found-outfall.decorator.js';
import { rankOf, type TownOutfall } from './register/outfall.entity.js';

const namePipes = (reaches: Reach[]) => [
  ...new Set(reaches.flatMap(({ pipe }) => pipe?.name ?? [])),
];

export function toOutfallJson({ town, outfall, screenedOn, due, status }: ListedOutfall) {
  const { name, waterBody, street, latitude, longitude, onMap, imported } = outfall;
  return {
    ...{ town: town.id, id: name, waterBody, street, latitude, longitude, onMap },
    rank: rankOf(outfall),
    rankReason: (outfall.rank ? outfall.rankReason : imported.reason) ?? null,
    lastScreenedOn: screenedOn,
    due: due?.state ?? null,
    dueOn: due?.on ?? null,
    dueFor: due?.why ?? null,
    catchment: status,
  };
}

@ApiTags('Outfalls')
@Controller('api/v1/towns/:town/outfalls/:id')
@Allow(...STAFF_ROLES)
export class OutfallsController {
  constructor(private readonly views: OutfallViews) {}

  @Get()
  @ApiOperation({ summary: 'An outfall: its rank, when it is due, its screenings and its spills.' })
  async show(@FoundOutfall() place: TownOutfall) {
    const view = await this.views.of(place);
    return {
      ...toOutfallJson(view),
      screenings: view.screenings.map(
        ({ id: own, manhole, at, sample, notes, spill, struckAt }) => {
          return { id: own, manhole, at, sample, notes, spill, struck: Boolean(struckAt) };
        },
      ),
      spills: view.spills.latest.map(({ reference }) => reference),
    };
  }

  @Get('upstream')
  @ApiOperation({
    summary: 'The pipes, manholes, basins and known facilities that feed an outfall.',
  })
  async upstream(@FoundOutfall() place: TownOutfall) {
    const { outfall, catchment, trace } = await this.views.withCatchment(place);
    if (!catchment || !trace) throw new NotFoundError('No outfall on the map has this id.');
    const toJson = ({ name, latitude, longitude }: MapFeature) => ({
      id: name,
      latitude,
      longitude,
    });
    return {
      outfall: { ...toJson(catchment.outfall), waterBody: outfall.waterBody },
      pipes: namePipes(catchment.reaches),
      manholes: catchment.manholes.map(toJson),
      basins: catchment.basins.map(toJson),
      facilities: catchment.facilities,
      suspectPipes: namePipes(trace.suspects),
      manholesToCheck: trace.toCheck.map(({ key }) => key),
    };
  }
}
