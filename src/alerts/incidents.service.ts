import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { SECOND } from '../platform/clock/clock.js';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { Ledger } from '../platform/ledger/ledger.service.js';
import { type Attempt, updateFlags } from '../platform/outbox/address-flags.js';
import { destinationKey } from '../platform/outbox/delivery.entity.js';
import { Directory } from '../town/directory/directory.service.js';
import type { Roster } from '../town/directory/roster.entity.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import { needsAnswer } from './alert.entity.js';
import { readIncidents, Snapshot } from './incident-rows.js';
import { ItAlarm } from './it-alarms/it-alarm.service.js';
import { advance, catchUp } from './rules/advance.js';
import { recordOutcome } from './rules/sends.js';
import type { IncidentRows, IncidentState } from './rules/state.js';
import { AlertSender, type SendResult } from './sending/alert-sender.service.js';

/** An incident whose case is locked. */
export type OpenIncident = IncidentState & { file: CaseFile };

/** After this many failures in a row, an address counts as a gap in the town's coverage. */
const FAILURES_BEFORE_FLAG = 2;

/** The one way to change an incident: read it, apply the rules, write it, and send what is owed. */
@Injectable()
export class Incidents {
  private readonly outcomeBatcher = new Batcher(
    (results: SendResult[]) =>
      this.ledger.transaction(async ({ lockAll }) => {
        await this.record(await lockAll(results.map(({ send }) => send.caseId)), results);
        return results;
      }),
    { size: 400, atOnce: 1, patienceMs: SECOND, gatherMs: 10 },
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly sender: AlertSender,
    private readonly alarm: ItAlarm,
  ) {}

  /** For a page or a reply. Nothing is locked. */
  read(caseIds: string[], manager: EntityManager = this.database.manager) {
    return readIncidents(manager, this.rulebook, caseIds);
  }

  /** Does nothing, and returns undefined, for a case that never alerted anyone. */
  async change<T>(
    file: CaseFile,
    work: (incident: OpenIncident) => T,
  ): Promise<Awaited<T> | undefined> {
    return this.changeAll([file], async ([incident]) => incident && (await work(incident)));
  }

  /** The files are of one transaction. With no `work`, it only runs the timers and sends what is due. */
  async changeAll<T>(
    files: CaseFile[],
    work: (incidents: OpenIncident[]) => T,
  ): Promise<Awaited<T>> {
    const [{ manager } = this.database] = files;
    const found = await this.read(
      files.map(({ id }) => id),
      manager,
    );
    const snapshot = new Snapshot([...found.values()]);
    const rosters = new Map<string, Roster | null>();
    const incidents: OpenIncident[] = [];
    for (const file of files) {
      const rows = found.get(file.id);
      if (!rows) continue;
      if (!rosters.has(file.town))
        rosters.set(file.town, await this.directory.findRoster(file.town, manager));
      incidents.push(this.open(file, rows, rosters.get(file.town) ?? null));
    }
    const unanswered = new Set(incidents.flatMap(({ alerts }) => alerts.filter(needsAnswer)));

    incidents.forEach(catchUp);
    const result = await work(incidents);
    await this.advance(incidents);
    await snapshot.changedIn(incidents).upsert(manager);

    for (const { file, alerts } of incidents) {
      const settled = alerts.filter((alert) => unanswered.has(alert) && !needsAnswer(alert));
      await this.alarm.withdrawAbout(file, settled);
    }
    await this.raiseAlarms(incidents);
    return result;
  }

  open(file: CaseFile, rows: IncidentRows, roster: Roster | null): OpenIncident {
    const town = this.rulebook.get(file.town);
    return {
      ...rows,
      file,
      town,
      roster,
      now: file.now,
      alarms: [],
      record: file.record.bind(file),
    };
  }

  /** Runs the timers, and begins the e-mails and webhooks that are due. They leave on the commit. */
  async advance(incidents: OpenIncident[]): Promise<void> {
    incidents.forEach(advance);
    await this.sender.begin(incidents, (result) => this.outcomeBatcher.add(result));
  }

  /** Called once the incidents' rows are written, since an alarm refers to its alert. */
  async raiseAlarms(incidents: OpenIncident[]): Promise<void> {
    for (const incident of incidents) {
      for (const alarm of incident.alarms.splice(0))
        await this.alarm.raise(incident.file, incident, alarm);
    }
  }

  async record(files: CaseFile[], results: SendResult[]): Promise<void> {
    const attempts = new Map<string, Attempt>();
    await this.changeAll(files, (incidents) => {
      const byCase = new Map(incidents.map((it) => [it.file.id, it]));
      for (const { send, outcome, messageHash } of results) {
        const incident = byCase.get(send.caseId);
        const to = incident && recordOutcome(incident, send, outcome, messageHash);
        if (!to) continue;
        const keepsFailing = to.inDoubt || to.failures >= FAILURES_BEFORE_FLAG;
        attempts.set(destinationKey(to), { to, outcome, keepsFailing });
      }
    });
    const [file] = files;
    if (file) await updateFlags(file.manager, [...attempts.values()], file.now);
  }
}
