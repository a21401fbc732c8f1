import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Database } from '../database/database.js';
import type { Roster } from '../directory/roster.entity.js';
import type { CaseFile } from '../ledger/case-file.js';
import { laneOf } from '../outbox/delivery.entity.js';
import { Outbox } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { Alert, newAlert } from './alert.entity.js';
import { lullsFor, timerOf } from './fresh-pages.js';
import { inFormats } from './messages/formats.js';
import type { Notice } from './notice.js';
import { OperatorAlarm } from './operator-alarm.js';
import { Pager } from './pager.js';
import { departmentsOf, type Progress, readProgress } from './progress.js';

@Injectable()
export class Alerts {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
    private readonly alarm: OperatorAlarm,
  ) {}

  /** Alerts each department that the ordinance names. With no roster, it is practice. */
  raise(file: CaseFile, notice: Notice, roster: Roster | null): Promise<Progress[]> {
    return this.raiseInPlaceOf(file, notice, roster, []);
  }

  /**
   * Asks each department for a new answer, since one to the old news does not cover the new.
   * `before` is that old news, where the alerts have already been revised.
   */
  async raiseAfresh(file: CaseFile, notice: Notice, roster: Roster | null, before?: Notice) {
    const { agencies } = this.rulebook.get(file.town).alerts[notice.classification];
    const all = await file.manager.findBy(Alert, { caseId: file.id, agency: In(agencies) });
    const superseded = all.filter(({ endedAt }) => !endedAt);
    for (const alert of superseded) {
      await file.manager.update(Alert, alert.id, { endedAt: file.now, nextStepAt: null });
      file.record('alert.superseded', { alert: alert.id, agency: alert.agency });
      await this.outbox.windDown(file, alert.id);
    }
    const lulls = before && (await lullsFor(file, all, notice, before));
    await this.raiseInPlaceOf(file, notice, roster, superseded, lulls);
  }

  private async raiseInPlaceOf(
    file: CaseFile,
    notice: Notice,
    roster: Roster | null,
    superseded: Alert[],
    lulls = new Map<string, Date>(),
  ): Promise<Progress[]> {
    const { agencies, urgent, cite } = this.rulebook.get(file.town).alerts[notice.classification];
    const alerts = agencies.map((agency) => {
      const alert = newAlert(file, { agency, urgent, notice, practice: roster === null });
      file.record('alert.raised', { alert: alert.id, agency, urgent, cite });
      return alert;
    });
    const ladders = alerts.map((alert) => ({ alert, ...this.pager.rungsFor(file, alert, roster) }));
    const letters = ladders.flatMap(({ alert, rungs }) => {
      const unanswered = superseded.find(
        (old) => old.agency === alert.agency && old.urgent === urgent && old.nextStepAt,
      );
      // An empty ladder leaves the timer due now, and escalation raises the alarm.
      const told = rungs
        .filter(({ step }, index) => index === 0 || step <= (unanswered?.step ?? -1))
        .flatMap((rung) => this.pager.page(file, alert, rung))
        .map((letter) => ({ ...letter, notBefore: lulls.get(laneOf(letter.to)) }));
      Object.assign(alert, timerOf(alert, unanswered, told));
      return told;
    });
    file.newRows.add(Alert, alerts);
    const deliveries = await this.outbox.post(file, await inFormats(file, letters));
    for (const { alert, uncovered } of ladders) {
      if (uncovered) await this.alarm.nobodyOnCall(file, alert);
    }
    return departmentsOf(this.rulebook.get(file.town), alerts, deliveries);
  }

  async progressOf(caseId: string, town: string): Promise<Progress[]> {
    const departmentsIn = await readProgress(this.database.manager, [caseId]);
    return departmentsIn(caseId, this.rulebook.get(town));
  }
}
