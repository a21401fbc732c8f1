import { spellDate, spellMomentOrDay } from '../../platform/calendar/spell.js';
import { Text } from '../../platform/web/fields.js';
import type { Town } from '../../town/rulebook/town.js';
import { type Duty, dutyStatus } from '../duties/duty.entity.js';
import { neutralTitle, type Obligor, spellUnmet, whoOwes } from '../duties/third-person.js';
import type { Task } from './task.js';

interface Context {
  town: Town;
  now: Date;
  parties: Obligor[];
}

/** A duty as a line of the task list, in staff's words. `place` is where it is met. */
export function dutyTask(
  duty: Duty,
  { town, now, parties }: Context,
  place: Pick<Task, 'page' | 'action' | 'otherwise'>,
): Task {
  const { rule, key, metAt, about, dueDate } = duty;
  const status = dutyStatus(duty, now);
  const source = `${about ? `${about} (${rule.cite})` : rule.cite}.`;
  if (status === 'open' || status === 'overdue') {
    const isOwed = rule.kind === 'deadline' || rule.kind === 'immediate';
    const open = !isOwed ? 'optional' : rule.who === 'town' ? 'due' : 'waiting';
    return {
      ...place,
      duty: key,
      title: spellUnmet(duty, town, parties, now),
      status: status === 'overdue' ? 'overdue' : open,
      ...(!isOwed && { tag: 'Time is running' }),
      detail: status === 'overdue' ? `It was due by ${spellDate(dueDate)}. ${source}` : source,
    };
  }
  const ended = metAt
    ? `done on ${spellMomentOrDay(metAt, town.calendar.timeZone)}`
    : `the time ended on ${spellDate(dueDate)}`;
  return {
    page: place.page,
    duty: key,
    title: neutralTitle(duty),
    status: 'done',
    tag: status === 'met_late' ? 'Done late' : metAt ? 'Done' : 'Time has passed',
    detail: `${whoOwes(duty, town, parties)}: ${ended}. ${source}`,
  };
}

/** Names the duty that a link leads to. See `dutyPage`. */
export class DutyQuery {
  @Text() duty?: string;
}
