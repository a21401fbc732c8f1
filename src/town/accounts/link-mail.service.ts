import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { Account } from '../../platform/auth/account.entity.js';
import { Log } from '../../platform/log/log.js';
import { SEND_TIMEOUT } from '../../platform/outbox/send-job.js';
import { Senders } from '../../platform/outbox/senders/senders.service.js';
import { Settings } from '../../platform/settings/settings.js';
import type { IssuedLink } from './links.service.js';
import type { SingleSignOn } from './policy/policies.service.js';

export type Mailing = 'sent' | 'failed' | 'not-set-up';

const INVITATION = 'Your Spillway account';

/** Goes round the outbox, which would store the link. If it fails, the admin passes the link on. */
@Injectable()
export class LinkMail {
  constructor(
    private readonly senders: Senders,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  send(
    person: Account,
    { url, lasts }: IssuedLink,
    by: string,
    sso: SingleSignOn,
  ): Promise<Mailing> {
    const invitation = `${by} has invited you to Spillway, the town's spill alert service.`;
    const home = this.settings.link('/staff');
    if (sso === 'required')
      return this.deliver(person, INVITATION, [`${invitation} Use single sign-on at:`, home]);
    const [subject, opening] = person.signedInAt
      ? [
          'Choose a new Spillway password',
          `${by} has sent you a link to choose a new Spillway password:`,
        ]
      : [INVITATION, `${invitation} Set up your account:`];
    return this.deliver(person, subject, [
      opening,
      url,
      `The link works once, within ${lasts}.`,
      `After that, sign in at ${home}`,
    ]);
  }

  sendReset(person: Account, { url, lasts }: IssuedLink): Promise<Mailing> {
    return this.deliver(person, 'Reset your Spillway password', [
      'Someone asked to reset your Spillway password. If it was you, choose a new one here:',
      url,
      `The link works once, within ${lasts}. If you did not ask, ignore this: nothing has changed.`,
    ]);
  }

  private async deliver(person: Account, subject: string, paragraphs: string[]): Promise<Mailing> {
    if (!this.settings.mail) return 'not-set-up';
    const outcome = await this.senders.send(
      {
        id: randomUUID(),
        to: { name: person.name, channel: 'email', address: person.email },
        message: { subject, body: paragraphs.join('\n\n') },
        urgent: false,
      },
      AbortSignal.timeout(SEND_TIMEOUT),
    );
    if (!('problem' in outcome)) return 'sent';
    this.log.warn('A sign-in link could not be e-mailed', { problem: outcome.problem });
    return 'failed';
  }
}
