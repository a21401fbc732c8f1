import type { Calendar } from '../../platform/calendar/calendar.js';
import type { Contact } from './roster.entity.js';

/** Says of any contact whether they are on call at this instant. */
export function onCallAt(calendar: Calendar, at: Date): (contact: Contact) => boolean {
  // Reckoning office hours is slow, and most contacts are on call at all of them.
  const usually = (hours: NonNullable<Contact['hours']>) => {
    if (hours === 'always' || hours === 'covering') return hours === 'always';
    const isOpen = calendar.officeHours(at).opens <= at;
    return hours === 'business' ? isOpen : !isOpen;
  };
  return ({ hours = 'always', overrides = [] }) => {
    const inForce = overrides.filter(({ from, to }) => new Date(from) <= at && at < new Date(to));
    // Someone who is down as both off and covering is called.
    return inForce.length > 0 ? inForce.some(({ kind }) => kind === 'covering') : usually(hours);
  };
}

/** `from`, and every later instant before `to` at which someone may come on or go off call. */
export function handovers(contacts: Contact[], calendar: Calendar, from: Date, to: Date): Date[] {
  const instants = contacts
    .flatMap(({ overrides = [] }) => overrides)
    .flatMap((override) => [new Date(override.from), new Date(override.to)]);
  for (let at = from; at < to;) {
    const { opens, closes } = calendar.officeHours(at);
    instants.push(opens, closes);
    at = closes;
  }
  const times = [from, ...instants.filter((at) => at > from && at < to)].map(Number);
  return [...new Set(times)].sort((a, b) => a - b).map((time) => new Date(time));
}
