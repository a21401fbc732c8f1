import { later, MINUTE } from '../../clock/clock.js';
import type { Delivery } from '../delivery.entity.js';
import type { Transmission } from './transmission.entity.js';

/** After a phone has heard of a storm, more of the same waits this long and comes as one. */
export const LULL = 2 * MINUTE;

/** More would overrun TwiML's 4,000 characters, and anyone's memory. */
const STORMS_PER_CALL = 3;

export type Waiting = Pick<Delivery, 'id' | 'caseId' | 'alertId' | 'storm' | 'urgent' | 'again'>;
type Recent = Pick<Transmission, 'startedAt' | 'deliveries'>;

export interface Plan<T> {
  /** Each is one storm's deliveries, newest first. What the phone has not heard of comes first. */
  ready: T[][];
  held: { deliveries: T[]; until: Date }[];
}

/** Sorts what is due for one phone into what goes now and what waits for a lull. */
export function planFor<T extends Waiting>(oldestFirst: T[], recent: Recent[]): Plan<T> {
  const storms = new Map<string, T[]>();
  for (const delivery of oldestFirst) {
    const key = `${delivery.storm ?? delivery.id} ${String(delivery.urgent)}`;
    const storm = storms.get(key) ?? [];
    storms.set(key, storm);
    storm.push(delivery);
  }

  const plan: Plan<T> = { ready: [], held: [] };
  for (const deliveries of storms.values()) {
    const until = endOfLull(deliveries.reverse(), recent);
    if (until) plan.held.push({ deliveries, until });
    else plan.ready.push(deliveries);
  }
  plan.ready.sort((a, b) => rank(b) - rank(a));
  return plan;
}

/** A text tells of one storm. A call can go on to others, since it has the phone to itself. */
export function firstCall<T extends Waiting>([first, ...rest]: T[][]): T[][] {
  if (!first) return [];
  return isUrgentAlert(first)
    ? [first, ...rest.filter(isUrgentAlert)].slice(0, STORMS_PER_CALL)
    : [first];
}

/** A retry, or a ladder's own repeat, is never held: the lull is for other cases' news. */
function endOfLull(deliveries: Waiting[], recent: Recent[]): Date | undefined {
  const [newest] = deliveries;
  if (!newest?.storm) return undefined;
  const isOwn = (sent: Recent['deliveries'][number]) =>
    deliveries.some(({ id }) => id === sent.id) ||
    (newest.alertId !== null && deliveries.every(({ caseId }) => caseId === sent.caseId));
  const last = recent.findLast((transmission) =>
    transmission.deliveries.some((sent) => sent.storm === newest.storm && !isOwn(sent)),
  );
  return last && later(last.startedAt, LULL);
}

function isUrgentAlert([newest]: Waiting[]): boolean {
  return newest?.urgent === true && newest.alertId !== null;
}

function rank(storm: Waiting[]): number {
  const isNews = isUrgentAlert(storm) && storm.some(({ again }) => !again);
  return Number(isNews) + Number(isUrgentAlert(storm)) + Number(storm[0]?.urgent);
}
