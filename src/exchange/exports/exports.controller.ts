import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiParam, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Readable } from 'node:stream';
import { type OutfallFilter, SHOWN } from '../../follow-up/outfalls/outfall-statuses.service.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Log } from '../../platform/log/log.js';
import { download } from '../../platform/web/download.js';
import { OneOf, Text } from '../../platform/web/fields.js';
import { RegisterQuery } from '../../records/retention/site-records/register.service.js';
import { SpillQuery } from '../../spills/search/search.service.js';
import { Layers } from '../../town/maps/layers/layers.service.js';
import { CaseLists } from './case-lists.service.js';
import { type Format, type List, MEDIA_TYPES, written } from './formats.js';
import { Lists } from './lists.service.js';
import { OutfallLists } from './outfall-lists.service.js';
import { SpillList } from './spill-list.service.js';
import { TABLE_LISTS } from './table-lists.js';

class FormatQuery {
  @OneOf(Object.keys(MEDIA_TYPES), { default: 'csv' }) format?: Format;
}

class WordsQuery extends FormatQuery {
  @Text({ description: 'Part of a name, a place or a number.' }) q?: string;
}

class OutfallsQuery extends FormatQuery {
  @Text({ description: 'Part of its id, water or street.' }) words?: string;
  @OneOf(SHOWN) show?: OutfallFilter['show'];
}

@ApiTags('Exports')
@ApiProduces('text/csv', 'application/json', 'application/geo+json')
@Controller('api/v1/exports')
@Allow(...STAFF_ROLES)
export class ExportsController {
  constructor(
    private readonly spillList: SpillList,
    private readonly lists: Lists,
    private readonly outfallLists: OutfallLists,
    private readonly caseLists: CaseLists,
    private readonly layers: Layers,
    private readonly log: Log,
  ) {}

  @Get('spills')
  @ApiOperation({ summary: 'Every spill that the filters match, newest first.' })
  spills(@Query() query: SpillQuery, @Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(this.spillList.of(query, staff), as);
  }

  @Get('parties')
  @ApiOperation({ summary: 'Facilities and responsible parties.' })
  parties(@Query() query: WordsQuery, @Caller() staff: Staff) {
    return this.send(this.lists.parties(staff, query.q), query);
  }

  @Get('records')
  @ApiOperation({ summary: 'The register of site records.' })
  records(@Query() query: RegisterQuery, @Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(this.lists.records(staff, query), as);
  }

  @Get('enforcement')
  @ApiOperation({ summary: 'Enforcement cases.' })
  async enforcement(@Query() query: WordsQuery, @Caller() staff: Staff) {
    return this.send(await this.caseLists.enforcement(staff, query.q), query);
  }

  @Get('permits')
  @ApiOperation({ summary: 'Permits and applications.' })
  async permits(@Query() query: WordsQuery, @Caller() staff: Staff) {
    return this.send(await this.caseLists.permits(staff, query.q), query);
  }

  @Get('outfalls')
  @ApiOperation({ summary: 'Outfalls, with their waters, ranks and due dates.' })
  outfalls(@Query() query: OutfallsQuery, @Caller() staff: Staff) {
    return this.send(this.outfallLists.outfalls(staff, query), query);
  }

  @Get('screenings')
  @ApiOperation({ summary: 'Screenings of outfalls, and checks of manholes.' })
  async screenings(@Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(await this.outfallLists.screenings(staff), as);
  }

  @Get('mail')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'The e-mail that has come in.' })
  async mail(@Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(await this.lists.mail(staff), as);
  }

  @Get('accounts')
  @Allow('admin')
  @ApiOperation({ summary: 'The people whose accounts the caller manages.' })
  accounts(@Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(this.lists.accounts(staff), as);
  }

  @Get('deadlines')
  @ApiOperation({ summary: 'Every deadline, with its status.' })
  async deadlines(@Query() as: FormatQuery, @Caller() staff: Staff) {
    return this.send(await this.lists.deadlines(staff), as);
  }

  @Get('layers/:town/:kind')
  @ApiOperation({ summary: "One of a town's map layers, with every column that it came with." })
  async layer(
    @Param('town') town: string,
    @Param('kind') kind: string,
    @Query() as: FormatQuery,
    @Caller() staff: Staff,
  ) {
    const layer = (await this.layers.list(staff)).find(
      (it) => it.town === town.toLowerCase() && it.kind === kind,
    );
    if (!layer) throw new NotFoundError('There is no such layer.');
    return this.send(this.lists.layer(layer), as);
  }

  @Get(':list')
  @ApiParam({ name: 'list', enum: Object.keys(TABLE_LISTS) })
  @ApiOperation({ summary: 'What is entered on cases, and the other lists that have no filter.' })
  async table(@Param('list') name: string, @Query() as: FormatQuery, @Caller() staff: Staff) {
    const table = new Map(Object.entries(TABLE_LISTS)).get(name);
    if (!table) throw new NotFoundError('There is no such list.');
    return this.send(await this.caseLists.table(name, table, staff), as);
  }

  private async send(list: List, { format = 'csv' }: FormatQuery): Promise<StreamableFile> {
    const rest = written(list, format);
    // A bad filter is refused here, before any of the reply has gone.
    const first = await rest.next();
    const body = Readable.from(rest, { objectMode: false });
    body.unshift(first.value);
    return download(body, MEDIA_TYPES[format], `${list.name}.${format}`).setErrorHandler(
      (error, response) => {
        this.log.error('An export failed', error, { list: list.name });
        // Nest would end the reply politely, and half a file would pass for the whole.
        (response as unknown as Response).destroy();
      },
    );
  }
}
