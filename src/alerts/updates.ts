import { Injectable } from '@nestjs/common';
import { In, IsNull, MoreThan, Not } from 'typeorm';
import type { CaseFile } from '../ledger/case-file.js';
import { Delivery, isPhone, laneOf } from '../outbox/delivery.entity.js';
import { latestByLane } from '../outbox/latest.js';
import { type Letter, Outbox } from '../outbox/outbox.js';
import { Transmission } from '../outbox/phones/transmission.entity.js';
import { clip } from '../text/plain-text.js';
import { Alert } from './alert.entity.js';
import { alertCall } from './messages/call.js';
import { inFormats } from './messages/formats.js';
import { alertText } from './messages/text.js';
import { UPDATE } from './messages/update.js';
import { dangersOf, hasNewDanger, type Notice } from './notice.js';
import { Pager } from './pager.js';
import { stormOf } from './storm.js';

/** Passes on what is learned about a spill after its alerts have gone. */
@Injectable()
export class Updates {
  constructor(
    private readonly pager: Pager,
    private readonly outbox: Outbox,
  ) {}

  /** Later steps, queued calls and texts, and the alert's page have the new notice. */
  async revise(file: CaseFile, notice: Notice): Promise<void> {
    const current = { caseId: file.id, endedAt: IsNull() };
    await file.manager.update(Alert, current, { notice });
    for (const alert of await file.manager.findBy(Alert, current)) {
      for (const delivery of (await latestByLane(file.manager, alert.id)).values()) {
        if (!(await mayYetRing(file, delivery))) continue;
        const wording = delivery.channel === 'voice' ? alertCall : alertText;
        const message = wording(this.pager.contextOf(alert));
        await this.outbox.reword(file, delivery, message, stormOf(file.town, notice));
      }
    }
  }

  /** Tells everyone who has been told so far. `before` is the notice that they last had. */
  async tell(file: CaseFile, before: Notice, news: string, standDown = false): Promise<void> {
    const letters: Letter[] = [];
    let changed = false;
    for (const alert of await file.manager.findBy(Alert, { caseId: file.id, endedAt: IsNull() })) {
      const { urgent, practice, notice } = alert;
      const told = standDown
        ? await everTold(file, alert)
        : [...(await latestByLane(file.manager, alert.id)).values()];
      const reached = told.filter(({ status }) => status !== 'failed');
      const pressing = standDown || isPressing(notice, before);
      changed ||= essentials(notice) !== essentials(before);
      const context = { ...this.pager.contextOf(alert), news: clip(news, 2000), standDown };
      for (const to of reached.filter((delivery) => suits(delivery, reached, urgent, pressing))) {
        const storm = `${standDown ? 'stand-down' : 'update'} ${file.id} ${essentials(notice)}`;
        const message = { ...UPDATE[to.channel](context), isUpdate: true };
        const { name, channel, address, secret } = to;
        const recipient = { name, channel, address, secret, format: to.message.format };
        letters.push({ to: recipient, message, urgent, practice, storm });
      }
    }
    file.record('alerts.updated', {}, { news });
    if (changed || standDown) await this.withdrawStale(file, letters);
    await this.outbox.post(file, await inFormats(file, letters));
  }

  /** A fresh page says it all. A stand-down that arrived after it would call the crew off. */
  async withdrawAll(file: CaseFile): Promise<void> {
    await this.outbox.withdraw(file, await queuedUpdates(file));
  }

  /** A call or text that is still queued would arrive after the one that corrects it. */
  private async withdrawStale(file: CaseFile, letters: Letter[]): Promise<void> {
    const lanes = new Set(letters.map(({ to }) => laneOf(to)));
    const stale = (await queuedUpdates(file)).filter((it) => isPhone(it) && lanes.has(laneOf(it)));
    await this.outbox.withdraw(file, stale);
  }
}

/** A call that has been dialed is among them, since it is dialed again if it rings out. */
async function queuedUpdates({ manager, id }: CaseFile): Promise<Delivery[]> {
  const queued = await manager.findBy(Delivery, { caseId: id, status: In(['pending', 'sent']) });
  return queued.filter(({ message }) => message.isUpdate);
}

/** A call that is ringing now is dialed again if it is busy or rings out. */
async function mayYetRing({ manager, now }: CaseFile, delivery: Delivery): Promise<boolean> {
  const { status, channel, address } = delivery;
  if (status === 'pending') return isPhone(delivery);
  if (status !== 'sent' || channel !== 'voice') return false;
  return manager.existsBy(Transmission, { channel, address, busyUntil: MoreThan(now) });
}

/**
 * Anyone may still be acting on an alert that has since been replaced. Someone whose call never
 * left is not woken to hear that they are not needed.
 */
async function everTold({ manager }: CaseFile, { caseId, agency }: Alert): Promise<Delivery[]> {
  const alerts = await manager.findBy(Alert, { caseId, agency });
  const deliveries = await manager.find(Delivery, {
    where: { alertId: In(alerts.map(({ id }) => id)), status: Not('failed') },
    order: { seq: 'ASC' },
  });
  const told = deliveries.filter((it) => it.channel !== 'voice' || it.status !== 'withdrawn');
  return [...new Map(told.map((delivery) => [laneOf(delivery), delivery])).values()];
}

/** What a crew would want to be rung for. */
function isPressing(notice: Notice, before: Notice): boolean {
  return notice.location !== before.location || hasNewDanger(notice, before);
}

function essentials(notice: Notice): string {
  return JSON.stringify([notice.location, dangersOf(notice)]);
}

/** An update rings a phone only with pressing news, and only where no text brings it. */
function suits(to: Delivery, reached: Delivery[], urgent: boolean, pressing: boolean): boolean {
  if (!urgent) return !isPhone(to);
  if (to.channel !== 'voice') return true;
  // A call that is still queued has been reworded, and brings the news itself.
  if (to.status === 'pending' && to.attempts === 0) return false;
  return pressing && !reached.some(({ name, channel }) => name === to.name && channel === 'sms');
}
