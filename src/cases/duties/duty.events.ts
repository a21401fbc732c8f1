import { spellDate } from '../../platform/calendar/spell.js';
import { defineEvent } from '../../platform/ledger/ledger-event.js';
import { ClockRule } from '../../town/rulebook/clock-rule.js';
import { Stage } from './reminders/stage.js';
import { staffName } from './third-person.js';

interface OfDuty {
  duty: string;
}
type Dated = OfDuty & { dueDate: string };
interface Start {
  startedAt: Date;
  /** Nobody gave the start, and `startedAt` is only the latest that it could be. */
  standIn?: true;
}

const STAND_IN = 'Nobody had given its start, so it was counted from the latest that could be';

const OCCASIONS: Record<Stage, string> = {
  opened: '',
  eve: ' the business day before it was due',
  today: ' on the day it was due',
};

export const DutyOpened = defineEvent<Dated & Start & { rule: ClockRule }, { about: string }>(
  'duty.opened',
  ({ duty, rule: { cite, kind, noDeadline, due }, dueDate, standIn }, { name }) => [
    kind === 'immediate'
      ? `${name(duty)} became due${noDeadline ? ', with no deadline' : ' at once'}, under ${cite}`
      : `The clock started on ${name(duty)}, under ${cite}, to ${typeof due === 'object' && due.unit === 'hours' ? `run out during` : 'run through'} ${spellDate(dueDate)}`,
    standIn && STAND_IN,
  ],
  {
    happened: 'startedAt',
    midnightMeansDay: true,
    names: ({ duty, rule, about }) => [
      duty,
      `“${staffName({ rule })}”${about ? ` (${about})` : ''}`,
    ],
  },
);

export const DutyMoved = defineEvent<Dated & Start & { from: string }>(
  'duty.moved',
  ({ duty, from, dueDate, standIn }, { name }) => [
    from === dueDate
      ? `The date for ${name(duty)} was counted again, and did not change`
      : `The date for ${name(duty)} moved from ${spellDate(from)}, to ${spellDate(dueDate)}`,
    standIn && STAND_IN,
  ],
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

/** Told when it is recorded. At its start, it would come before the entry that withdrew it. */
export const DutyResumed = defineEvent<Dated & Start & { rule: ClockRule }>(
  'duty.resumed',
  ({ duty, dueDate, rule, standIn }, { name }) => [
    `${name(duty)} applied again${rule.kind === 'immediate' ? '' : `, with its date of ${spellDate(dueDate)}`}`,
    standIn && STAND_IN,
  ],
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
