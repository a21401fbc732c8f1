// OASIS Common Alerting Protocol 1.2. Its schema fixes the order of the elements.
import { randomUUID } from 'node:crypto';
import type { Message } from '../../outbox/delivery.entity.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { type Elements, xmlOf } from '../../text/xml.js';
import { KIND_OF_SPILL, type Notice, placeOf } from '../notice.js';
import { actionOf, type Bulletin } from './bulletin.js';
import { factLines } from './email.js';

const NAMESPACE = 'urn:oasis:names:tc:emergency:cap:1.2';
/** An unanswered alert repeats without end, so a message names the first and this many more. */
const LATEST_REFERENCES = 50;

type Sent = NonNullable<Message['cap']>;

interface Occasion {
  id: string;
  town: string;
  now: Date;
}

/** `earlier` is what this receiver has been sent about the case, oldest first. */
export function capOf(bulletin: Bulletin, { id, town, now }: Occasion, earlier: Sent[]): Message {
  const { kind, drill, alert, townName } = bulletin;
  const identifier = `${id}-${randomUUID()}`;
  const sender = `spillway.${town}`;
  // § 3.3.2: no "Z" and no fraction, and UTC is written "-00:00".
  const sent = `${now.toISOString().slice(0, 19)}-00:00`;
  const thread = drill ? undefined : alert?.agency;
  const references = thread ? referencesOf(bulletin, thread, earlier) : [];
  const msgType = kind === 'stand-down' ? 'Cancel' : references.length > 0 ? 'Update' : 'Alert';
  const elements = {
    identifier,
    sender,
    sent,
    status: drill ? 'Exercise' : 'Actual',
    msgType,
    scope: 'Restricted',
    restriction: `For ${townName} staff only. It may name the reporter.`,
    note: drill ? 'This is only a test. There is no spill.' : undefined,
    references: references.join(' ') || undefined,
    incidents: alert?.notice.reference,
    info: infoOf(bulletin),
  };
  return {
    body: xmlOf('alert', elements, NAMESPACE),
    cap: { thread, msgType, reference: [sender, identifier, sent].join(',') },
  };
}

function referencesOf({ kind }: Bulletin, thread: string, earlier: Sent[]): string[] {
  const ours = earlier.filter((it) => it.thread === thread);
  const lastOpened = ours.findLastIndex(({ msgType }) => msgType === 'Alert');
  const current = ours.slice(Math.max(0, lastOpened));
  // A page after a stand-down is a new alert: the receiver has closed the old one.
  if (kind === 'alert' && current.some(({ msgType }) => msgType === 'Cancel')) return [];
  const named = [...current.slice(0, 1), ...current.slice(1).slice(-LATEST_REFERENCES)];
  return named.map(({ reference }) => reference);
}

function infoOf(bulletin: Bulletin): Elements {
  const { kind, drill, urgent, title, townName, rows, alert } = bulletin;
  const notice = drill ? undefined : alert?.notice;
  const isOver = kind === 'stand-down';
  return {
    language: 'en-US',
    category: notice ? categoriesOf(notice) : 'Other',
    event: notice ? KIND_OF_SPILL[notice.classification] : title,
    urgency: isOver ? 'Past' : urgent ? 'Immediate' : 'Expected',
    severity: notice ? severityOf(notice) : 'Unknown',
    // A spill is somebody's report until a crew has seen it.
    certainty: notice ? 'Likely' : 'Observed',
    senderName: `${townName} Spillway`,
    headline: clip(title, 160),
    description: factLines(rows).join('\n'),
    instruction: alert && `${actionOf(bulletin)}: ${alert.acknowledgeUrl}`,
    web: alert?.acknowledgeUrl,
    parameter: alert && { valueName: 'agency', value: alert.agency },
    area: notice && areaOf(notice),
  };
}

function categoriesOf({ classification }: Notice): string[] {
  if (classification === 'hazardous') return ['Env', 'CBRNE'];
  return classification === 'sewage' ? ['Env', 'Health'] : ['Env'];
}

function severityOf({ classification, injuries }: Notice): string {
  if (injuries || classification === 'hazardous') return 'Severe';
  if (classification === 'unknown') return 'Unknown';
  return classification === 'nonhazardous' ? 'Minor' : 'Moderate';
}

function areaOf(notice: Notice): Elements {
  const { latitude, longitude } = notice;
  const hasPoint = latitude !== null && longitude !== null;
  return {
    areaDesc: oneLine(placeOf(notice)),
    circle: hasPoint ? `${latitude.toFixed(5)},${longitude.toFixed(5)} 0` : undefined,
  };
}
