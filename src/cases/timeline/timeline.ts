import { spellDate, spellMoment } from '../../platform/calendar/spell.js';
import type { ParsedEntry } from '../../platform/ledger/history.js';
import { type Channel, CHANNEL_NAMES } from '../../platform/outbox/delivery.entity.js';
import { spellCents } from '../../platform/text/money.js';
import { clip } from '../../platform/text/plain-text.js';
import type { Town } from '../../town/rulebook/town.js';
import { isShown, labelOf, titleOf, wordFor } from './timeline-words.js';

export interface Moment {
  seq: number;
  at: Date;
  title: string;
  /** Labelled particulars, such as a reason or who did it. */
  details: string[];
  /** The sending of messages, which a reader may want folded away. */
  routine: boolean;
}

const ISO_INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

/** A case's ledger in words. An entry of a kind that is not known here still shows, plainly. */
export function buildTimeline(entries: ParsedEntry[], town: Town, longest = 2000): Moment[] {
  const subjects = new Map<unknown, string>();
  return entries.map((entry) => {
    const { seq, at, type, data, personal } = entry;
    const agency = town.agencies[String(data.agency)]?.name;
    const { title } = (data.rule ?? {}) as { title?: string };
    if (type === 'alert.raised') subjects.set(data.alert, agency ?? '');
    if (type === 'duty.opened') subjects.set(data.duty, title ?? '');
    if (data.delivery && data.channel) subjects.set(data.delivery, recipientOf(entry, subjects));

    const subject = subjects.get(data.delivery ?? data.duty ?? data.alert);
    const particulars = Object.entries({ ...data, ...personal }).filter(([name]) =>
      isShown(type, name),
    );
    return {
      seq,
      at,
      title: [titleOf(entry), subject].filter(Boolean).join(': '),
      details: particulars.flatMap(([name, value]) => {
        const words = spell(name, value, town.calendar.timeZone);
        return words ? `${labelOf(name, type)}: ${clip(words, longest)}` : [];
      }),
      routine:
        /^(delivery\.(queued|sent|delivered|withdrawn)|alert\.(raised|paged)|content\.received)$/.test(
          type,
        ),
    };
  });
}

function recipientOf({ data, personal }: ParsedEntry, subjects: Map<unknown, string>): string {
  const name = typeof personal?.name === 'string' ? ` to ${personal.name}` : '';
  const agency = subjects.get(data.alert);
  return `${CHANNEL_NAMES[data.channel as Channel]}${name}${agency ? ` (${agency})` : ''}`;
}

function spell(name: string, value: unknown, timeZone: string): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (name === 'quantity' && value) return Object.values(value).join(' ');
  if (typeof value === 'number') return /cents$/i.test(name) ? spellCents(value) : String(value);
  if (typeof value === 'string') {
    const isReal = !Number.isNaN(Date.parse(value));
    if (isReal && ISO_INSTANT.test(value)) return spellMoment(new Date(value), timeZone);
    if (isReal && ISO_DATE.test(value) && /(date|on|from)$/i.test(name)) return spellDate(value);
    return UUID.test(value) ? '' : wordFor(name, value);
  }
  const parts = Object.entries(value ?? {}).map(([key, part]) => {
    const words = spell(key, part, timeZone);
    return words && !Array.isArray(value)
      ? `${labelOf(key).replace(/^./, (first) => first.toLowerCase())} ${words}`
      : words;
  });
  return parts.filter(Boolean).join(', ');
}
