import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Clock, later, MINUTE } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { Rows } from '../../platform/database/rows.js';
import { ConflictError, RateLimitError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { wasUnanswered } from '../../platform/outbox/twilio/statuses.js';
import { RateLimits } from '../../platform/web/rate-limits.service.js';
import { listDestinations } from '../../town/directory/destinations.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Place } from '../../town/directory/roster-draft.js';
import type { Contact } from '../../town/directory/roster.entity.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { DrillStarted } from '../alert.events.js';
import { addIncidentRows } from '../alerts.service.js';
import { Incidents } from '../incidents.service.js';
import { newIncident } from '../rules/changes.js';
import { addAlert, addRecipient } from '../rules/state.js';
import { Drill } from './drill.entity.js';
import { buildResult, type DrillResult, linesOfTest } from './result.js';
import { drillContent } from './wording.js';

export const TIME_TO_ANSWER = 15 * MINUTE;
const TESTS = { name: 'test sends', count: 100, minutes: 60 };

const DRILLS = { name: 'drills', count: 1, minutes: 1 / 6 };

export type ContactTest = NonNullable<Awaited<ReturnType<Drills['lastTest']>>>;

export type LastDrill = (DrillResult & { startedAt: Date }) | null;
type Tested = Pick<Place, 'agency' | 'step'> & { contact: Contact };

@Injectable()
export class Drills {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly incidents: Incidents,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Tests every contact on every step at once. Returns null if that schedule's drill has run. */
  start(town: string, lasts: number, scheduledFor: Date | null = null): Promise<string | null> {
    return this.ledger.transaction(async ({ manager, open, nextNumber }) => {
      const roster = await this.directory.findRoster(town, manager);
      if (!roster) throw new Error(`${this.rulebook.get(town).name} has no contacts to drill.`);
      const file = open(`drill-${await nextNumber()}`, town);
      const { id: reference, now: startedAt } = file;
      const endsAt = later(startedAt, lasts);
      const drill = { reference, town, startedAt, endsAt, scheduledFor, reported: !scheduledFor };
      await manager.createQueryBuilder().insert().into(Drill).values(drill).orIgnore().execute();
      if (!(await manager.existsBy(Drill, { reference }))) return null;

      file.record(DrillStarted, { scheduledFor });
      const tested = Object.keys(this.rulebook.get(town).agencies).flatMap((agency) =>
        (roster.agencies[agency] ?? []).flatMap(({ contacts }, step) =>
          contacts.map((contact) => ({ agency, step, contact })),
        ),
      );
      await this.test(file, tested, endsAt);
      return reference;
    });
  }

  /** For a button, which may be pressed twice. */
  async startOnce(town: string): Promise<string | null> {
    if (!(await this.directory.findRoster(town)))
      throw new ConflictError('Go live before you run a drill.');
    if (await this.limits.allow(this.database.manager, DRILLS, town))
      return this.start(town, TIME_TO_ANSWER);
    return (await this.latest(town, null))?.reference ?? null;
  }

  /** A drill of one contact, on call or not. It is really sent, even from a draft. */
  startTest(
    town: string,
    place: Omit<Tested, 'contact'>,
    contact: Contact,
    by: string,
  ): Promise<string> {
    return this.ledger.transaction(async ({ manager, open, nextNumber }) => {
      if (!(await this.limits.allow(manager, TESTS, town))) {
        const detail = `A town may send ${TESTS.count} tests an hour. Try again later.`;
        throw new RateLimitError(detail);
      }
      const file = open(`drill-${await nextNumber()}`, town);
      const { id: reference, now: startedAt } = file;
      const endsAt = later(startedAt, TIME_TO_ANSWER);
      const drill = { reference, town, startedAt, endsAt, contactId: contact.id, reported: true };
      await manager.insert(Drill, drill);
      file.record(DrillStarted, { scheduledFor: null }, { by, only: contact.name });
      await this.test(file, [{ ...place, contact }], endsAt);
      return reference;
    });
  }

  async result(reference: string): Promise<DrillResult> {
    const drill = await this.database.manager.findOneByOrFail(Drill, { reference });
    return buildResult(drill, await this.loadRecords(drill), this.clock.now());
  }

  async lastDrill(town: string): Promise<LastDrill> {
    const drill = await this.latest(town, null);
    return drill && { ...(await this.result(drill.reference)), startedAt: drill.startedAt };
  }

  /** With no town, the latest in any. */
  async lastTest(town: string | null, contactId: string) {
    const drill = await this.latest(town, contactId);
    if (!drill) return null;
    const records = await this.loadRecords(drill);
    return {
      startedAt: drill.startedAt,
      lines: linesOfTest(drill, records),
      answered: records.alerts.some(({ acknowledgedAt }) => acknowledgedAt),
      failed: records.recipients.some(({ problem }) => problem && !wasUnanswered(problem)),
      over: this.clock.now() >= drill.endsAt,
    };
  }

  private latest(town: string | null, contactId: string | null): Promise<Drill | null> {
    return this.database.manager.findOne(Drill, {
      where: { ...(town && { town }), contactId: contactId ?? IsNull() },
      order: { startedAt: 'DESC', reference: 'DESC' },
    });
  }

  private async loadRecords({ town, reference: caseId }: Drill) {
    const { alerts = [], recipients = [] } =
      (await this.incidents.read([caseId])).get(caseId) ?? {};
    return { town: this.rulebook.get(town), alerts, recipients };
  }

  private async test(file: CaseFile, tested: Tested[], drillEndsAt: Date): Promise<void> {
    const content = drillContent(file.id, file.now);
    const incident = { ...newIncident(file.town, content, false, file.now), drillEndsAt };
    const drill = this.incidents.open(file, { incident, alerts: [], recipients: [] }, null);
    // Each contact has an alert of their own, so that one answer does not hide another's silence.
    for (const { agency, step, contact } of tested) {
      const alert = Object.assign(addAlert(drill, agency), { step });
      for (const to of listDestinations([contact])) addRecipient(drill, alert, to, step).pagesDue++;
    }
    await this.incidents.advance([drill]);
    await addIncidentRows(new Rows(), [drill]).insert(file.manager);
  }
}
