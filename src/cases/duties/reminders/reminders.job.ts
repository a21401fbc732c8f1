import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { Clock, HOUR, later } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { FlaggedAddress } from '../../../platform/outbox/flagged-address.entity.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { Senders } from '../../../platform/outbox/senders/senders.service.js';
import { isOutsideAddress } from '../../../platform/text/email-address.js';
import { dialable } from '../../../platform/text/phone-number.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import type { ObligorContact } from '../../case-type.js';
import { Case } from '../../case.entity.js';
import { Cases } from '../../cases.service.js';
import { Duty, reminderTopic } from '../duty.entity.js';
import { DutyReminded } from '../duty.events.js';
import { StaffReminders } from './staff-reminders.service.js';
import { daytime, findStage, type Stage } from './stage.js';
import { aboutDuty, writeReminder } from './wording.js';

/** Anyone can say that they are responsible and give a stranger's address. */
export const TO_AN_UNCONFIRMED_ADDRESS = { name: 'reminders to', count: 4, minutes: 24 * 60 };

/** Looks at each unmet duty at least once a day, in waking hours, under its case's lock. */
@Injectable()
export class Reminders extends BackgroundJob {
  readonly intervalMs = 5000;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly rulebook: Rulebook,
    private readonly outbox: Outbox,
    private readonly senders: Senders,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
    private readonly staff: StaffReminders,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const where = { remindAt: LessThanOrEqual(this.clock.now()) };
    const select = { caseId: true, key: true };
    const due = await this.database.manager.find(Duty, { select, where, order: { dueAt: 'ASC' } });
    if (due.length > 0) await this.cases.refresh(...new Set(due.map(({ caseId }) => caseId)));
    await this.each(due, ({ caseId, key }) =>
      this.ledger.withCase(caseId, async (file) => {
        const duty = await file.manager.findOneBy(Duty, { ...where, caseId, key });
        const changes = duty && (await this.review(file, duty));
        if (changes) await file.manager.update(Duty, { caseId, key }, changes);
      }),
    );
  }

  private async review(file: CaseFile, duty: Duty): Promise<Partial<Duty> | null> {
    const found = await file.manager.findOneByOrFail(Case, { id: file.id });
    if (found.dutiesStale) return null;
    if (duty.rule.who === 'town') return this.staff.review(file, duty);
    const to = await this.cases.typeFor(found).addressee(file);
    if (!to || (duty.rule.kind === 'deadline' && file.now >= duty.dueAt)) return { remindAt: null };
    const { calendar } = this.rulebook.get(duty.town);
    const stage = findStage(duty, calendar, file.now);
    const hours = daytime(calendar, file.now);
    if (file.now < hours.opens) return { remindAt: hours.opens };

    const recipients = await this.waysToReach(file, to, duty.practice);
    const reminded = sha256(JSON.stringify([stage, duty.dueAt, to.email, to.phone]));
    const last = (await this.outbox.about(file, reminderTopic(duty))).at(-1);
    const hasBounced =
      last?.status === 'failed' && !recipients.some(({ address }) => address === last.address);
    // One that the day ran out on, while a provider was down, was never sent.
    const isDone = duty.reminded === reminded && last?.status !== 'withdrawn' && !hasBounced;
    const sent = !isDone && (await this.send(file, duty, stage, to, recipients));
    const unreachable = !isDone && recipients.length === 0;
    const isFinished = duty.rule.kind === 'retention' && (isDone || duty.dueAt <= file.now);
    // One that has just gone may bounce, and one that the limit held back may soon have room.
    const next = isDone || unreachable ? hours.closes : later(file.now, HOUR);
    return {
      unreachable: recipients.length === 0 && !isFinished,
      reminded: sent ? reminded : duty.reminded,
      remindAt: isFinished
        ? null
        : next < hours.closes
          ? next
          : daytime(calendar, hours.closes).opens,
    };
  }

  async waysToReach(
    { manager }: CaseFile,
    { name, email, phone }: ObligorContact,
    practice: boolean,
  ) {
    const mobile = dialable(phone ?? '');
    const ways = [
      ...(email && isOutsideAddress(email)
        ? [{ name, channel: 'email', address: email } as const]
        : []),
      ...(mobile?.startsWith('+1') ? [{ name, channel: 'sms', address: mobile } as const] : []),
    ];
    const working = [];
    for (const way of ways) {
      const { channel, address } = way;
      const isSetUp = practice || !this.senders.missingFor(channel);
      if (isSetUp && !(await manager.existsBy(FlaggedAddress, { channel, address })))
        working.push(way);
    }
    return working;
  }

  private async send(
    file: CaseFile,
    duty: Duty,
    stage: Stage,
    addressee: ObligorContact,
    recipients: Awaited<ReturnType<Reminders['waysToReach']>>,
  ): Promise<boolean> {
    const town = this.rulebook.get(duty.town);
    const messages = writeReminder(duty, stage, town, addressee);
    const hours = daytime(town.calendar, file.now);
    const closes = new Date(Math.min(hours.closes.getTime(), duty.dueAt.getTime()));
    const letter = {
      urgent: false,
      practice: duty.practice,
      groupKey: reminderTopic(duty),
      hours: { ...hours, closes },
    };
    // The last day has its own allowance, which earlier reminders cannot use up.
    const limit = {
      ...TO_AN_UNCONFIRMED_ADDRESS,
      ...(stage === 'today' && { name: 'last days to' }),
    };
    const letters = [];
    // A text is for the last day, or for someone with no e-mail.
    for (const to of stage === 'today' ? recipients : recipients.slice(0, 1)) {
      if (addressee.confirmed || (await this.limits.allow(file.manager, limit, to.address))) {
        letters.push({
          ...letter,
          to,
          message: aboutDuty(messages[to.channel], duty, addressee.language),
        });
      }
    }
    if (letters.length > 0) file.record(DutyReminded, { duty: duty.key, stage });
    await this.outbox.post(file, letters);
    return letters.length > 0;
  }
}
