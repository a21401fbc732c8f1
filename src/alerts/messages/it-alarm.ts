import { randomUUID } from 'node:crypto';
import { Calendar } from '../../platform/calendar/calendar.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { CaseFile } from '../../platform/ledger/case-file.js';
import { Channel, Destination, Message } from '../../platform/outbox/delivery.entity.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { forSpeaking } from '../../platform/text/speech.js';
import { FIRST_TEXT_LENGTH, forTexting } from '../../platform/text/texting.js';
import { Town } from '../../town/rulebook/town.js';
import { Bulletin } from './bulletin.js';
import { capReference } from './cap.js';
import { takesBulletin, WRITERS } from './formats.js';

/** Leaves room for the count that goes before it. */
const GIST_LENGTH = FIRST_TEXT_LENGTH - 40;

export interface ItNotice {
  cause:
    | 'ladder-ran-out'
    | 'nobody-on-call'
    | 'sending-fails'
    | 'no-free-line'
    | 'opted-out'
    | 'database-down'
    | 'drill'
    | 'mailbox-unread'
    | 'spill-by-email'
    | 'backup-overdue';
  text: string;
  urgent: boolean;
  /** The operator hears once of each. */
  once: string;
  /** The keys of destinations that are failing, and so are no use for telling of it. */
  avoid?: string[];
  /** A channel that is failing as a whole. */
  avoidChannel?: Channel;
  /** The alert whose answer makes it untrue. */
  alertId?: string;
}

export const nameAlarm = ({ name }: Town, cause: ItNotice['cause']) =>
  `${name} Spillway ${cause === 'drill' ? 'drill' : 'alarm'}`;

/** For an alarm that may wait for the morning or for its channel, and find the fault mended. */
export const asOf = (now: Date, { timeZone }: Calendar) => `As of ${spellMoment(now, timeZone)}`;

export function wordForIt(
  { channel, format }: Destination,
  { cause, text, urgent }: Omit<ItNotice, 'once'>,
  town: Town,
  file: Pick<CaseFile, 'id' | 'now'>,
): Message {
  const title = nameAlarm(town, cause);
  if (channel === 'voice') return { body: forSpeaking(`${title}. ${text}`, 600) };
  if (channel === 'sms') {
    const words = forTexting(`${title}: ${text}`);
    return { body: clip(words, FIRST_TEXT_LENGTH), gist: clip(words, GIST_LENGTH) };
  }
  if (channel === 'email') {
    return { subject: `${title}: ${clip(oneLine(text.split('\n')[0] ?? ''), 120)}`, body: text };
  }
  const drill = cause === 'drill';
  const rows: Bulletin['rows'] = [['Details', text]];
  const bulletin: Bulletin = { kind: 'operator', drill, urgent, title, townName: town.name, rows };
  if (takesBulletin(format)) {
    const reference = capReference(town.id, randomUUID(), file.now);
    return { format, body: WRITERS[format](bulletin, reference, []) };
  }
  const type = drill ? 'operator.report' : 'operator.alarm';
  return { body: JSON.stringify({ type, town: town.id, case: file.id, cause, text }) };
}
