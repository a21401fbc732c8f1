import { Injectable } from '@nestjs/common';
import { HOUR } from '../clock/clock.js';
import { Directory } from '../directory/directory.js';
import { contactsOf } from '../directory/recipients.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.js';
import { Log } from '../log/log.js';
import { type Delivery, laneOf } from '../outbox/delivery.entity.js';
import { shownAddress } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { clip, oneLine } from '../text/plain-text.js';
import type { Alert } from './alert.entity.js';
import { agencyName } from './messages/message.js';
import { KIND_OF_SPILL, placeOf } from './notice.js';
import { Operator } from './operator.js';

/** The ways in which a department may not be getting its alerts. */
@Injectable()
export class OperatorAlarm {
  constructor(
    private readonly operator: Operator,
    private readonly directory: Directory,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly log: Log,
  ) {}

  /** At once, and again each hour for as long as nobody answers. */
  ladderRanOut(file: CaseFile, alert: Alert, since: Date): Promise<void> {
    const { notice, urgent } = alert;
    const hours = Math.floor((file.now.getTime() - since.getTime()) / HOUR);
    const spill = `${KIND_OF_SPILL[notice.classification]} ${notice.reference}`;
    this.log.warn('A ladder ran out', { spill: file.id, agency: alert.agency });
    return this.operator.tell(file, {
      cause: 'ladder-ran-out',
      text:
        `Nobody in the ${this.agencyOf(alert)} has acknowledged ${spill} at ` +
        `${clip(oneLine(placeOf(notice)), 80)}. Its ladder has run out. Reach them another way.`,
      urgent,
      once: `ladder-ran-out ${alert.id} ${hours}`,
    });
  }

  nobodyOnCall(file: CaseFile, alert: Alert): Promise<void> {
    return this.operator.tell(file, {
      cause: 'nobody-on-call',
      text:
        `Nobody on call in the ${this.agencyOf(alert)} could be reached for alert ${file.id}, ` +
        'so everyone on its ladder is being paged. Check its on-call hours.',
      urgent: alert.urgent,
      once: `nobody-on-call ${alert.id}`,
    });
  }

  /** At most once an hour for each address, however many of its sends fail. */
  sendingFails(file: CaseFile, alert: Alert, delivery: Delivery): Promise<void> {
    const { name, channel, address, problem, urgent } = delivery;
    this.log.warn('Sending fails', { delivery: delivery.id, agency: alert.agency, channel });
    return this.operator.tell(file, {
      cause: 'sending-fails',
      text:
        `Alert ${file.id} cannot reach ${name} (${this.agencyOf(alert)}) by ${channel} at ` +
        `${shownAddress(channel, address)}: ${problem ?? ''}`,
      urgent,
      once: `sending-fails ${file.town} ${laneOf(delivery)} ${hourOf(file)} ${String(urgent)}`,
      avoid: laneOf(delivery),
    });
  }

  /** Said now, so that it can be mended before an alert depends on it. */
  async optedOut(address: string): Promise<void> {
    for (const roster of await this.directory.rosters()) {
      const contact = contactsOf(roster).find(({ sms }) => sms === address);
      if (!contact) continue;
      await this.ledger.withTown(roster.town, (file) =>
        this.operator.tell(file, {
          cause: 'opted-out',
          text: `${contact.name} (${address}) has opted out, and gets no texts until they text START.`,
          urgent: false,
          once: `opted-out ${file.town} ${address} ${hourOf(file)}`,
          avoid: laneOf({ channel: 'sms', address }),
        }),
      );
    }
  }

  private agencyOf(alert: Alert): string {
    return agencyName({ town: this.rulebook.get(alert.town), alert });
  }
}

const hourOf = ({ now }: CaseFile) => Math.floor(now.getTime() / HOUR);
