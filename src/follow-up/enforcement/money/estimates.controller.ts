import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Repeatable } from '../../../platform/actions/action.interceptor.js';
import { Allow } from '../../../platform/auth/access.guard.js';
import { STAFF_ROLES } from '../../../platform/auth/staff.js';
import { RequiredText, Whole } from '../../../platform/web/fields.js';
import { typedDay } from '../../../platform/web/typed-date.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import type { Town } from '../../../town/rulebook/town.js';
import { requireEnforcementRules } from '../enforcement-view.js';
import { computeBalance } from './interest.js';
import { ticketFor } from './tickets.js';

const Day = () => RequiredText('Enter a date, like 2027-03-01.', { format: 'date' });

class TicketQuestion {
  @Day() from!: string;
  @Day() to!: string;
  @Whole(100_000, { default: 0 }) priorOffenses?: number;
}

class InterestQuestion {
  @Whole(1e12, { required: true }) principalCents!: number;
  @Day() dueDate!: string;
  @Day() asOf!: string;
}

@ApiTags('Enforcement')
@Controller('api/v1/towns/:town/estimates')
@Allow(...STAFF_ROLES)
export class EstimatesController {
  @Post('tickets')
  @Repeatable()
  @HttpCode(200)
  @ApiOperation({ summary: 'The offenses and the most that may be ticketed for a run of days.' })
  tickets(@ServedTown() town: Town, @Body() { from, to, priorOffenses = 0 }: TicketQuestion) {
    return ticketFor(
      requireEnforcementRules(town).tickets,
      dayIn(town, 'from', from),
      dayIn(town, 'to', to),
      priorOffenses,
    );
  }

  @Post('interest')
  @Repeatable()
  @HttpCode(200)
  @ApiOperation({ summary: 'The interest on costs that have not been paid.' })
  interest(@ServedTown() town: Town, @Body() question: InterestQuestion) {
    const debt = {
      principalCents: question.principalCents,
      dueDate: dayIn(town, 'dueDate', question.dueDate),
      payments: [],
    };
    const { interestCents, working } = computeBalance(
      debt,
      dayIn(town, 'asOf', question.asOf),
      requireEnforcementRules(town).interest,
    );
    return { interestCents, working };
  }
}

/** An instant stands for its day in the town. */
function dayIn({ calendar }: Town, field: string, typed: string): string {
  const moment = calendar.readMoment(typed);
  return moment ? calendar.dateOf(moment) : typedDay(field, typed);
}
