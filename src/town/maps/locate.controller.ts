import { Body, Controller, HttpCode, Param, Post, Req } from '@nestjs/common';
import {
  ApiExcludeEndpoint,
  ApiOkResponse,
  ApiOperation,
  ApiProperty,
  ApiSchema,
  ApiTags,
} from '@nestjs/swagger';
import type { Request } from 'express';
import { Repeatable } from '../../platform/actions/action.interceptor.js';
import { Allow, Public, WorksInOutage } from '../../platform/auth/access.guard.js';
import { RESPONDERS, STAFF_ROLES } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { RequiredText, Text } from '../../platform/web/fields.js';
import {
  type Limit,
  overLimit,
  RateLimits,
  requestSource,
} from '../../platform/web/rate-limits.service.js';
import { Directory } from '../directory/directory.service.js';
import { ServedTown } from '../directory/served-town.decorator.js';
import type { Gazetteer } from '../places/gazetteer/gazetteer.js';
import { type Located, PRECISIONS } from '../places/gazetteer/match.js';
import type { Town } from '../rulebook/town.js';
import { TownMaps } from './town-maps.job.js';

class LocateInput {
  @RequiredText('Enter the place to find.', { example: 'front st by grape' }) text!: string;
}

/** It is posted, so that an address that is being typed stays out of a proxy's log. */
class TypedInput {
  @Text() text?: string;
}

@ApiSchema({ name: 'Match' })
export class MatchJson {
  @ApiProperty() latitude!: number;
  @ApiProperty() longitude!: number;
  @ApiProperty({ example: 'Front St at Grape St' }) label!: string;
  @ApiProperty({ enum: PRECISIONS }) precision!: string;
}

@ApiSchema({ name: 'Located' })
class LocatedJson {
  @ApiProperty({ type: MatchJson, nullable: true, description: 'Null unless it is sure.' })
  match!: MatchJson | null;
  @ApiProperty({ type: [MatchJson] }) candidates!: MatchJson[];
}

/** The form asks after each pause in typing. */
const SUGGESTIONS: Limit = { name: 'street-suggestions', count: 120, minutes: 5 };
const LONGEST_TYPED = 200;
const NOT_FOUND: Located = { match: null, candidates: [] };

@ApiTags('Layers')
@Controller('api/v1/towns/:town')
@Repeatable()
export class LocateController {
  constructor(
    private readonly maps: TownMaps,
    private readonly directory: Directory,
    private readonly limits: RateLimits,
    private readonly database: Database,
  ) {}

  @Post('locate')
  @HttpCode(200)
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: "Finds an address, a corner or a named site on the town's map." })
  @ApiOkResponse({ type: LocatedJson })
  async locate(@ServedTown() town: Town, @Body() { text }: LocateInput) {
    return (await this.maps.latest(town.id))?.gazetteer?.locate(text, town.name) ?? NOT_FOUND;
  }

  /** For "Take a report", which works with the database down. */
  @Post('places')
  @HttpCode(200)
  @Allow(...RESPONDERS)
  @WorksInOutage()
  @ApiExcludeEndpoint()
  places(@ServedTown() town: Town, @Body() { text }: TypedInput) {
    return suggest(this.maps.current(town.id)?.gazetteer, town.name, text);
  }

  /** For the public form. It knows only what a street sign says: no address point, and no site. */
  @Post('streets')
  @HttpCode(200)
  @Public()
  @ApiExcludeEndpoint()
  async streets(@Param('town') id: string, @Body() { text }: TypedInput, @Req() request: Request) {
    const town = this.directory.town(id, NotFoundError);
    const gazetteer = this.maps.current(town.id)?.publicGazetteer;
    const source = requestSource(request);
    if (gazetteer && !(await this.limits.allow(this.database.manager, SUGGESTIONS, source))) {
      throw overLimit(SUGGESTIONS, 'Too many look-ups. A report can still be sent.');
    }
    return suggest(gazetteer, town.name, text);
  }
}

function suggest(gazetteer: Gazetteer | null | undefined, townName: string, text = '') {
  if (!gazetteer) return { hasStreets: false, suggestions: [], ...NOT_FOUND };
  const suggestions = text.length > LONGEST_TYPED ? [] : gazetteer.streets.suggest(text);
  return { hasStreets: true, suggestions, ...gazetteer.locate(text, townName) };
}
