import type { Calendar } from '../../../platform/calendar/calendar.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { DAY, later, MINUTE, SECOND } from '../../../platform/clock/clock.js';
import { sha256 } from '../../../platform/text/secrets.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { REPORT_TIMES, type TypedTimes } from '../../../spills/reports/report.entity.js';
import type { NewReport } from '../../../spills/reports/reports.service.js';
import { digestAnswers } from '../digests.js';
import { joinTimes, readTypedTimes, replaceUnusable } from '../typed-times.js';

/** After this long, departments must be told that the words are not fresh. */
const STALE = 15 * MINUTE;
const LONGEST_WAIT = 30 * DAY;

/** What a form sends besides the report that the API would have been sent. */
export interface FormSending {
  key?: string;
  times: TypedTimes;
  /** Rises with each try by the form's script. */
  attempt?: number;
  /** How long ago Send was first pressed, in milliseconds. A phone's own clock may be wrong. */
  waited: number;
}

export function readFormSending(values: FormValues): FormSending {
  const [attempt, waited = 0] = [values.attempt, values.waitedSeconds]
    .map(Number)
    .map((it) => (Number.isSafeInteger(it) && it > 0 ? it : undefined));
  return {
    key: typeof values.key === 'string' && values.key ? values.key : undefined,
    times: joinTimes(values),
    attempt,
    waited: Math.min(waited * SECOND, LONGEST_WAIT),
  };
}

/** Gives a report its form's times, and what is needed to know that form again. */
export function withFormSending(
  report: NewReport,
  { key, times: typed, attempt, waited }: FormSending,
  { calendar, now, practice }: { calendar: Calendar; now: Date; practice: boolean },
): NewReport {
  const said = { ...report, ...readDangers(report, report) };
  const typedAt = later(now, -waited);
  const { times, unusable } = readTypedTimes(typed, calendar, { latest: now, typedAt });
  const delay = `The reporter first tried to send this on ${spellMoment(typedAt, calendar.timeZone)}.`;
  return {
    ...said,
    ...times,
    description:
      waited < STALE ? said.description : [said.description, delay].filter(Boolean).join('\n'),
    unusableTimes: replaceUnusable(null, [...REPORT_TIMES], unusable),
    ...(key && {
      formKey: sha256(JSON.stringify([key, practice])),
      formAttempt: attempt,
      formDigests: digestAnswers(key, { ...said, ...typed }),
    }),
  };
}
