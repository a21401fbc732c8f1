import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { OnEvent } from '../platform/events/events.service.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { findDeliveries } from '../platform/outbox/delivery-queries.js';
import {
  type Destination,
  destinationKey,
  isPhone,
  type Message,
} from '../platform/outbox/delivery.entity.js';
import { Outbox } from '../platform/outbox/outbox.service.js';
import { isInDoubt } from '../platform/outbox/outcome.js';
import { DeliveryInDoubt } from '../platform/outbox/outcomes.service.js';
import { clip, oneLine } from '../platform/text/plain-text.js';
import { forSpeaking } from '../platform/text/speech.js';
import { forTexting, TEXT_LENGTH } from '../platform/text/texting.js';
import { Directory } from '../town/directory/directory.service.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import type { Bulletin } from './messages/bulletin.js';
import { capMessage, capReference } from './messages/cap.js';
import { slackMessage, teamsMessage } from './messages/chat.js';
import { stepsOnCall } from './rules/call-list.js';

/** Leaves room for the count that goes before it. */
const GIST_LENGTH = TEXT_LENGTH - 40;

export interface Word {
  cause: 'ladder-ran-out' | 'nobody-on-call' | 'sending-fails' | 'opted-out' | 'drill';
  text: string;
  urgent: boolean;
  /** The operator hears once of each. */
  once: string;
  /** The keys of destinations that are failing, and so are no use for telling of it. */
  avoid?: string[];
  /** The alert whose answer makes it untrue. */
  alertId?: string;
}

/** Whoever runs the service for a town: its named operator, or else DPW's first step. */
@Injectable()
export class ItContact {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
  ) {}

  @OnEvent(DeliveryInDoubt)
  async tellSomeoneElse({ file, delivery: { message } }: DeliveryInDoubt): Promise<void> {
    if (message.forOperator) await this.tell(file, message.forOperator as Word);
  }

  /** An alarm that cannot get through goes on down DPW's call list until it does. */
  async tell(file: CaseFile, word: Word): Promise<void> {
    const { urgent, once, cause, alertId, avoid = [] } = word;
    const town = this.rulebook.get(file.town);
    const roster = await this.directory.findRoster(town.id, file.manager);
    const named = [{ waitSeconds: 0, contacts: roster?.operator ?? [] }];
    const sent = await findDeliveries(file.manager, file.id);
    const avoided = new Set([avoid, sent.filter(isInDoubt).map(destinationKey)].flat());
    const title = `${town.name} Spillway ${cause === 'drill' ? 'drill' : 'alarm'}`;
    const occasion = { calendar: town.calendar, now: file.now, urgent, inDoubt: avoided };
    const messages = [named, roster?.agencies[town.enforcer] ?? []]
      .flatMap((callList) => stepsOnCall(callList, occasion).steps)
      .map(({ destinations }) => destinations.filter((to) => !avoided.has(destinationKey(to))))
      .find((destinations) => destinations.length > 0)
      ?.map((to) => ({
        to,
        message: { ...wordFor(to, word, file, title, town.name), forOperator: word },
        urgent,
        once,
        alertId,
        groupKey: `${title} ${cause}`,
        hours: isPhone(to) && !urgent ? town.calendar.officeHours(file.now) : undefined,
      }));
    await this.outbox.post(file, messages ?? []);
  }
}

function wordFor(
  { channel, format }: Destination,
  { cause, text, urgent }: Word,
  file: CaseFile,
  title: string,
  townName: string,
): Message {
  if (channel === 'voice') return { body: forSpeaking(`${title}. ${text}`, 600) };
  if (channel === 'sms') {
    const words = forTexting(`${title}: ${text}`);
    return { body: clip(words, TEXT_LENGTH), gist: clip(words, GIST_LENGTH) };
  }
  if (channel === 'email') {
    return { subject: `${title}: ${clip(oneLine(text.split('\n')[0] ?? ''), 120)}`, body: text };
  }
  const drill = cause === 'drill';
  const rows: Bulletin['rows'] = [['Details', text]];
  const bulletin: Bulletin = { kind: 'operator', drill, urgent, title, townName, rows };
  if (format === 'slack') return { format, body: slackMessage(bulletin) };
  if (format === 'teams') return { format, body: teamsMessage(bulletin) };
  if (format === 'cap') {
    return { format, body: capMessage(bulletin, capReference(file.town, randomUUID(), file.now)) };
  }
  const type = drill ? 'operator.report' : 'operator.alarm';
  return { body: JSON.stringify({ type, town: file.town, case: file.id, cause, text }) };
}
