import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { Directory } from '../directory/directory.service.js';
import { ServedTown } from '../directory/served-town.decorator.js';
import type { Town } from '../rulebook/town.js';
import { ClosureDay, ClosureInput, DetailsInput } from './details.dto.js';
import { ChooseTownPage, DetailsPage } from './details.page.js';
import { TownDetailsService } from './details.service.js';

@ApiTags('Towns')
@Controller()
@Allow(...CASEWORKERS)
export class DetailsController {
  constructor(
    private readonly details: TownDetailsService,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  @Get('staff/town')
  @ApiExcludeEndpoint()
  async choose(@Caller() staff: Staff) {
    const taking = await this.directory.townsTakingReports();
    const own = this.directory.listTowns(staff);
    const [only, another] = own.filter((town) => taking.includes(town));
    return only && !another ? this.page(only) : <ChooseTownPage towns={own} />;
  }

  @Get('staff/town/:town')
  @ApiExcludeEndpoint()
  async page(@ServedTown() town: Town) {
    return <DetailsPage town={town} details={await this.details.of(town)} now={this.clock.now()} />;
  }

  @Get('api/v1/towns/:town/details')
  @ApiOperation({ summary: "A town's office, business hours and closures, as they now stand." })
  async show(@ServedTown() town: Town) {
    const { version, displayName } = await this.details.of(town);
    const { businessHours, closures } = town.calendar.settings;
    const { office = null, publishOpen311 } = town;
    return { version, displayName, office, ...businessHours, closures, publishOpen311 };
  }

  @Post('api/v1/towns/:town/details')
  @ApiOperation({ summary: 'Sets the office, the business hours and whether Open311 is public.' })
  async save(@ServedTown() town: Town, @Body() input: DetailsInput, @Caller() staff: Staff) {
    await this.details.save(town, staff.name, input);
    return this.show(town);
  }

  @Post('api/v1/towns/:town/closures')
  @ApiOperation({ summary: 'Adds a day on which town offices are closed. Running deadlines move.' })
  async close(@ServedTown() town: Town, @Body() input: ClosureInput, @Caller() staff: Staff) {
    await this.details.addClosure(town, staff.name, input);
    return this.show(town);
  }

  @Post('api/v1/towns/:town/closures/remove')
  @ApiOperation({ summary: 'Takes such a day off again.' })
  async reopen(@ServedTown() town: Town, @Body() { date }: ClosureDay, @Caller() staff: Staff) {
    await this.details.removeClosure(town, staff.name, date);
    return this.show(town);
  }
}
