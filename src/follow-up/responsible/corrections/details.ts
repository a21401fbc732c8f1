import { isDateOnly, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { clip, oneLine } from '../../../platform/text/plain-text.js';
import { refuseIfTooEarly } from '../../../spills/onset.js';
import { readPastTime } from '../../../spills/past-time.js';
import type { PartyView } from '../party-views.service.js';
import type { PartyAnswersInput } from '../responsible.dto.js';

type Standing = Pick<PartyView, 'spill' | 'own' | 'site'>;
export type Details = ReturnType<typeof readDetails>;
export type DetailName = keyof Details;

const LABELS: Record<DetailName, string> = {
  facilityKind: 'The kind of site',
  facilityName: "The site's name",
  knownAt: 'When they first knew',
  occurredAt: 'When it happened',
};
export const DETAIL_NAMES = Object.keys(LABELS) as DetailName[];

const NEEDS_DATE = { en: 'Give the date as well.', es: 'Indique también la fecha.' };
const TOO_LATE = {
  en: 'It cannot be later than when the town heard of it.',
  es: 'No puede ser posterior al momento en que se enteró el municipio.',
};

/** The facts that a party's duties and its record turn on. Null where nobody has given one. */
export function readDetails({ spill, own, site }: Standing) {
  return {
    facilityKind: spill.facilityKind,
    facilityName: site?.name ?? own?.facilityName ?? null,
    knownAt: spill.partyKnewAt ?? own?.knownAt ?? null,
    occurredAt: spill.occurredAt,
  };
}

/** A party can put its own answer right, but can only ask for a change to what staff have found. */
export function isSettled(name: DetailName, { spill, own, site }: Standing): boolean {
  if (name === 'facilityKind') return Boolean(site?.kind);
  if (name === 'facilityName') return site !== null || !own;
  if (name === 'knownAt') return spill.partyKnewAt !== null;
  return spill.occurredAt !== null && Number(spill.occurredAt) !== Number(own?.occurredAt);
}

export function readAnswers(input: PartyAnswersInput, { spill, own, town, now }: PartyView) {
  const { calendar } = town;
  const readTime = (name: 'knownAt' | 'occurredAt', heardAt: Date) => {
    const [date, time] = [input[name], input[`${name}Time`]];
    if (time && !date) throw new FieldError(name, NEEDS_DATE);
    const dayEnds = calendar.endOf(calendar.dateOf(heardAt));
    const at = !isDateOnly(heardAt, calendar.timeZone) ? heardAt : dayEnds < now ? dayEnds : now;
    const typed = time ? `${date ?? ''} ${time}` : date;
    return readPastTime(name, typed, calendar, { at, tooLate: TOO_LATE });
  };
  const knownAt = readTime('knownAt', own?.receivedAt ?? spill.partyNamedAt ?? now);
  const occurredAt = readTime('occurredAt', spill.receivedAt);
  // The form sends back what it showed, and that is not theirs to be refused for.
  if (Number(knownAt) !== Number(spill.partyKnewAt ?? own?.knownAt)) {
    const onset = { occurredAt: occurredAt ?? spill.occurredAt, receivedAt: spill.receivedAt };
    refuseIfTooEarly('knownAt', knownAt, onset, calendar);
  }
  return {
    facilityKind: input.facilityKind,
    facilityName: input.facilityName && clip(oneLine(input.facilityName), 200),
    knownAt,
    occurredAt,
  };
}

/** For staff, and so in English. */
export function describeAnswers(
  names: DetailName[],
  before: Details,
  after: Partial<Details>,
  timeZone: string,
): string {
  const spell = (value: Details[DetailName] | undefined) =>
    value instanceof Date ? spellMomentOrDay(value, timeZone) : (value ?? '');
  const was = (name: DetailName) => (before[name] ? `, in place of ${spell(before[name])}` : '');
  return names.map((name) => `${LABELS[name]}: ${spell(after[name])}${was(name)}.`).join(' ');
}
