import type { Limit } from '../platform/web/rate-limits.service.js';

/** For one source that is not staff: an address on the web, or a phone number. */
export const PUBLIC_REPORTS: Limit = { name: 'reports', count: 20, minutes: 10 };
