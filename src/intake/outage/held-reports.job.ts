import { Injectable, type OnModuleInit } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import pLimit from 'p-limit';
import { AlertContent } from '../../alerts/content/alert-content.js';
import {
  isAnythingDue,
  openHeld,
  raiseHeld,
  redialUnfinished,
} from '../../alerts/outage/held-incident.js';
import { OutageAlarm } from '../../alerts/outage/outage-alarm.service.js';
import { OutagePager } from '../../alerts/outage/outage-pager.service.js';
import { summarizeProgress } from '../../alerts/progress.js';
import { type Change, revise } from '../../alerts/rules/changes.js';
import { IncidentState } from '../../alerts/rules/state.js';
import { Clock, later, MINUTE, SECOND } from '../../platform/clock/clock.js';
import { UnavailableError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Settings } from '../../platform/settings/settings.js';
import { sha256, unguessable } from '../../platform/text/secrets.js';
import { overLimit } from '../../platform/web/rate-limits.service.js';
import { PUBLIC_REPORTS } from '../../spills/reports/report-limit.js';
import { NewReport, Reports } from '../../spills/reports/reports.service.js';
import { KnownRosters } from '../../town/directory/known-rosters.job.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { Town } from '../../town/rulebook/town.js';
import { HeldFiles } from './held-files.js';
import { Door, HeldReport, inventReference, referenceOf } from './held-report.js';
import { HeldStatus } from './held-status.js';

/** How long a reporter waits to hear whether it is saved, and the first pages left. */
const LONGEST_WAIT = 1.5 * SECOND;
/** Held reports are all in memory. This many characters is some thousands of ordinary ones. */
const MOST_HELD = 50_000_000;

export type NewHold<Extra> = Pick<
  HeldReport<Extra>,
  'door' | 'key' | 'source' | 'said' | 'extra'
> & {
  town: Town;
  /** Where the reporter has already been given one. */
  reference?: string | null;
  /** The latest revision that departments may have had under that reference. */
  revision?: number;
};

/** Keeps the reports that the database could not take, and pages their departments meanwhile. */
@Injectable()
export class HeldReports extends BackgroundJob implements OnModuleInit {
  readonly intervalMs = 250;
  /** By reference, oldest first. */
  private readonly held = new Map<string, HeldReport>();
  /** Those whose paging has moved since it was last looked at, and since it was last written. */
  private readonly moved = new Set<HeldReport>();
  private readonly unwritten = new Set<HeldReport>();
  /** Those whose reporter's latest words are not on disk. */
  private readonly unsaved = new Set<HeldReport>();
  private readonly oneAtATime = pLimit(1);
  private files!: HeldFiles;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly rosters: KnownRosters,
    private readonly reports: Reports,
    private readonly pager: OutagePager,
    private readonly alarm: OutageAlarm,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
  }

  async onModuleInit(): Promise<void> {
    this.files = new HeldFiles(this.settings.outagePath('reports'), this.log);
    for (const held of await this.files.readAll()) {
      redialUnfinished(held.paging);
      this.held.set(referenceOf(held), held);
      this.moved.add(held);
    }
  }

  get all(): HeldReport[] {
    return [...this.held.values()];
  }

  find<Extra>(door: Door, key: string): HeldReport<Extra> | undefined {
    return this.all.findLast((it) => it.door === door && it.key === key) as HeldReport<Extra>;
  }

  /** Throws if nobody could be paged for this town, or if the reporter is past their allowance. */
  hold<Extra>({
    town,
    reference,
    revision = 0,
    source,
    ...arrival
  }: NewHold<Extra>): Promise<HeldStatus> {
    const roster = this.rosters.find(town.id);
    if (!roster) throw new UnavailableError(MESSAGES.reportNotTaken);
    const now = this.clock.now();
    while (!reference || this.held.has(reference)) reference = inventReference(town, now);
    const said = { ...arrival.said, receivedAt: arrival.said.receivedAt ?? now };
    const held: HeldReport = {
      ...arrival,
      said,
      token: unguessable(),
      source: source && sha256(source),
      town: town.id,
      heldAt: now,
      version: 1,
      paging: raiseHeld(this.buildContent(reference, town, said), revision + 1, town, roster, now),
    };
    if (held.source) this.refuseIfTooMany(held);
    this.held.set(reference, held);
    return this.saveAndPage(held);
  }

  /** `said` is all that the reporter has said by now. */
  add<Extra>(
    held: HeldReport<Extra>,
    { said, extra }: Pick<HeldReport<Extra>, 'said' | 'extra'>,
    telling: Omit<Change, 'content' | 'from'>,
  ): Promise<HeldStatus> {
    const state = this.open(held);
    Object.assign(held, { said: { ...said, receivedAt: said.receivedAt ?? held.heldAt }, extra });
    held.version++;
    const whole = { ...held.said, held: held.paging };
    const content = this.buildContent(referenceOf(held), state.town, whole);
    revise(state, { ...telling, content, from: 'reporter' });
    return this.saveAndPage(held);
  }

  statusOf(held: HeldReport): HeldStatus {
    const { town } = this.open(held);
    const departments = summarizeProgress(held.paging);
    return { held, town, departments, isSaved: !this.unsaved.has(held) };
  }

  /** For one that has been filed. */
  async release(held: HeldReport): Promise<void> {
    this.held.delete(referenceOf(held));
    for (const marked of [this.moved, this.unwritten, this.unsaved]) marked.delete(held);
    await this.oneAtATime(() => this.files.remove(held));
  }

  /** It waits for nothing, so that neither a receiver nor a disk that hangs can hold up the rest. */
  protected work(): Promise<void> {
    void this.page();
    for (const held of this.unwritten) void this.write(held);
    return Promise.resolve();
  }

  private async saveAndPage(held: HeldReport): Promise<HeldStatus> {
    this.moved.add(held);
    this.unsaved.add(held);
    const both = Promise.all([this.page(), this.write(held)]);
    this.alarm.raise(this.open(held));
    await Promise.race([both, setTimeout(LONGEST_WAIT, null, { ref: false })]);
    return this.statusOf(held);
  }

  private page(): Promise<void> {
    const now = this.clock.now();
    const due = this.all.filter(
      (held) => this.moved.delete(held) || isAnythingDue(held.paging, now),
    );
    return this.pager
      .page(
        due.map((held) => this.open(held)),
        (reference) => {
          const held = this.held.get(reference);
          if (held) for (const marked of [this.moved, this.unwritten]) marked.add(held);
        },
      )
      .catch((error: unknown) => this.log.error('Could not page a held report', error));
  }

  /** Never throws. What could not be written is tried again. */
  private write(held: HeldReport): Promise<void> {
    this.unwritten.delete(held);
    return this.oneAtATime(async () => {
      if (this.held.get(referenceOf(held)) !== held) return;
      const { version } = held;
      try {
        await this.files.write(held);
        if (held.version === version) this.unsaved.delete(held);
      } catch (error) {
        this.unwritten.add(held);
        this.log.error('Could not write a held report', error, { spill: referenceOf(held) });
      }
    });
  }

  private open({ paging, town }: HeldReport): IncidentState {
    return openHeld(paging, this.rulebook.get(town), this.rosters.find(town), this.clock.now());
  }

  private buildContent(id: string, town: Town, said: NewReport): AlertContent {
    const file = { id, town: town.id, now: this.clock.now() };
    const { spill, report } = this.reports.understand(file, town, said, false);
    return this.reports.describe(spill, report);
  }

  private refuseIfTooMany(arrival: HeldReport): void {
    const limit = PUBLIC_REPORTS;
    const since = later(arrival.heldAt, -limit.minutes * MINUTE);
    const alike = this.all.filter((it) => isUrgentReport(it) === isUrgentReport(arrival));
    const own = alike.filter((it) => it.source === arrival.source && it.heldAt > since);
    if (own.length >= limit.count) throw overLimit(limit, MESSAGES.tooManyReports);
    const size = alike.reduce((sum, it) => sum + measure(it), 0);
    if (size > MOST_HELD) throw new UnavailableError(MESSAGES.reportNotTaken);
  }
}

const isUrgentReport = ({ paging }: HeldReport) => paging.alerts.some(({ urgent }) => urgent);

/** Its paging takes about ten thousand characters. */
const measure = ({ said }: HeldReport) =>
  Object.values(said).reduce<number>(
    (sum, it) => sum + (typeof it === 'string' ? it.length : 0),
    10_000,
  );
