import type { Calendar } from '../../../platform/calendar/calendar.js';
import { addDays } from '../../../platform/calendar/dates.js';
import type { Duty } from '../duty.entity.js';

export type Stage = 'opened' | 'eve' | 'today';

/** Only the present stage is ever sent, so a service that was down sends no backlog. */
export function findStage({ rule, dueDate }: Duty, calendar: Calendar, now: Date): Stage {
  if (rule.kind !== 'deadline') return 'opened';
  const today = calendar.dateOf(now);
  if (today === dueDate) return 'today';
  let eve = addDays(dueDate, -1);
  while (!calendar.isBusinessDay(eve)) eve = addDays(eve, -1);
  return today >= eve ? 'eve' : 'opened';
}

/** The waking hours that contain the instant, or else the next. */
export function daytime(calendar: Calendar, now: Date): { opens: Date; closes: Date } {
  const today = calendar.dateOf(now);
  const at = (date: string, time: string) => calendar.readMoment(`${date}T${time}`) ?? now;
  const date = now < at(today, '20:00') ? today : addDays(today, 1);
  return { opens: at(date, '08:00'), closes: at(date, '20:00') };
}
