import { Injectable } from '@nestjs/common';
import { DAY, HOUR } from '../../platform/clock/clock.js';
import { OnEvent } from '../../platform/events/events.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { Log } from '../../platform/log/log.js';
import {
  CHANNEL_NAMES,
  destinationKey,
  shownAddress,
} from '../../platform/outbox/delivery.entity.js';
import { Outbox } from '../../platform/outbox/outbox.service.js';
import { SenderFailing } from '../../platform/outbox/outcomes.service.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { listContacts } from '../../town/directory/destinations.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { KIND_OF_SPILL, spellPlace } from '../content/alert-content.js';
import type { Alert } from '../alert.entity.js';
import { ItContact } from './it-contact.service.js';
import { agencyName } from '../messages/context.js';
import { asOf, type ItNotice } from '../messages/it-alarm.js';
import type { Alarm, IncidentState } from '../rules/state.js';

/** The ways in which a department may not be getting its alerts. */
@Injectable()
export class ItAlarm {
  constructor(
    private readonly itContact: ItContact,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly ledger: Ledger,
    private readonly outbox: Outbox,
    private readonly log: Log,
  ) {}

  raise(file: CaseFile, state: IncidentState, alarm: Alarm): Promise<void> {
    const { cause, alert } = alarm;
    this.log.warn('The operator is being told', { cause, spill: file.id, agency: alert.agency });
    const avoid = state.recipients.filter(({ inDoubt }) => inDoubt).map(destinationKey);
    // A broken address is still broken once the alert has been answered.
    const alertId = cause === 'sending-fails' || cause === 'no-free-line' ? undefined : alert.id;
    const notice = { cause, urgent: alert.urgent, alertId, avoid };
    return this.itContact.tell(file, { ...notice, ...wordAlarm(state, alarm) });
  }

  /** An alarm about an alert that no longer needs an answer would not be true when it arrived. */
  async withdrawAbout(file: CaseFile, alerts: Alert[]): Promise<void> {
    if (alerts.length === 0) return;
    await this.outbox.withdrawAboutAlerts(
      file,
      alerts.map(({ id }) => id),
    );
  }

  /** Once a day. An alert that meets the same fault raises an alarm of its own. */
  @OnEvent(SenderFailing)
  senderFails({ file, channel, problem }: SenderFailing): Promise<void> {
    const { calendar } = this.rulebook.get(file.town);
    return this.itContact.tell(file, {
      cause: 'sending-fails',
      text: `${asOf(file.now, calendar)}, Spillway cannot send any ${CHANNEL_NAMES[channel]}: ${problem ?? ''}`,
      urgent: false,
      once: `sender-fails ${file.town} ${channel} ${startOfDay(file)}`,
      avoidChannel: channel,
    });
  }

  /** Said now, so that it can be mended before an alert depends on it. */
  async optedOut(address: string): Promise<void> {
    for (const roster of await this.directory.rosters()) {
      const contact = listContacts(roster).find(({ sms }) => sms === address);
      if (!contact) continue;
      await this.ledger.withTown(roster.town, (file) =>
        this.itContact.tell(file, {
          cause: 'opted-out',
          text: `${contact.name} (${address}) has opted out, and gets no texts until they text START.`,
          urgent: false,
          once: `opted-out ${file.town} ${address} ${startOfHour(file)}`,
          avoid: [destinationKey({ channel: 'sms', address })],
        }),
      );
    }
  }
}

function wordAlarm(
  state: IncidentState,
  alarm: Alarm,
): Pick<ItNotice, 'text' | 'once'> & Partial<ItNotice> {
  const { town, incident, now } = state;
  const { alert } = alarm;
  const { content, caseId, urgentRevision } = incident;
  const agency = agencyName({ town, alert });
  switch (alarm.cause) {
    // At once, and again each hour for as long as nobody answers.
    case 'ladder-ran-out': {
      const hours = Math.floor((now.getTime() - (alert.ranOutAt ?? now).getTime()) / HOUR);
      return {
        text:
          `Nobody in the ${agency} has acknowledged ${KIND_OF_SPILL[content.classification]} ${caseId} at ` +
          `${clip(oneLine(spellPlace(content)), 80)}. Its call list has run out. Reach them another way.`,
        once: `ladder-ran-out ${alert.id} ${hours}${urgentRevision > 1 ? ` ${alert.askedAt.toISOString()}` : ''}`,
      };
    }
    case 'nobody-on-call':
      return {
        text:
          `Nobody on call in the ${agency} could be reached for alert ${caseId}, ` +
          'so everyone on its call list is being paged. Check its on-call hours.',
        once: `nobody-on-call ${alert.id}`,
      };
    case 'no-free-line':
      return {
        text:
          `Calls for alert ${caseId} had to wait for a free line (Twilio error 10004). Twilio limits ` +
          'the calls that an account carries at once until its Business profile is approved.',
        urgent: false,
        once: `no-free-line ${town.id} ${startOfDay(state)}`,
      };
    // At most once an hour for each address or sender, however many of its sends fail.
    case 'sending-fails': {
      const { name, channel, address, problem } = alarm.recipient;
      if (alarm.isSenderFault) {
        return {
          text: `${asOf(now, town.calendar)}, Spillway cannot send any ${CHANNEL_NAMES[channel]}, and alert ${caseId} needs one: ${problem ?? ''}`,
          once: `sending-fails ${town.id} ${channel} ${startOfHour(state)} ${String(alert.urgent)}`,
          avoidChannel: channel,
        };
      }
      return {
        text:
          `Alert ${caseId} cannot reach ${name} (${agency}) by ${channel} at ` +
          `${shownAddress(channel, address)}: ${problem ?? ''}`,
        once: `sending-fails ${town.id} ${channel} ${address} ${startOfHour(state)} ${String(alert.urgent)}`,
      };
    }
  }
}

const startOfDay = ({ now }: { now: Date }) => Math.floor(now.getTime() / DAY);
const startOfHour = ({ now }: { now: Date }) => Math.floor(now.getTime() / HOUR);
