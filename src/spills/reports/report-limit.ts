import type { Limit } from '../../platform/web/rate-limits.service.js';

/** For one source that is not staff: an address on the web, or a phone number. */
export const PUBLIC_REPORTS: Limit = { name: 'reports', count: 20, minutes: 10 };

/** Each limit is kept twice, so that harmless reports never use up the room for urgent ones. */
export function byUrgency(limit: Limit, urgent: boolean): Limit {
  return { ...limit, name: `${urgent ? 'urgent' : 'harmless'} ${limit.name}` };
}
