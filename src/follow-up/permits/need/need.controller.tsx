import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Repeatable } from '../../../platform/actions/action.interceptor.js';
import { Public } from '../../../platform/auth/access.guard.js';
import { DomainError, NotFoundError } from '../../../platform/errors/domain-error.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { readInput } from '../../../platform/web/input.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { requirePermitRules } from '../permit-view.js';
import { decideNeed, NeedQuestion } from './need.js';
import { NeedPage, TownsPage } from './need.page.js';

@ApiTags('Permits')
@Controller()
@Public()
export class NeedController {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
  ) {}

  @Post('api/v1/towns/:town/estimates/permit')
  @Repeatable()
  @HttpCode(200)
  @ApiOperation({ summary: 'Whether a project needs a permit, and under which section.' })
  estimate(@Param('town') town: string, @Body() question: NeedQuestion) {
    return decideNeed(requirePermitRules(this.directory.town(town, NotFoundError)), question);
  }

  @Get('permits')
  @ApiExcludeEndpoint()
  towns() {
    return <TownsPage towns={this.rulebook.towns.filter(({ permits }) => permits)} />;
  }

  @Get('permits/:town')
  @ApiExcludeEndpoint()
  ask(@Param('town') id: string, @Query() values: FormValues) {
    const town = this.directory.town(id, NotFoundError);
    const page = { town, rules: requirePermitRules(town), values };
    if (Object.keys(values).length === 0) return <NeedPage {...page} />;
    const ofPlan = Object.entries(values).map(
      ([name, value]) => [name.split('commonPlan.')[1] ?? '', value] as const,
    );
    try {
      const question = readInput(NeedQuestion, {
        ...values,
        commonPlan: Object.fromEntries(ofPlan),
      });
      return <NeedPage {...page} answer={decideNeed(page.rules, question)} />;
    } catch (error) {
      if (error instanceof DomainError) return <NeedPage {...page} errors={error.errors} />;
      throw error;
    }
  }
}
