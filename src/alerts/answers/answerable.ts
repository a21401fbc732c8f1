import { type EntityManager, In, IsNull, MoreThan, Not } from 'typeorm';
import { DAY, later } from '../../clock/clock.js';
import type { Roster } from '../../directory/roster.entity.js';
import { Delivery } from '../../outbox/delivery.entity.js';
import { Transmission } from '../../outbox/phones/transmission.entity.js';
import { Alert, codeOf } from '../alert.entity.js';
import { ladderOf } from '../pager.js';

export interface Answerable {
  alert: Alert;
  code: string;
  name: string;
  /** A call or text about this very alert has left for the phone. */
  wasSent: boolean;
}

const LEFT = ['sent', 'delivered', 'practice'];

/** Open alerts, and the last day's, that this phone was paged for or is on the ladder for. */
export async function answerableBy(
  manager: EntityManager,
  phone: string,
  rosters: Roster[],
  now: Date,
): Promise<Answerable[]> {
  const alerts = await manager.find(Alert, {
    where: [{ raisedAt: MoreThan(later(now, -DAY)) }, { nextStepAt: Not(IsNull()) }],
    order: { raisedAt: 'DESC' },
  });
  const deliveries = await manager.findBy(Delivery, {
    address: phone,
    alertId: In(alerts.map(({ id }) => id)),
  });
  return alerts.flatMap((alert) => {
    const roster = rosters.find(({ town }) => town === alert.town) ?? null;
    // A drill asks each contact for their own answer.
    const ladder = alert.drill || alert.practice ? [] : ladderOf(alert, roster);
    const own = deliveries.filter(({ alertId }) => alertId === alert.id);
    const contact =
      own[0] ??
      ladder.flatMap((step) => step.contacts).find((c) => c.sms === phone || c.voice === phone);
    const wasSent = own.some(({ status }) => LEFT.includes(status));
    return contact ? [{ alert, code: codeOf(alert.caseId), name: contact.name, wasSent }] : [];
  });
}

/** The alerts in any text to this phone that summed several up under one of these codes. */
export async function summedUpUnder(manager: EntityManager, address: string, named: Answerable[]) {
  const since = Math.min(...named.map(({ alert }) => alert.raisedAt.getTime())) - 1;
  const startedAt = MoreThan(new Date(since));
  const texts = await manager.findBy(Transmission, { channel: 'sms', address, startedAt });
  const ids = texts
    .filter(({ deliveries }) => named.some(({ alert }) => alert.caseId === deliveries[0]?.caseId))
    .flatMap(({ deliveries }) => deliveries.map(({ id }) => id));
  const deliveries = await manager.findBy(Delivery, { id: In(ids) });
  return new Set(deliveries.map(({ alertId }) => alertId));
}
