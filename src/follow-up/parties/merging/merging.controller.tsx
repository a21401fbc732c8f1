import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { Text } from '../../../platform/web/fields.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { partyPage } from '../../../town/parties/party.entity.js';
import { CheckMergePage, ChooseMergePage } from './merge.page.js';
import { MergeInput, Merges } from './merges.service.js';

class MergeQuery {
  @Text() into?: string;
}

@ApiTags('Parties')
@Controller()
@Allow(...CASEWORKERS)
export class MergingController {
  constructor(
    private readonly parties: Parties,
    private readonly merges: Merges,
  ) {}

  @Post('api/v1/parties/:party/merge')
  @ApiOperation({ summary: "Moves all of a duplicate's records to another party, for good." })
  async merge(@Param('party') id: string, @Body() input: MergeInput, @Caller() staff: Staff) {
    const kept = await this.merges.merge(id, input, staff);
    return { ...kept, page: partyPage(kept.id) };
  }

  @Get('staff/parties/:party/merge')
  @ApiExcludeEndpoint()
  async show(@Param('party') id: string, @Query() { into }: MergeQuery, @Caller() staff: Staff) {
    // After Back from a merge that is done, this is the party that was kept.
    const party = (await this.parties.follow(id, staff)) ?? (await this.parties.find(id, staff));
    if (into && party.id === id && into !== id)
      return <CheckMergePage merge={await this.merges.plan(id, into, staff)} />;
    const others = (await this.parties.choices({ towns: [party.town] })).filter(
      (other) => other.id !== party.id,
    );
    return <ChooseMergePage party={party} others={others} isDone={party.id !== id} />;
  }
}
