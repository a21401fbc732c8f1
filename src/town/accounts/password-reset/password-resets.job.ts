import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Account } from '../../../platform/auth/account.entity.js';
import { MINUTE } from '../../../platform/clock/clock.js';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import { Settings } from '../../../platform/settings/settings.js';
import {
  type Allowance,
  type Limit,
  RateLimits,
  requestProxy,
  requestSource,
} from '../../../platform/web/rate-limits.service.js';
import { AccountLedger } from '../account-ledger.service.js';
import { record } from '../account.events.js';
import { LinkMail } from '../link-mail.service.js';
import { AccountLinks } from '../links.service.js';
import { SignInPolicies } from '../policy/policies.service.js';

const MINUTES = 60;
const BY_ADDRESS: Limit = { name: 'resets for an address', count: 3, minutes: MINUTES };
const BY_SOURCE: Limit = { name: 'resets from a source', count: 10, minutes: MINUTES };
/** Alerts leave by the same mail server, so a forged `X-Forwarded-For` must not flood it. */
const BY_PROXY: Limit = { name: 'resets through a proxy', count: 30, minutes: MINUTES };

const TOO_MANY = 'Too many links have been asked for. Use one that came, or wait an hour.';
export const NO_MAIL =
  'E-mail is not set up here, so Spillway cannot send you a link. Ask an admin for one.';

/**
 * E-mails a link to someone who has forgotten their password. The account is looked up apart from
 * the request, so that neither the reply nor its timing shows who has one.
 */
@Injectable()
export class PasswordResets extends BackgroundJob {
  readonly intervalMs = MINUTE;
  private readonly addresses: string[] = [];

  constructor(
    private readonly policies: SignInPolicies,
    private readonly links: AccountLinks,
    private readonly mail: LinkMail,
    private readonly ledger: AccountLedger,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
  ) {
    super();
  }

  async ask(request: Request, typed: string): Promise<void> {
    await this.policies.requirePasswords();
    if (!this.settings.mail) throw new ConflictError(NO_MAIL);
    const email = typed.toLowerCase();
    const allowances: Allowance[] = [
      [BY_SOURCE, requestSource(request)],
      [BY_PROXY, requestProxy(request)],
      [BY_ADDRESS, email],
    ];
    await this.limits.takeAll(allowances, () => TOO_MANY);
    this.addresses.push(email);
    void this.run();
  }

  protected work(): Promise<void> {
    return this.each(this.addresses.splice(0), (email) => this.send(email));
  }

  private async send(email: string): Promise<void> {
    const made = await this.ledger.with(async (file) => {
      const person = await file.manager.findOneBy(Account, { email, disabled: false });
      // A first password would get round whatever the single sign-on provider asks for.
      if (!person?.passwordHash) return null;
      record(file, 'reset-asked', person, 'Someone at the sign-in page');
      return { person, link: await this.links.issueOnRequest(file.manager, person) };
    });
    if (made) await this.mail.sendReset(made.person, made.link);
  }
}
