import { Injectable } from '@nestjs/common';
import { later, MINUTE, SECOND } from '../clock/clock.js';
import type { Ladder, Roster } from '../directory/roster.entity.js';
import type { CaseFile } from '../ledger/case-file.js';
import { isPhone } from '../outbox/delivery.entity.js';
import type { Letter } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { Settings } from '../settings/settings.js';
import { acknowledgePath, type Alert } from './alert.entity.js';
import { PRACTICE_LADDER, type Rung, rungsOnCall } from './ladder.js';
import { alertCall } from './messages/call.js';
import { alertEmail } from './messages/email.js';
import type { MessageContext, Wording } from './messages/message.js';
import { alertText } from './messages/text.js';
import { alertWebhook } from './messages/webhook.js';
import { stormOf } from './storm.js';

const ALERT: Wording = {
  voice: alertCall,
  sms: alertText,
  email: alertEmail,
  webhook: alertWebhook,
};

export function ladderOf(alert: Alert, roster: Roster | null): Ladder {
  return alert.practice ? PRACTICE_LADDER : (roster?.agencies[alert.agency] ?? []);
}

@Injectable()
export class Pager {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly settings: Settings,
  ) {}

  rungsFor(file: CaseFile, alert: Alert, roster: Roster | null, inDoubt?: Set<string>) {
    const { calendar } = this.rulebook.get(alert.town);
    const occasion = { calendar, now: file.now, urgent: alert.urgent, inDoubt };
    return rungsOnCall(ladderOf(alert, roster), occasion);
  }

  /** Moves the alert to a rung, sets its timer, and returns the letters that tell that rung. */
  page(file: CaseFile, alert: Alert, rung: Rung | undefined): Letter[] {
    if (!rung) {
      // Nobody is on the ladder. Look again soon, since the operator is being told to mend it.
      alert.nextStepAt = later(file.now, MINUTE);
      return [];
    }
    const context = this.contextOf(alert);
    const { town } = context;
    const { id: alertId, agency, urgent, practice } = alert;
    const storm = stormOf(town.id, alert.notice);
    const again = rung.step <= alert.step;
    const hours = urgent ? undefined : town.calendar.officeHours(file.now);

    alert.step = rung.step;
    alert.nextStepAt = hours
      ? town.calendar.officeHours(hours.closes).opens
      : later(file.now, rung.waitSeconds * SECOND);
    file.record('alert.paged', { alert: alertId, agency, step: rung.step + 1 });

    return rung.recipients.map((to) => ({
      to,
      message: ALERT[to.channel](context),
      alertId,
      step: rung.step,
      urgent,
      practice,
      storm,
      again,
      hours: isPhone(to) ? hours : undefined,
    }));
  }

  contextOf(alert: Alert): MessageContext {
    const acknowledgeUrl = this.settings.link(acknowledgePath(alert.token));
    return { alert, town: this.rulebook.get(alert.town), acknowledgeUrl, again: alert.step >= 0 };
  }
}
