import { Injectable } from '@nestjs/common';
import { HOUR } from '../clock/clock.js';
import { Directory } from '../directory/directory.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Log } from '../log/log.js';
import {
  type Channel,
  type Delivery,
  isPhone,
  laneOf,
  type Message,
} from '../outbox/delivery.entity.js';
import { Outbox, shownAddress } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { clip, oneLine } from '../text/plain-text.js';
import { forSpeaking } from '../text/speech.js';
import { forTexting, TEXT_LENGTH } from '../text/texting.js';
import type { Alert } from './alert.entity.js';
import { rungsOf } from './ladder.js';
import { KIND_OF_SPILL, placeOf } from './notice.js';

interface Alarm {
  cause: 'ladder-ran-out' | 'sending-fails';
  text: string;
  once: string;
  /** The lane that the alarm is about, and so no use for telling of it. */
  avoid?: string;
}

/** Tells whoever runs the service that a department may not be getting its alerts. */
@Injectable()
export class OperatorAlarm {
  constructor(
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
    private readonly log: Log,
  ) {}

  ladderRanOut(file: CaseFile, alert: Alert): Promise<void> {
    const { notice } = alert;
    const spill = `${KIND_OF_SPILL[notice.classification]} ${notice.reference}`;
    this.log.warn('A ladder ran out', { spill: file.id, agency: alert.agency });
    return this.raise(file, alert, {
      cause: 'ladder-ran-out',
      text:
        `Nobody in the ${this.agencyOf(alert)} has acknowledged ${spill} at ` +
        `${clip(oneLine(placeOf(notice)), 80)}. Every contact was tried. Reach them another way.`,
      once: `ladder-ran-out ${alert.id}`,
    });
  }

  /** At most once an hour for each address, however many of its sends fail. */
  sendingFails(file: CaseFile, alert: Alert, delivery: Delivery): Promise<void> {
    const { name, channel, address, problem } = delivery;
    const hour = Math.floor(file.now.getTime() / HOUR);
    this.log.warn('Sending fails', { delivery: delivery.id, agency: alert.agency, channel });
    return this.raise(file, alert, {
      cause: 'sending-fails',
      text:
        `Alert ${file.id} cannot reach ${name} (${this.agencyOf(alert)}) by ${channel} at ` +
        `${shownAddress(channel, address)}: ${problem ?? ''}`,
      once: `sending-fails ${laneOf(delivery)} ${hour} ${String(alert.urgent)}`,
      avoid: laneOf(delivery),
    });
  }

  private agencyOf({ town, agency }: Alert): string {
    return this.rulebook.get(town).agencies[agency]?.name ?? agency;
  }

  private async raise(file: CaseFile, { urgent }: Alert, alarm: Alarm): Promise<void> {
    const town = this.rulebook.get(file.town);
    const roster = await this.directory.rosterOf(town.id, file.manager);
    const ladder = roster?.operator.length
      ? [{ waitSeconds: 0, contacts: roster.operator }]
      : (roster?.agencies[town.enforcer] ?? []);
    const [first] = rungsOf(ladder, urgent, new Set([alarm.avoid ?? '']));
    const letters = (first?.recipients ?? [])
      .filter((to) => laneOf(to) !== alarm.avoid)
      .map((to) => ({
        to,
        message: messageOf(alarm, to.channel, file, `${town.name} Spillway alarm`),
        urgent,
        once: alarm.once,
        hours: isPhone(to) && !urgent ? town.calendar.officeHours(file.now) : undefined,
      }));
    await this.outbox.post(file, letters);
  }
}

function messageOf(alarm: Alarm, channel: Channel, file: CaseFile, title: string): Message {
  const { cause, text } = alarm;
  switch (channel) {
    case 'voice':
      return { body: forSpeaking(`${title}. ${text}`, 600) };
    case 'sms':
      return { body: clip(forTexting(`${title}: ${text}`), TEXT_LENGTH) };
    case 'email':
      return { subject: `${title}: ${clip(text, 120)}`, body: text };
    case 'webhook':
      return {
        body: JSON.stringify({
          type: 'operator.alarm',
          town: file.town,
          spill: file.id,
          cause,
          text,
        }),
      };
  }
}
