import { Injectable } from '@nestjs/common';
import { isStale } from '../../../cases/case.entity.js';
import { Duty, isRecordDuty, reminderTopic } from '../../../cases/duties/duty.entity.js';
import {
  Reminders,
  TO_AN_UNCONFIRMED_ADDRESS,
} from '../../../cases/duties/reminders/reminders.job.js';
import { daytime } from '../../../cases/duties/reminders/stage.js';
import { aboutDuty } from '../../../cases/duties/reminders/wording.js';
import { Clock, HOUR, later, MINUTE } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { BackgroundJob } from '../../../platform/jobs/background-job.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import type { Delivery } from '../../../platform/outbox/delivery.entity.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { SpillAddressee } from '../../../spills/duties/spill-addressee.service.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { AttestationRequested } from '../retention.events.js';
import { type RecordStatus, recordStatus, saveStatus } from './record-status.entity.js';
import { recordYear } from './record-year.js';
import { writeRequest } from './wording.js';

const TO_REVIEW = `
  SELECT case_id AS reference FROM duties
    JOIN spills ON spills.reference = case_id LEFT JOIN record_standings USING (reference)
  WHERE withdrawn_at IS NULL AND rule ->> 'kind' = 'retention' AND due_at > $1
    AND (review_at IS NULL OR review_at <= $1)`;

type Changes = Partial<RecordStatus>;

/** Asks each facility once a year. Only the present year is asked about, so there is no backlog. */
@Injectable()
export class AttestationRequests extends BackgroundJob {
  readonly intervalMs = 5 * MINUTE;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly addressees: SpillAddressee,
    private readonly reminders: Reminders,
    private readonly outbox: Outbox,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {
    super();
  }

  /**
   * Requests share the duty's topic, so whatever moves or withdraws the duty stops them too. Their
   * once key tells them from its reminders.
   */
  async postedFor(file: CaseFile, duty: Duty): Promise<Delivery[]> {
    return (await this.outbox.about(file, reminderTopic(duty))).filter(({ onceKey }) => onceKey);
  }

  protected async work(): Promise<void> {
    const due = await this.database.manager.query<{ reference: string }[]>(TO_REVIEW, [
      this.clock.now(),
    ]);
    await this.each(due, ({ reference }) =>
      this.ledger.withCase(reference, async (file) => {
        const { manager } = file;
        const spill = await manager.findOneBy(Spill, { reference });
        const duty = (await manager.findBy(Duty, { caseId: reference })).find(isRecordDuty);
        if (!spill || !duty || duty.dueAt <= file.now || (await isStale(manager, reference)))
          return;
        const status = await recordStatus(manager, spill);
        await saveStatus(manager, {
          ...status,
          ...(await this.review(file, spill, duty, status)),
        });
      }),
    );
  }

  private async review(
    file: CaseFile,
    spill: Spill,
    duty: Duty,
    status: RecordStatus,
  ): Promise<Changes> {
    const { calendar } = this.rulebook.get(spill.town);
    const { isFirst, startsOn, nextOn } = recordYear(calendar, spill.receivedAt, file.now);
    const nextYear = { reviewAt: calendar.startOf(nextOn) };
    if (isFirst || (status.attestedOn ?? '') >= startsOn) return nextYear;

    const posted = await this.postedFor(file, duty);
    const tries = posted.filter(({ createdAt }) => createdAt >= calendar.startOf(startsOn));
    const last = tries.at(-1)?.status;
    const soon = { reviewAt: later(file.now, HOUR) };
    if (last === 'pending') return soon;
    if (last && last !== 'withdrawn' && last !== 'failed') return nextYear;

    const { opens, closes } = daytime(calendar, file.now);
    if (file.now < opens) return { reviewAt: opens };
    const outcome = await this.ask(file, spill, duty, tries, { opens, closes });
    if (outcome !== 'asked') {
      return { unreachable: outcome === 'unreachable', reviewAt: daytime(calendar, closes).opens };
    }
    // A try that never arrived does not start the wait for an answer.
    const { waitingSince: since } = status;
    const waitingSince = since && since < calendar.startOf(startsOn) ? since : file.now;
    return { ...soon, waitingSince, unreachable: false };
  }

  private async ask(
    file: CaseFile,
    spill: Spill,
    duty: Duty,
    tries: Delivery[],
    hours: ReturnType<typeof daytime>,
  ) {
    const addressee = (await this.addressees.of(file, spill))?.addressee;
    if (!addressee?.link) return 'unreachable';
    const failed = tries.filter(({ status }) => status === 'failed').map(({ address }) => address);
    const ways = await this.reminders.waysToReach(file, addressee, duty.practice);
    const to = ways.find(({ address }) => !failed.includes(address));
    if (!to) return 'unreachable';
    const isAllowed =
      addressee.confirmed ||
      (await this.limits.allow(file.manager, TO_AN_UNCONFIRMED_ADDRESS, to.address));
    if (!isAllowed) return 'later';

    const messages = writeRequest(
      duty,
      this.rulebook.get(duty.town),
      addressee.language,
      addressee.link,
    );
    file.record(AttestationRequested, {});
    await this.outbox.post(file, [
      {
        to,
        message: aboutDuty(messages[to.channel], duty, addressee.language),
        urgent: false,
        practice: duty.practice,
        groupKey: reminderTopic(duty),
        once: `attestation ${file.id} ${file.now.toISOString()} ${tries.length}`,
        hours,
      },
    ]);
    return 'asked';
  }
}
