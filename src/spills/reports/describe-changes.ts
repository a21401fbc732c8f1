import { spellCoordinates } from '../../alerts/content/alert-content.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { spellList, withFullStop } from '../../platform/text/plain-text.js';
import type { SpillDetails } from '../spill-details.js';
import { type AnswerName, ANSWERS, type Answers } from './answers.js';

/** The answers that an alert shows. */
export const ALERTED: AnswerName[] = [
  'location',
  'latitude',
  'material',
  'amount',
  'description',
  'injuries',
  'stillFlowing',
  'reachedDrain',
  'occurredAt',
  'receivedAt',
  'facilityName',
  'reporterName',
  'reporterPhone',
];

const either = (answer: boolean | null | undefined, yes: string, no: string) =>
  typeof answer === 'boolean' && (answer ? yes : no);

/** A reporter's changes as news for the departments, gravest first, since a text cuts it short. */
export function describeChanges(changes: Answers, before: SpillDetails, timeZone: string) {
  const { description, reporterPhone, occurredAt, receivedAt } = changes;
  const replacing = (label: string, field: 'location' | 'material' | 'amount') =>
    changes[field] &&
    `${label}: ${changes[field]}${before[field] ? ` (was: ${before[field]})` : ''}`;
  const hasMoved = changes.latitude != null || changes.longitude != null;
  const point = hasMoved && spellCoordinates({ ...before, ...changes });
  const earlier = `${before.description ?? ''}\n`;
  const withdrawn = ALERTED.filter((name) => changes[name] === null).map((name) => ANSWERS[name]);
  const sentences = [
    either(changes.injuries, 'Someone is hurt', 'Nobody is hurt'),
    replacing('Where', 'location'),
    replacing('What', 'material'),
    replacing('How much', 'amount'),
    description?.startsWith(earlier) ? description.slice(earlier.length) : description,
    either(changes.stillFlowing, 'Still flowing', 'It has stopped'),
    either(changes.reachedDrain, 'Reached a drain or water', 'It has not reached a drain'),
    reporterPhone && `Call back ${spellPhone(reporterPhone)}`,
    point && `Coordinates: ${point}`,
    changes.reporterName && `Reported by ${changes.reporterName}`,
    changes.facilityName && `Facility: ${changes.facilityName}`,
    occurredAt && `Happened: ${spellMomentOrDay(occurredAt, timeZone)}`,
    receivedAt && `Reported: ${spellMomentOrDay(receivedAt, timeZone)}`,
    withdrawn.length > 0 && `The reporter took back ${spellList(withdrawn)}`,
  ];
  return (
    sentences.flatMap((sentence) => (sentence ? withFullStop(sentence) : [])).join(' ') || null
  );
}
