import { isKnownFarTooEarly } from '../../spills/onset.js';
import { readPastTime } from '../../spills/past-time.js';
import type { NewReport } from '../../spills/reports/reports.service.js';
import type { Town } from '../../town/rulebook/town.js';
import { ReportInput } from './report.dto.js';

/** A request's fields as a report's. It refuses a time that cannot be right. */
export function toNewReport(
  input: ReportInput,
  { calendar }: Town,
  now: Date,
): Omit<NewReport, 'channel'> {
  const { location, latitude, longitude, reporter, facility } = input;
  const receivedAt = readPastTime('receivedAt', input.receivedAt, calendar, { at: now });
  // A notice entered with only its date stands at midnight, before anything else that day.
  const endOfNotice = receivedAt && calendar.endOf(calendar.dateOf(receivedAt));
  const tooLate = 'Enter a time that is not after receivedAt.';
  const latest = endOfNotice && endOfNotice < now ? { at: endOfNotice, tooLate } : { at: now };
  const occurredAt = readPastTime('occurredAt', input.occurredAt, calendar, latest);
  const knownAt = readPastTime('knownAt', input.knownAt, calendar, latest);
  const isSetAside = isKnownFarTooEarly(knownAt, occurredAt ?? receivedAt ?? now);
  return {
    latitude,
    longitude,
    location,
    material: input.material,
    amount: input.quantity,
    description: input.description,
    injuries: input.injuries,
    stillFlowing: input.stillFlowing,
    reachedDrain: input.reachedDrain,
    occurredAt,
    ...(isSetAside ? { unusableTimes: { knownAt: input.knownAt } } : { knownAt }),
    receivedAt,
    role: reporter?.role ?? 'witness',
    reporterName: reporter?.name,
    reporterPhone: reporter?.phone,
    reporterEmail: reporter?.email,
    facilityName: facility?.name,
    facilityKind: facility?.kind,
    language: /^es\b/i.test(input.language ?? '') ? 'es' : 'en',
    wantsOutcome: input.wantsOutcome,
    mayText: input.mayText ?? input.wantsOutcome,
  };
}
