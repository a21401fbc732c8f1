import { Controller, Get, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow } from '../../platform/auth/access.guard.js';
import { STAFF_ROLES } from '../../platform/auth/staff.js';
import { readDate } from '../../platform/calendar/typed.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { download } from '../../platform/web/download.js';
import { Text } from '../../platform/web/fields.js';
import { ServedTown } from '../../town/directory/served-town.decorator.js';
import type { Town } from '../../town/rulebook/town.js';
import { Digests } from './digests.job.js';

class DigestQuery {
  @Text({ format: 'date', description: "That day's, and not the latest." }) date?: string;
}

@ApiTags('Evidence')
@Controller('api/v1/towns/:town/digest')
@Allow(...STAFF_ROLES)
export class DigestController {
  constructor(private readonly digests: Digests) {}

  @Get()
  @ApiProduces('text/plain')
  @ApiOperation({ summary: 'The latest daily digest, to keep outside Spillway.' })
  async latest(@ServedTown() { id }: Town, @Query() query: DigestQuery) {
    const day = query.date === undefined ? undefined : readDate(query.date);
    if (day && !('date' in day)) throw new FieldError('date', `It ${day.problem}.`);
    const digest = await this.digests.latest(id, day?.date);
    if (!digest?.text) {
      throw new NotFoundError(
        day
          ? 'There was no digest that day.'
          : 'There is no digest yet. The first comes at 7:00 on the day after contacts are loaded.',
      );
    }
    const name = `digest-${id}-${digest.date}.txt`;
    return download(Buffer.from(digest.text), 'text/plain; charset=utf-8', name);
  }
}
