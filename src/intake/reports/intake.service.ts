import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { serves, type Staff } from '../../platform/auth/staff.js';
import { Clock, DAY, later } from '../../platform/clock/clock.js';
import { takeAdvisoryLock } from '../../platform/database/advisory-lock.js';
import { Batcher } from '../../platform/database/batcher.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { ForbiddenError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { Ledger, type LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { sha256 } from '../../platform/text/secrets.js';
import { overLimit, RateLimits } from '../../platform/web/rate-limits.service.js';
import { Classifier } from '../../spills/reports/classifier.service.js';
import { readDangers } from '../../spills/reports/read-dangers.js';
import { byUrgency, PUBLIC_REPORTS } from '../../spills/reports/report-limit.js';
import { Report } from '../../spills/reports/report.entity.js';
import { Reports, type Taken } from '../../spills/reports/reports.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Town } from '../../town/rulebook/town.js';
import { HeldReportDue } from '../outage/held-report.js';
import { HeldStatus } from '../outage/held-status.js';
import { type Arrival, identify } from './arrival.js';
import { type FormSending, withFormSending } from './form/form-sending.js';
import { Resends } from './form/resends.service.js';
import { HeldRequest, HeldRequests } from './held-requests.service.js';
import type { ReportInput } from './report.dto.js';
import { toNewReport } from './to-new-report.js';

export interface Origin {
  door: 'web' | 'api';
  source: string;
  staff: Staff | null;
  idempotencyKey: string | undefined;
  /** How long the key lasts, in milliseconds, if not a day. */
  keyLasts?: number;
  form?: FormSending;
  posterCode?: string | null;
}

/** The way in for the form and the API. */
@Injectable()
export class Intake {
  /** Reports that arrive together are committed together. */
  private readonly batcher = new Batcher(
    (arrivals: Arrival[], isRetry) =>
      this.ledger.transaction((transaction) => this.take(transaction, arrivals, isRetry)),
    { size: 25, atOnce: 2, patienceMs: 250 },
  );

  constructor(
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly reports: Reports,
    private readonly resends: Resends,
    private readonly limits: RateLimits,
    private readonly classifier: Classifier,
    private readonly watch: DatabaseWatch,
    private readonly held: HeldRequests,
    private readonly clock: Clock,
  ) {}

  async submit(input: ReportInput, origin: Origin): Promise<Taken | HeldStatus> {
    const town = this.directory.town(input.town);
    const { door, source, idempotencyKey, keyLasts = DAY, form } = origin;
    // Anyone may report, so a token that does not cover this town counts as none.
    const staff = origin.staff && takesNotices(origin.staff, town) ? origin.staff : null;
    if (!staff) refuseStaffFields({ ...input, ...form?.times });

    const read = {
      ...toNewReport(input, town, this.clock.now()),
      channel: input.channel ?? door,
      enteredBy: staff?.name,
      posterCode: origin.posterCode,
      ...(input.alert === false && mayKeepQuiet(origin.staff, town) && { quiet: true }),
    };
    // A practice report told nobody, so the same one sent after going live is not a retry.
    const practice = await this.inPractice();
    const occasion = { calendar: town.calendar, now: this.clock.now(), practice };
    const said = form ? withFormSending(read, form, occasion) : read;
    // The same words sent again from the form's other language are one.
    const retryKey = idempotencyKey
      ? sha256(
          JSON.stringify([
            idempotencyKey,
            practice,
            content({ ...input, ...form?.times, language: undefined }),
          ]),
        )
      : null;

    const arrival = {
      town,
      said: { ...said, id: randomUUID(), retryKey },
      keyLasts,
      source: staff ? null : source,
    };
    // Holding a report pages the departments, and this one is no emergency.
    if (read.quiet) return this.watch.orRefuse(() => this.file(arrival));
    // Until a held report is filed, the database does not know that this is the same one.
    if (this.held.findEarlier(arrival)) return this.held.hold(arrival);
    return this.watch.orElse(
      () => this.file(arrival),
      () => this.held.hold(arrival),
      'reports',
    );
  }

  @OnEvent(HeldReportDue)
  async fileHeld(due: HeldReportDue<HeldRequest>): Promise<void> {
    const { transaction, town, held } = due;
    if (held.door !== 'request') return;
    const said = due.said as Arrival['said'];
    const { keyLasts } = held.extra;
    const [taken] = await this.take(transaction, [{ town, said, keyLasts, source: null }], true);
    if (taken?.report.formDigests) await this.resends.amend(transaction, taken.report, said);
    due.report = taken?.report;
  }

  /** A town that is live needs no database to know it. */
  private async inPractice(): Promise<boolean> {
    if (this.directory.isLive) return false;
    return this.watch.orElse(
      () => this.directory.inPractice(),
      () => true,
    );
  }

  private async file(arrival: Arrival): Promise<Taken> {
    const { said } = arrival;
    const taken = await this.batcher.add(arrival);
    const isResend = taken.report.formDigests && taken.report.id !== said.id;
    const merged = isResend && (await this.resends.merge(taken.report, said));
    // Lets the alerts leave before the reporter is answered.
    await setImmediate();
    return merged ? { report: merged } : taken;
  }

  private async take(transaction: LedgerTransaction, arrivals: Arrival[], isRetry: boolean) {
    const { manager } = transaction;
    const results = new Map<string, Taken>();
    const distinct = [...new Map(arrivals.map((it) => [identify(it), it])).values()];

    // The later must find the earlier stored, and the batcher now tries each alone.
    const formKeys = distinct.flatMap(({ said }) => said.formKey ?? []);
    if (new Set(formKeys).size < formKeys.length)
      throw new Error('One form came twice in a batch.');

    // Locks are taken in order, so that two batches cannot wait on each other.
    const firstLock = (arrival: Arrival) => arrival.said.formKey ?? identify(arrival);
    for (const arrival of distinct.toSorted((a, b) => firstLock(a).localeCompare(firstLock(b)))) {
      const { id } = arrival.said;
      // A batch whose connection was lost as it committed may have been stored after all.
      const earlier =
        (isRetry ? await manager.findOneBy(Report, { id }) : null) ??
        (await this.resends.findEarlier(manager, arrival)) ??
        (await this.earlierAttempt(manager, arrival));
      if (earlier) results.set(identify(arrival), { report: earlier });
    }
    const fresh = distinct.filter((arrival) => !results.has(identify(arrival)));
    for (const { source, town, said } of fresh.toSorted(bySource)) {
      if (source === null) continue;
      const limit = byUrgency(
        PUBLIC_REPORTS,
        this.classifier.assess(town, { ...said, ...readDangers(said, said) }).urgent,
      );
      if (await this.limits.allow(manager, limit, source)) continue;
      throw overLimit(limit, MESSAGES.tooManyReports);
    }

    for (const taken of await this.reports.take(transaction, fresh)) {
      results.set(taken.report.retryKey ?? taken.report.id, taken);
    }
    return arrivals.flatMap((arrival) => results.get(identify(arrival)) ?? []);
  }

  /** The same words under a key that has lapsed are another spill, and must alert. */
  private async earlierAttempt(
    manager: EntityManager,
    { said, keyLasts }: Arrival,
  ): Promise<Report | null> {
    const { retryKey } = said;
    if (!retryKey) return null;
    await takeAdvisoryLock(manager, retryKey);
    const enteredAt = MoreThan(later(said.enteredAt ?? this.clock.now(), -keyLasts));
    return manager.findOneBy(Report, { retryKey, enteredAt });
  }
}

const bySource = (a: Arrival, b: Arrival) => (a.source ?? '').localeCompare(b.source ?? '');

function takesNotices(staff: Staff, town: Town): boolean {
  return staff.role !== 'viewer' && serves(staff, town.id);
}

/** A reporter's token speaks for the public, who can never silence a report. */
export function mayKeepQuiet(staff: Staff | null, town: Town): boolean {
  return staff !== null && staff.role !== 'reporter' && takesNotices(staff, town);
}

function refuseStaffFields({ channel = 'api', receivedAt }: ReportInput): void {
  const field = receivedAt ? 'receivedAt' : ['api', 'web'].includes(channel) ? null : 'channel';
  if (!field) return;
  const message = "Needs this town's staff token. Leave it out to report now, or call 911.";
  throw new ForbiddenError([{ field, message }]);
}

/** The fields in one order, so that a retry which lists them differently is still a retry. */
function content(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([name, part]) => [name, content(part)]);
}
