import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Database } from '../database/database.js';
import type { Roster } from '../directory/roster.entity.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Delivery } from '../outbox/delivery.entity.js';
import { Outbox } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { Alert, newAlert } from './alert.entity.js';
import { rungsOf } from './ladder.js';
import type { Notice } from './notice.js';
import { ladderOf, Pager } from './pager.js';
import { type Progress, progressOf } from './progress.js';

@Injectable()
export class Alerts {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
  ) {}

  /** Alerts each department that the ordinance names. With no roster, it is practice. */
  async raise(file: CaseFile, notice: Notice, roster: Roster | null): Promise<void> {
    const { agencies, urgent, cite } = this.rulebook.get(file.town).alerts[notice.classification];
    const alerts = agencies.map((agency) => {
      const alert = newAlert(file, { agency, urgent, notice, practice: roster === null });
      file.record('alert.raised', { alert: alert.id, agency, urgent, cite });
      return alert;
    });
    const letters = alerts.flatMap((alert) => {
      const [first] = rungsOf(ladderOf(alert, roster), urgent);
      // An empty ladder leaves the timer due now, and escalation raises the alarm.
      return first ? this.pager.page(file, alert, first) : [];
    });
    await file.manager.insert(Alert, alerts);
    await this.outbox.post(file, letters);
  }

  /** Starts again from the first step, since an answer to the old news does not cover the new. */
  async raiseAfresh(file: CaseFile, notice: Notice, roster: Roster | null): Promise<void> {
    const { agencies } = this.rulebook.get(file.town).alerts[notice.classification];
    for (const alert of await file.manager.findBy(Alert, { caseId: file.id, endedAt: IsNull() })) {
      if (!agencies.includes(alert.agency)) continue;
      await file.manager.update(Alert, alert.id, { endedAt: file.now, nextStepAt: null });
      file.record('alert.superseded', { alert: alert.id, agency: alert.agency });
      await this.outbox.windDown(file, alert.id);
    }
    await this.raise(file, notice, roster);
  }

  /** What each department has really done so far, in calling order. */
  async progressOf(caseId: string, town: string): Promise<Progress[]> {
    const { manager } = this.database;
    const alerts = await manager.findBy(Alert, { caseId, endedAt: IsNull() });
    const deliveries = await manager.find(Delivery, {
      where: { caseId },
      select: { alertId: true, status: true, channel: true, sentAt: true },
    });
    const order = Object.keys(this.rulebook.get(town).agencies);
    return alerts
      .toSorted((a, b) => order.indexOf(a.agency) - order.indexOf(b.agency))
      .map((alert) => progressOf(alert, deliveries));
  }
}
