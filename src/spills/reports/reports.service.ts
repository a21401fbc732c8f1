import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { addIncidentRows, Alerts } from '../../alerts/alerts.service.js';
import type { AlertContent } from '../../alerts/content/alert-content.js';
import { Incidents } from '../../alerts/incidents.service.js';
import { HeldIncident } from '../../alerts/outage/held-incident.js';
import { summarizeProgress } from '../../alerts/progress.js';
import { Case } from '../../cases/case.entity.js';
import { isWorse } from '../../materials/classification.js';
import { Clock } from '../../platform/clock/clock.js';
import { Rows } from '../../platform/database/rows.js';
import { FieldError } from '../../platform/errors/domain-error.js';
import { MESSAGES } from '../../platform/errors/messages.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import type { LedgerTransaction } from '../../platform/ledger/ledger.service.js';
import { unguessable } from '../../platform/text/secrets.js';
import { Directory } from '../../town/directory/directory.service.js';
import type { Roster } from '../../town/directory/roster.entity.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import type { Town } from '../../town/rulebook/town.js';
import { cannotWait } from '../../town/rulebook/urgency.js';
import { KnownSites } from '../../town/sites/known-sites.job.js';
import { mayStartClocks } from '../duties/facts.js';
import { Placer } from '../placing/placer.service.js';
import { buildAlertContent } from '../response/build-alert-content.js';
import { pickDetails, type SpillDetails } from '../spill-details.js';
import { Spill, UNWORKED } from '../spill.entity.js';
import { KeptQuiet, ReportReceived, SpillClassified } from '../spill.events.js';
import type { SpillStatus } from '../spills.service.js';
import { Classifier } from './classifier.service.js';
import { readDangers } from './read-dangers.js';
import { Report } from './report.entity.js';

export type NewReport = Partial<SpillDetails> &
  Pick<Report, 'channel' | 'role'> &
  Partial<
    Pick<Report, 'reporterName' | 'reporterPhone' | 'reporterEmail' | 'language' | 'wantsOutcome'>
  > &
  Partial<Pick<Report, 'id' | 'receivedAt' | 'enteredAt' | 'enteredBy' | 'retryKey' | 'mayText'>> &
  Partial<Pick<Report, 'formKey' | 'formAttempt' | 'formDigests' | 'unusableTimes'>> & {
    /** The reporter was cut off or misheard, so harmless words cannot be relied on. */
    incomplete?: boolean;
    posterCode?: string | null;
    /** Staff found it themselves, and nobody reported it. */
    isFound?: boolean;
    /** Staff chose to page nobody. */
    quiet?: boolean;
    /** What was paged while the database was down. The spill keeps its reference. */
    held?: HeldIncident;
  };

export interface Submission {
  town: Town;
  said: NewReport;
}

export interface Taken {
  report: Report;
  /** Where it is known without reading anything back. */
  status?: SpillStatus;
}

@Injectable()
export class Reports {
  constructor(
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly alerts: Alerts,
    private readonly incidents: Incidents,
    private readonly clock: Clock,
    private readonly maps: TownMaps,
    private readonly placer: Placer,
    private readonly sites: KnownSites,
  ) {}

  /** Each report, its spill, its evidence, its alerts and their first recipients: all or none. */
  async take(transaction: LedgerTransaction, submissions: Submission[]): Promise<Taken[]> {
    const { manager } = transaction;
    const rosters = new Map<Town, Roster | null>();
    for (const town of new Set(submissions.map(({ town }) => town))) {
      rosters.set(town, await this.rosterTakingReports(manager, town));
    }

    const numbers = await transaction.nextNumbers(
      submissions.filter(({ said }) => !said.held).length,
    );
    const rows = new Rows();
    const taken = [];
    for (const { town, said } of submissions) {
      const roster = rosters.get(town) ?? null;
      // All digits, so that it can be read over a radio or keyed on a phone.
      const year = town.calendar.dateOf(this.clock.now()).slice(0, 4);
      const reference = said.held?.incident.caseId ?? `${year}-${String(numbers.shift())}`;
      const file = transaction.open(reference, town.id);
      const { report, spill, assessment } = this.understand(file, town, said, roster === null);
      const { decidingWords, guide, ...decision } = assessment;
      recordReport(file, report, spill.practice, said.isFound);
      file.record(SpillClassified, decision, { decidingWords, guide });
      if (said.quiet) file.record(KeptQuiet, {}, { by: report.enteredBy });
      const content = this.describe(spill, report);
      const incident = said.held
        ? this.alerts.resume(file, content, roster, said.held)
        : this.alerts.raise(file, content, roster, said.quiet);
      // Duties are worked out after the commit, so that no fault in them can hold up an alert.
      const opened = openCase(spill, mayStartClocks(town, report));
      rows.add(Case, [opened]).add(Spill, [spill]).add(Report, [report]);
      taken.push({ town, report, spill, incident, dutiesStale: opened.dutiesStale });
    }

    const incidents = taken.map(({ incident }) => incident);
    await this.incidents.advance(incidents);
    await addIncidentRows(rows, incidents).insert(manager);
    await this.incidents.raiseAlarms(incidents);

    return taken.map(({ town, report, spill, incident, dutiesStale }) => {
      if (dutiesStale) return { report };
      const departments = summarizeProgress(incident);
      const { incident: state, now } = incident;
      return {
        report,
        status: { spill, report, town, incident: state, departments, duties: [], now },
      };
    });
  }

  async takeOne(transaction: LedgerTransaction, town: Town, said: NewReport): Promise<Report> {
    const [taken] = await this.take(transaction, [{ town, said }]);
    if (!taken) throw new Error('The report was not taken.');
    return taken.report;
  }

  /** Null in practice. */
  private async rosterTakingReports(manager: EntityManager, town: Town): Promise<Roster | null> {
    const roster = await this.directory.findRoster(town.id, manager);
    if (roster || (await this.directory.inPractice(manager))) return roster;
    throw new FieldError('town', MESSAGES.townTakesNoReports(town.name));
  }

  /** What the departments are first told. It needs no database. */
  describe(spill: Spill, report: Report): AlertContent {
    const sites = this.sites.at(spill, report.reporterPhone);
    return buildAlertContent(spill, report, this.maps.lookAround(spill), sites);
  }

  /** The report and its spill, as they would be stored. It needs no database. */
  understand(file: NewCase, town: Town, said: NewReport, practice: boolean) {
    const isRead = said.readFromWords !== undefined;
    const report = buildReport(file, isRead ? said : { ...said, ...readDangers(said, said) });
    let assessment = this.classifier.assess(town, report, said.incomplete);
    // A reporter's later words never lower the class that departments were paged with.
    const paged = said.held?.incident.content;
    if (paged && isWorse(paged.classification, assessment.classification)) {
      const { classification, decidingWords } = paged;
      const urgent = cannotWait(town, { ...report, ...assessment, classification });
      assessment = { ...assessment, classification, decidingWords, urgent };
    }
    const spill: Spill = {
      ...pickDetails(report),
      ...assessment,
      ...UNWORKED,
      ...this.placer.asReported(town, { ...report, posterCode: said.posterCode }),
      posterCode: said.posterCode ?? null,
      reference: file.id,
      town: town.id,
      practice,
      receivedAt: report.receivedAt,
    };
    return { report, spill, assessment };
  }
}

type NewCase = Pick<CaseFile, 'id' | 'town' | 'now'>;

export function openCase({ reference, town, practice }: Spill, dutiesStale: boolean): Case {
  return { id: reference, kind: 'spill', town, practice, dutiesStale };
}

export function buildReport(file: NewCase, said: NewReport): Report {
  return {
    ...pickDetails(said),
    id: said.id ?? randomUUID(),
    town: file.town,
    reference: file.id,
    receiptToken: unguessable(),
    retryKey: said.retryKey ?? null,
    formKey: said.formKey ?? null,
    formAttempt: said.formAttempt ?? null,
    formDigests: said.formDigests ?? null,
    receiptDigests: null,
    unusableTimes: said.unusableTimes ?? null,
    channel: said.channel,
    role: said.role,
    reporterName: said.reporterName ?? null,
    reporterPhone: said.reporterPhone ?? null,
    reporterEmail: said.reporterEmail ?? null,
    partyId: null,
    language: said.language ?? 'en',
    wantsOutcome: said.wantsOutcome ?? false,
    mayText: said.mayText ?? said.channel === 'sms',
    receivedAt: said.receivedAt ?? file.now,
    enteredAt: said.enteredAt ?? file.now,
    enteredBy: said.enteredBy ?? null,
  };
}

export function recordReport(file: CaseFile, report: Report, practice: boolean, isFound?: boolean) {
  const { id, channel, role, receivedAt } = report;
  const { reporterName, reporterPhone, reporterEmail, enteredBy } = report;
  file.record(
    ReportReceived,
    { report: id, town: file.town, channel, role, receivedAt, practice, isFound },
    { ...pickDetails(report), reporterName, reporterPhone, reporterEmail, enteredBy },
  );
}
