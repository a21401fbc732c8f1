import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import type { CaseFile } from '../ledger/case-file.js';
import { type Delivery, isPhone } from '../outbox/delivery.entity.js';
import { latestByLane } from '../outbox/latest.js';
import { type Letter, Outbox } from '../outbox/outbox.js';
import { clip } from '../text/plain-text.js';
import { Alert } from './alert.entity.js';
import { UPDATE } from './messages/update.js';
import { dangersOf, type Notice } from './notice.js';
import { Pager } from './pager.js';

/** Passes on what is learned about a spill after its alerts have gone. */
@Injectable()
export class Updates {
  constructor(
    private readonly pager: Pager,
    private readonly outbox: Outbox,
  ) {}

  /** Later steps and the alert's page show the new notice. Nobody is sent anything. */
  async revise(file: CaseFile, notice: Notice): Promise<void> {
    await file.manager.update(Alert, { caseId: file.id, endedAt: IsNull() }, { notice });
  }

  /** Tells everyone who has been told so far. `before` is the notice that they last had. */
  async tell(file: CaseFile, before: Notice, news: string): Promise<void> {
    const letters: Letter[] = [];
    for (const alert of await file.manager.findBy(Alert, { caseId: file.id, endedAt: IsNull() })) {
      const { urgent, practice, notice } = alert;
      const told = [...(await latestByLane(file.manager, alert.id)).values()];
      const reached = told.filter(({ status }) => status !== 'failed');
      const pressing = essentials(notice) !== essentials(before);
      const context = { ...this.pager.contextOf(alert), news: clip(news, 2000) };
      for (const to of reached.filter((delivery) => suits(delivery, reached, urgent, pressing))) {
        const storm = `update ${file.id} ${essentials(notice)}`;
        letters.push({ to, message: UPDATE[to.channel](context), urgent, practice, storm });
      }
    }
    file.record('alerts.updated', {}, { news });
    await this.outbox.post(file, letters);
  }
}

/** What a crew would want to be rung for. */
function essentials(notice: Notice): string {
  return JSON.stringify([notice.location, dangersOf(notice)]);
}

/** An update rings a phone only with pressing news, and only where no text brings it. */
function suits(to: Delivery, reached: Delivery[], urgent: boolean, pressing: boolean): boolean {
  if (!urgent) return !isPhone(to);
  if (to.channel !== 'voice') return true;
  return pressing && !reached.some(({ name, channel }) => name === to.name && channel === 'sms');
}
