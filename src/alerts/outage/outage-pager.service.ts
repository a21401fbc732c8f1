import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Clock, later, MINUTE, SECOND } from '../../platform/clock/clock.js';
import { groupBy } from '../../platform/collections/group-by.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { destinationKey, isPhone } from '../../platform/outbox/delivery.entity.js';
import { Outcome } from '../../platform/outbox/outcome.js';
import { GROUP_INTERVAL } from '../../platform/outbox/phones/plan.js';
import { SendJob } from '../../platform/outbox/send-job.js';
import { SendPool } from '../../platform/outbox/send-pool.service.js';
import { Senders } from '../../platform/outbox/senders/senders.service.js';
import { withReplyNote } from '../../platform/outbox/smtp/replies.js';
import { Settings } from '../../platform/settings/settings.js';
import { sha256 } from '../../platform/text/secrets.js';
import { buildContext, Link } from '../messages/context.js';
import { wordEmailOrWebhook } from '../messages/email-or-webhook.js';
import { wordCall, wordText } from '../messages/phone.js';
import { messageId, Recipient } from '../recipient.entity.js';
import { isDue } from '../rules/advance.js';
import {
  beginPhoneSends,
  describeWaiting,
  lead,
  planPhone,
  Recent,
  Waiting,
} from '../rules/phone-plan.js';
import { beginSend, recordOutcome, Send } from '../rules/sends.js';
import { IncidentState } from '../rules/state.js';
import { advanceHeld } from './held-incident.js';

/** Twilio's callbacks need the database, so it is asked instead: this often, and for this long. */
const [ASK_EVERY, ASK_FOR] = [3 * SECOND, 4 * MINUTE];

type Begun = { state: IncidentState; send: Send }[];
/** Told which spill's rows have changed. */
type Changed = (caseId: string) => void;

interface PhoneMessage extends Recent {
  job: SendJob;
  sid?: string;
  askedAt: Date;
  isOver: boolean;
  record: (outcome: Outcome) => void;
}

/** Sends what held incidents owe, as `AlertSender` and `PhoneWorker` do, but with no database. */
@Injectable()
export class OutagePager extends BackgroundJob {
  readonly intervalMs = SECOND;
  private readonly link: Link = (path) => this.settings.link(path);
  private phoneMessages: PhoneMessage[] = [];

  constructor(
    private readonly pool: SendPool,
    private readonly senders: Senders,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Starts all that is due, gravest first. Resolves once each of those has had its first outcome. */
  async page(states: IncidentState[], changed: Changed): Promise<void> {
    this.pool.abortOverdue();
    const attempts: Promise<void>[] = [];
    const phones = new Map<string, { to: Recipient; waiting: Waiting[] }>();
    for (const state of states.toSorted((a, b) => b.incident.severity - a.incident.severity)) {
      advanceHeld(state);
      const due = state.recipients.filter((it) => isDue(it, state.now));
      for (const recipients of groupBy(due, destinationKey).values()) {
        const to = lead(recipients);
        if (isPhone(to)) {
          const phone = phones.get(destinationKey(to)) ?? { to, waiting: [] };
          phone.waiting.push(describeWaiting(state, recipients));
          phones.set(destinationKey(to), phone);
        } else if (this.pool.roomFor(to) > 0) {
          attempts.push(...recipients.map((it) => this.write(state, it, changed)));
        }
      }
    }
    for (const { to, waiting } of phones.values())
      attempts.push(...this.ring(to, waiting, changed));
    await Promise.all(attempts);
  }

  /** Learns which calls rang out and which texts never arrived, so that someone else is paged. */
  protected async work(): Promise<void> {
    const now = this.clock.now();
    this.phoneMessages = this.phoneMessages.filter(
      ({ isOver, startedAt }) => !isOver || later(startedAt, GROUP_INTERVAL) > now,
    );
    const checks = this.phoneMessages.map(async (it) => {
      if (it.isOver || !it.sid || later(it.askedAt, ASK_EVERY) > now) return;
      it.askedAt = now;
      const outcome = await this.senders.check(it.job.to.channel, it.sid).catch(() => undefined);
      if (outcome) it.record(outcome);
      it.isOver ||= later(it.startedAt, ASK_FOR) <= now;
    });
    await Promise.all(checks);
  }

  private write(state: IncidentState, to: Recipient, changed: Changed): Promise<void> {
    const begun = [{ state, send: beginSend(state, to) }];
    const context = buildContext(state, to, this.link);
    const message = withReplyNote(to, wordEmailOrWebhook(context, to), this.settings);
    // Never the id of a message sent after filing, which a receiver would then drop as a repeat.
    const job = {
      id: `${messageId(to)}-held`,
      town: state.town.id,
      to,
      message,
      urgent: context.urgent,
    };
    return this.start(job, (outcome) => this.record(begun, job, outcome, changed));
  }

  private ring(to: Recipient, waiting: Waiting[], changed: Changed): Promise<void>[] {
    const now = this.clock.now();
    const recent = this.phoneMessages.filter(
      ({ job }) => destinationKey(job.to) === destinationKey(to),
    );
    const isCall = to.channel === 'voice';
    if (isCall && recent.some(({ isOver }) => !isOver)) return [];
    const planned = planPhone(to.channel, waiting, recent, now).slice(0, this.pool.roomFor(to));
    return planned.map((topics) => {
      const contents = beginPhoneSends(topics);
      const begun = contents.flatMap((send) =>
        waiting.flatMap(({ state }) =>
          state.incident.caseId === send.caseId ? { state, send } : [],
        ),
      );
      const message = isCall
        ? wordCall(topics, this.link)
        : wordText(lead(topics), this.link, recent.length === 0);
      const job = { id: randomUUID(), to, message, urgent: true };
      const record = (outcome: Outcome) => {
        if (outcome.status === 'sent') sent.sid ??= outcome.providerId;
        sent.isOver = outcome.status !== 'sent' || outcome.callOver === true;
        this.record(begun, job, outcome, changed);
      };
      const sent: PhoneMessage = {
        job,
        contents,
        startedAt: now,
        askedAt: now,
        isOver: false,
        record,
      };
      this.phoneMessages.push(sent);
      return this.start(job, record);
    });
  }

  private start(job: SendJob, record: (outcome: Outcome) => void): Promise<void> {
    return new Promise((resolve) => {
      this.pool.start(job, (outcome) => Promise.resolve(outcome).then(record).finally(resolve));
    });
  }

  private record(begun: Begun, { message }: SendJob, outcome: Outcome, changed: Changed): void {
    for (const { state, send } of begun) {
      state.now = this.clock.now();
      recordOutcome(state, send, outcome, sha256(message.body));
      changed(send.caseId);
    }
  }
}
