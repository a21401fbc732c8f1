import {
  KIND_OF_SPILL,
  spellAmount,
  spellMaterial,
  spellPlace,
} from '../../../alerts/content/alert-content.js';
import { spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { type Language, LANGUAGES, sayIn } from '../../../platform/text/language.js';
import { plainText } from '../../../platform/text/plain-text.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { readDetails } from '../corrections/details.js';
import type { PartyView } from '../party-views.service.js';

/** The fields that each button sends for good. The others' stay in the draft. */
export const FIELDS = {
  details: [
    'facilityKind',
    'facilityName',
    'knownAt',
    'knownAtTime',
    'occurredAt',
    'occurredAtTime',
  ],
  disown: ['reason'],
  confirm: ['text', 'confirmedBy'],
  record: ['discharge', 'cleanup', 'prevention', 'signedBy', 'version'],
  attest: ['attestedBy'],
  call: ['agency', 'calledBy', 'calledAt', 'trackingNumber'],
};

/** The party's own notice, or else what staff wrote for them. Never a witness's words. */
export function summarize({ own, spill, town }: PartyView, language: Language): string {
  const say = sayIn(language);
  if (!own) {
    const plain = say(`A ${KIND_OF_SPILL[spill.classification]}.`, 'Un derrame.');
    return spill.partyBrief ?? plain;
  }
  const { material, description, occurredAt, reachedDrain } = own;
  const lines = [
    [say('What', 'Qué'), (material ?? description) && spellMaterial(own)],
    [say('How much', 'Cuánto'), spellAmount({ amount: own.amount, quantity: null })],
    [say('Where', 'Dónde'), (own.location ?? own.latitude) && spellPlace(own)],
    [
      say('When', 'Cuándo'),
      occurredAt && spellMomentOrDay(occurredAt, town.calendar.timeZone, language),
    ],
    [
      say('Reached a drain or water', 'Llegó a un desagüe o al agua'),
      reachedDrain === null ? null : reachedDrain ? say('Yes', 'Sí') : 'No',
    ],
    [say('What happened', 'Qué pasó'), material && description],
  ] as const;
  return lines.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n');
}

/** Whether the party has a notice of its own, or staff have written something for it to read. */
const isDescribed = ({ own, spill }: PartyView) => Boolean(own ?? spill.partyBrief);

/** What the fields hold before anything is typed. */
export function prefill(view: PartyView, language: Language): Record<string, string> {
  const { town, own, record } = view;
  // "An oil spill." heads the page, but signed as it stands it would describe nothing.
  const summary = isDescribed(view) ? summarize(view, language) : '';
  const on = own && spellMomentOrDay(own.receivedAt, town.calendar.timeZone, language);
  const opening = sayIn(language)(
    `I confirm the notice given to ${town.name}${on ? ` on ${on}` : ''}.`,
    `Confirmo el aviso dado a ${town.name}${on ? ` (${on})` : ''}.`,
  );
  const { facilityKind, facilityName } = readDetails(view);
  return {
    facilityKind: facilityKind ?? '',
    facilityName: facilityName ?? '',
    text: `${opening}\n${summary}`,
    discharge: record?.discharge ?? summary,
    cleanup: record?.cleanup ?? '',
    prevention: record?.prevention ?? '',
    version: String(record?.version ?? 0),
  };
}

export const hasRecordChanges = (typed: Record<string, string>) =>
  ['discharge', 'cleanup', 'prevention'].some((name) => name in typed);

/** Only what a person changed, so that the rest follows the spill and the page's language. */
export function findTyped(sent: FormValues, view: PartyView, earlier: Record<string, string> = {}) {
  // A part of the page that was not shown sends no fields, and loses none.
  const values = { ...earlier, ...sent };
  const untouched = LANGUAGES.map((language) => prefill(view, language));
  const typed: Record<string, string> = {};
  for (const name of Object.values(FIELDS).flat()) {
    const value = values[name];
    if (typeof value !== 'string') continue;
    const text = plainText(value);
    if (untouched.every((it) => plainText(it[name] ?? '') !== text)) typed[name] = text;
  }
  // A draft of the record remembers the version that it began from.
  delete typed.version;
  if (hasRecordChanges(typed) && typeof values.version === 'string')
    typed.version = plainText(values.version);
  return typed;
}
