import type { Format } from '../../platform/outbox/delivery.entity.js';
import type { Bulletin } from './bulletin.js';
import { capMessage } from './cap.js';
import { slackMessage, teamsMessage } from './chat.js';

/** The formats that are made from a bulletin. In JSON, each kind of message has its own shape. */
type BulletinFormat = Exclude<Format, 'json' | 'cadpage'>;
/** For CAP, `reference` names this message, and `earlier` those that it updates or cancels. */
type Writer = (bulletin: Bulletin, reference: string, earlier: string[]) => string;

export const WRITERS: Record<BulletinFormat, Writer> = {
  slack: slackMessage,
  teams: teamsMessage,
  cap: capMessage,
};

export function takesBulletin(format: Format | null | undefined): format is BulletinFormat {
  return !!format && format in WRITERS;
}
