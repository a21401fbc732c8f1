import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { readDate } from '../../platform/calendar/typed.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { download } from '../../platform/web/download.js';
import { Text } from '../../platform/web/fields.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Digests } from './digests.job.js';

class DigestQuery {
  @Text({ format: 'date', description: "That day's, and not the latest." }) date?: string;
}

@ApiTags('Evidence')
@Controller('api/v1/towns/:town/digest')
@Allow(...STAFF_ROLES)
export class DigestController {
  constructor(
    private readonly directory: Directory,
    private readonly digests: Digests,
  ) {}

  @Get()
  @ApiProduces('text/plain')
  @ApiOperation({ summary: 'The latest daily digest, to keep outside Spillway.' })
  async latest(@Param('town') typed: string, @Query() query: DigestQuery, @Caller() staff: Staff) {
    const { id } = this.directory.servedBy(staff, typed);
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
