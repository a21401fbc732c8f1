import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Database } from '../database/database.js';
import type { Roster } from '../directory/roster.entity.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Delivery } from '../outbox/delivery.entity.js';
import { Outbox } from '../outbox/outbox.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { unguessable } from '../text/secrets.js';
import { Alert } from './alert.entity.js';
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
    const alerts = agencies.map((agency): Alert => {
      const id = randomUUID();
      file.record('alert.raised', { alert: id, agency, urgent, cite });
      return {
        id,
        town: file.town,
        caseId: file.id,
        agency,
        token: unguessable(),
        urgent,
        practice: roster === null,
        notice,
        raisedAt: file.now,
        step: -1,
        nextStepAt: file.now,
        ranOutAt: null,
        acknowledgedAt: null,
        acknowledgedBy: null,
        acknowledgedVia: null,
      };
    });
    const letters = alerts.flatMap((alert) => {
      const [first] = rungsOf(ladderOf(alert, roster), urgent);
      // An empty ladder leaves the timer due now, and escalation raises the alarm.
      return first ? this.pager.page(file, alert, first) : [];
    });
    await file.manager.insert(Alert, alerts);
    await this.outbox.post(file, letters);
  }

  /** What each department has really done so far, in calling order. */
  async progressOf(caseId: string, town: string): Promise<Progress[]> {
    const { manager } = this.database;
    const alerts = await manager.findBy(Alert, { caseId });
    const deliveries = await manager.find(Delivery, {
      where: { caseId },
      select: { alertId: true, status: true, channel: true, sentAt: true, problem: true },
    });
    const order = Object.keys(this.rulebook.get(town).agencies);
    return alerts
      .toSorted((a, b) => order.indexOf(a.agency) - order.indexOf(b.agency))
      .map((alert) => progressOf(alert, deliveries));
  }
}
