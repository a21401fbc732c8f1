import { spellDate } from '../../platform/calendar/spell.js';
import { defineEvent } from '../../platform/ledger/ledger-event.js';
import { ClockRule } from '../../town/rulebook/clock-rule.js';
import { Stage } from './reminders/stage.js';

interface OfDuty {
  duty: string;
}
type Dated = OfDuty & { dueDate: string };

const OCCASIONS: Record<Stage, string> = {
  opened: '',
  eve: ' the business day before it was due',
  today: ' on the day it was due',
};

export const DutyOpened = defineEvent<
  Dated & { rule: ClockRule; startedAt: Date },
  { about: string }
>(
  'duty.opened',
  ({ duty, rule: { cite, kind }, dueDate }, { name }) =>
    kind === 'immediate'
      ? `${name(duty)} became due at once, under ${cite}`
      : `The clock started on ${name(duty)}, under ${cite}, to run through ${spellDate(dueDate)}`,
  {
    happened: 'startedAt',
    midnightMeansDay: true,
    names: ({ duty, rule, about }) => [duty, `“${rule.title}”${about ? ` (${about})` : ''}`],
  },
);

export const DutyMoved = defineEvent<Dated & { startedAt: Date; from: string }>(
  'duty.moved',
  ({ duty, from, dueDate }, { name }) =>
    from === dueDate
      ? `The date for ${name(duty)} was counted again, and did not change`
      : `The date for ${name(duty)} moved from ${spellDate(from)}, to ${spellDate(dueDate)}`,
);

export const DutyMet = defineEvent<OfDuty & { metAt: Date }>(
  'duty.met',
  ({ duty }, { name }) => `${name(duty)} was done`,
  { happened: 'metAt', midnightMeansDay: true },
);

export const DutyReopened = defineEvent<OfDuty>(
  'duty.reopened',
  ({ duty }, { name }) => `${name(duty)} no longer counted as done`,
);

export const DutyWithdrawn = defineEvent<OfDuty>(
  'duty.withdrawn',
  ({ duty }, { name }) => `${name(duty)} no longer applied`,
);

export const DutyOverdue = defineEvent<Dated>(
  'duty.overdue',
  ({ duty }, { name }) => `The deadline for ${name(duty)} passed with nothing on record to meet it`,
  { happened: 'dueDate' },
);

export const DutyReminded = defineEvent<OfDuty & { stage: Stage }>(
  'duty.reminded',
  ({ duty, stage }, { name }) => `A reminder of ${name(duty)} was issued${OCCASIONS[stage]}`,
);
