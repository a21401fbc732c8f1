import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { DAY, later } from '../clock/clock.js';
import type { CaseFile } from '../ledger/case-file.js';
import { sha256 } from '../text/secrets.js';
import { Courier } from './courier.js';
import { Delivery, isPhone, laneOf, type Message, type Recipient } from './delivery.entity.js';

export interface Letter {
  to: Recipient;
  message: Message;
  urgent: boolean;
  alertId?: string;
  step?: number;
  storm?: string;
  again?: boolean;
  /** Shown in the practice inbox, and never sent. */
  practice?: boolean;
  /** The only hours in which it may be sent. */
  hours?: { opens: Date; closes: Date };
  notBefore?: Date;
  /** Each recipient gets one letter under this key, ever. */
  once?: string;
}

/** Queues messages inside the caller's transaction, so that they exist exactly if it commits. */
@Injectable()
export class Outbox {
  constructor(private readonly courier: Courier) {}

  /** Whatever else waits in `file.newRows` is written in the same statement. */
  async post(file: CaseFile, letters: Letter[]): Promise<Omit<Delivery, 'seq'>[]> {
    if (letters.length === 0) {
      await file.newRows.insert();
      return [];
    }
    const deliveries = letters.map((letter) => deliveryOf(file, letter));
    const leased = this.courier.leaseAtOnce(deliveries, file.now);
    const rows = await file.newRows
      .add(Delivery, deliveries)
      .insert<{ id: string }>('ON CONFLICT DO NOTHING RETURNING id');
    const isNew = ({ id }: { id: string }) => rows.some((row) => row.id === id);
    const queued = deliveries.filter(isNew);

    for (const { id, alertId, channel, name, address, message, status } of queued) {
      const practice = status === 'practice';
      const messageHash = sha256(message.body);
      const data = { delivery: id, alert: alertId, channel, practice };
      // A bare hash of a form letter would let anyone test guesses at the name in it.
      const personal = { name, address: shownAddress(channel, address), messageHash };
      file.record('delivery.queued', data, personal);
    }
    file.afterCommit(() => this.courier.handOver(leased.filter(isNew), file.now));
    if (leased.length < deliveries.length) file.afterCommit(this.courier.wake);
    return queued;
  }

  /** The case's deliveries that were posted under this storm, oldest first. */
  about({ manager, id }: CaseFile, storm: string): Promise<Delivery[]> {
    return manager.find(Delivery, {
      where: { caseId: id, storm: sha256(storm) },
      order: { seq: 'ASC' },
    });
  }

  /** New words for a message that is still to be sent. If they are of another storm, it goes now. */
  async reword(file: CaseFile, delivery: Delivery, message: Message, about: string): Promise<void> {
    const { id, urgent, status, attempts } = delivery;
    const storm = sha256(about);
    if (message.body === delivery.message.body && storm === delivery.storm) return;
    const isNews = urgent && status === 'pending' && attempts === 0 && storm !== delivery.storm;
    await file.manager.update(Delivery, id, { message, storm });
    // A lease taken since we looked has counted an attempt, and must stand.
    if (isNews) await file.manager.update(Delivery, { id, attempts }, { dueAt: file.now });
    file.record('delivery.reworded', { delivery: id }, { messageHash: sha256(message.body) });
  }

  /** Nobody is rung about an alert that is answered. Its written copies get a day to arrive. */
  async windDown(file: CaseFile, alertId: string): Promise<void> {
    const { manager, now } = file;
    await this.withdraw(file, (await manager.findBy(Delivery, { alertId })).filter(isPhone));
    await manager.update(Delivery, { alertId, status: 'pending' }, { expiresAt: later(now, DAY) });
  }

  /** Stops those that have not left. A call that is ringing now will not be dialed again. */
  async withdraw(file: CaseFile, deliveries: Delivery[]): Promise<void> {
    const idsOf = (status: string) =>
      deliveries.filter((d) => d.status === status).map((d) => d.id);
    const [waiting, sent] = [idsOf('pending'), idsOf('sent')];
    await file.manager.update(Delivery, { id: In(waiting) }, { status: 'withdrawn', dueAt: null });
    await file.manager.update(Delivery, { id: In(sent) }, { expiresAt: file.now });
    for (const id of waiting) file.record('delivery.withdrawn', { delivery: id });
  }
}

/** A webhook's path and query are often its password, so only its host is ever shown. */
export function shownAddress(channel: Recipient['channel'], address: string): string {
  return channel === 'webhook' ? new URL(address).host : address;
}

function deliveryOf(file: CaseFile, letter: Letter): Omit<Delivery, 'seq'> {
  const { to, hours, practice } = letter;
  return {
    id: randomUUID(),
    town: file.town,
    caseId: file.id,
    alertId: letter.alertId ?? null,
    step: letter.step ?? null,
    onceKey: letter.once ? sha256(`${letter.once} ${laneOf(to)}`) : null,
    name: to.name,
    channel: to.channel,
    address: to.address,
    secret: to.secret ?? null,
    message: letter.message,
    urgent: letter.urgent,
    storm: letter.storm ? sha256(letter.storm) : null,
    again: letter.again ?? false,
    status: practice ? 'practice' : 'pending',
    attempts: 0,
    dueAt: practice ? null : (hours?.opens ?? letter.notBefore ?? file.now),
    expiresAt: hours?.closes ?? null,
    problem: null,
    createdAt: file.now,
    sentAt: null,
  };
}
