import type { Twilio } from 'twilio';
import { MoreThan } from 'typeorm';
import { type Clock, DAY, later } from '../../clock/clock.js';
import type { Database } from '../../database/database.js';
import type { Settings } from '../../settings/settings.js';
import type { LeasedDelivery } from '../delivery.entity.js';
import { FlaggedAddress } from '../flagged-address.entity.js';
import type { Outcome } from '../outcome.js';
import { statusPath } from '../twilio/paths.js';
import { outcomeOfCreate } from '../twilio/statuses.js';
import type { Sender } from './sender.js';

/** Twilio would otherwise hold a text for ten hours, and we would never hear that it failed. */
const VALID_SECONDS = 600;

export class SmsSender implements Sender {
  constructor(
    private readonly twilio: Twilio,
    private readonly from: string,
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async send({ id, address, message }: LeasedDelivery): Promise<Outcome> {
    if (await this.hasOptedOut(address)) {
      return { status: 'failed', problem: 'This number has opted out of texts' };
    }
    return outcomeOfCreate(
      this.twilio.messages.create({
        to: address,
        from: this.from,
        body: message.body,
        validityPeriod: VALID_SECONDS,
        statusCallback: this.settings.link(statusPath(id)),
      }),
    );
  }

  /** Twilio enforces the opt-out too, so asking again after a day is safe and finds a START. */
  private hasOptedOut(address: string): Promise<boolean> {
    return this.database.manager.existsBy(FlaggedAddress, {
      channel: 'sms',
      address,
      flag: 'opted-out',
      flaggedAt: MoreThan(later(this.clock.now(), -DAY)),
    });
  }
}
