// Whether a form that comes under a used key is that report again, or a second one. With scripts
// off, Back gives the old key both to someone who mends an answer and to someone who starts afresh.
// In doubt it is a second report, because that alerts.
import { DANGERS } from '../../../alerts/content/dangers.js';
import { DAY, HOUR } from '../../../platform/clock/clock.js';
import type { AnswerName } from '../../../spills/reports/answers.js';
import type { Report } from '../../../spills/reports/report.entity.js';
import type { NewReport } from '../../../spills/reports/reports.service.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { metersBetween } from '../../../town/places/distance.js';
import { isAlreadyNamed } from '../../../town/places/descriptions/same-place.js';
import { findChanged } from '../digests.js';

/** In meters. Two fixes from a phone that has not moved can be this far apart. */
const SAME_SPOT = 200;
export const PLACE: AnswerName[] = ['location', 'latitude', 'longitude'];
const ABOUT_THE_REPORTER: AnswerName[] = [
  'reporterName',
  'reporterPhone',
  'reporterEmail',
  'wantsOutcome',
  'mayText',
  'role',
];

export function isSameReport(said: NewReport, earlier: Report, isOver: boolean, now: Date) {
  const changed = findChanged(said.formDigests, earlier.formDigests);
  const replaces = (name: 'location' | 'material' | 'reporterName') =>
    changed.includes(name) && earlier[name] !== null;
  // The script makes a new key for each report, so only a form that is wholly rewritten is another.
  if (said.formAttempt != null) return !(isElsewhere(said, earlier) && replaces('material'));

  // Held reports are filed gravest first, so `earlier` may have come later.
  const age = Math.abs(now.getTime() - earlier.enteredAt.getTime());
  if (age >= DAY) return false;
  if (changed.length === 0) return true;
  const hasMoved = changed.some((name) => PLACE.includes(name));
  if (hasMoved && isElsewhere(said, earlier)) return false;
  // Of the changes to a spill that is over, only an injury is sure to alert anyone.
  const isAboutSpill = changed.some((name) => !ABOUT_THE_REPORTER.includes(name));
  if (isOver && isAboutSpill && !(said.injuries && changed.includes('injuries'))) return false;
  // A dispatcher may go Back to take the next caller's report of the same place.
  if (said.enteredBy && replaces('reporterName')) return false;
  return !(replaces('material') && (hasMoved || age >= HOUR));
}

/** The answers that a resend changes, or null if a later send has overtaken it. */
export function findNews(said: NewReport, earlier: Report): AnswerName[] | null {
  const changed = findChanged(said.formDigests, earlier.formDigests);
  if (said.formAttempt != null)
    return said.formAttempt > (earlier.formAttempt ?? 0) ? changed : null;
  // An exact copy of the first send may be that one, come late. It can only add a danger.
  const isCopy = said.retryKey === earlier.retryKey;
  return isCopy ? DANGERS.filter((it) => changed.includes(it) && said[it]) : changed;
}

/** Not merely the same place, said more exactly or with a slip mended. */
export function isElsewhere(said: NewReport, earlier: Report): boolean {
  const meters = metersBetween(pickDetails(said), earlier);
  if (meters !== null && meters > SAME_SPOT) return true;
  const [place, before] = [said.location, earlier.location];
  if (!place || !before) return meters === null;
  return !isAlreadyNamed(place, before) && !isAlreadyNamed(before, place);
}
