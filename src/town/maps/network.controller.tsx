import { Controller, Get, Query } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { download } from '../../platform/web/download.js';
import { Text } from '../../platform/web/fields.js';
import { Directory } from '../directory/directory.service.js';
import { ServedTown } from '../directory/served-town.decorator.js';
import { NOT_TRACED } from '../drains/drains-to.js';
import { type GapSurvey, surveyGaps } from '../drains/gaps.js';
import type { Town } from '../rulebook/town.js';
import { GapsPage } from './views/gaps.page.js';
import { lookAround } from './look-around.js';
import { readSpot, SpotQuery, ViewQuery } from './maps.dto.js';
import type { TownMap } from './town-map.js';
import { TownMaps } from './town-maps.job.js';

const MOST_DRAWN = 1500;

class TownQuery {
  @Text() town?: string;
}

@ApiTags('Layers')
@Controller()
@Allow(...STAFF_ROLES)
export class NetworkController {
  private readonly surveys = new WeakMap<TownMap, Promise<GapSurvey>>();

  constructor(
    private readonly maps: TownMaps,
    private readonly directory: Directory,
  ) {}

  @Get('api/v1/towns/:town/trace')
  @ApiOperation({ summary: 'Follows the pipes from the basins nearest a point to their outfalls.' })
  async trace(@ServedTown() town: Town, @Query() query: SpotQuery) {
    const map = await this.maps.latest(town.id);
    return lookAround(map, readSpot(query)).drainsTo ?? NOT_TRACED;
  }

  @Get('api/v1/layers/drains')
  @ApiOperation({ summary: 'The catch basins, outfalls and sites in service within a map view.' })
  inView(@Query() view: ViewQuery, @Caller() staff: Staff) {
    const { south = -90, north = 90, west = -180, east = 180 } = view;
    const layers = this.directory.listTowns(staff).flatMap(({ id }) =>
      (['catch-basin', 'outfall', 'site'] as const).map((kind) => {
        const found = this.maps.current(id)?.layers[kind]?.within({ south, north, west, east });
        return { town: id, kind, found: found ?? [] };
      }),
    );
    // A kind with too many to draw is left out whole, since a part of it would pass for all.
    const drawn = layers.filter(({ found }) => found.length <= MOST_DRAWN);
    const drains = drawn.flatMap(({ town, kind, found }) =>
      found.map(({ name, street, waterBody, latitude, longitude }) => {
        return { town, kind, name, street, waterBody, status: 'active', latitude, longitude };
      }),
    );
    return { drains, crowded: drawn.length < layers.length };
  }

  @Get('api/v1/towns/:town/gaps')
  @ApiOperation({ summary: "Where the town's pipe map needs mending, as GeoJSON points." })
  async gaps(@ServedTown() { id }: Town) {
    const features = (await this.survey(id))?.gaps.map(({ latitude, longitude, ...gap }) => ({
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [longitude, latitude] },
      properties: gap,
    }));
    const json = JSON.stringify({ type: 'FeatureCollection', features: features ?? [] });
    return download(Buffer.from(json), 'application/geo+json', `${id}-gaps.geojson`);
  }

  @Get('staff/gaps')
  @ApiExcludeEndpoint()
  async page(@Query() query: TownQuery, @Caller() staff: Staff) {
    const towns = query.town
      ? [this.directory.servedBy(staff, query.town)]
      : this.directory.listTowns(staff);
    const surveys = [];
    for (const town of towns) {
      const [survey, map] = [await this.survey(town.id), this.maps.current(town.id)];
      if (survey && map) surveys.push({ town, survey, map });
    }
    return <GapsPage surveys={surveys} />;
  }

  /** Null for a town with no drains on its map. */
  private async survey(town: string): Promise<GapSurvey | null> {
    const map = await this.maps.latest(town);
    if (!map || !(map.layers['catch-basin'] ?? map.layers.pipe)) return null;
    const survey = this.surveys.get(map) ?? surveyGaps(map.network);
    this.surveys.set(map, survey);
    return survey;
  }
}
