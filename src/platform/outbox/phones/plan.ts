import { later, MINUTE } from '../../clock/clock.js';
import { groupBy } from '../../collections/group-by.js';
import type { Delivery } from '../delivery.entity.js';
import type { Transmission } from './transmission.entity.js';

/** After a phone has heard of something, more of the same waits this long and comes as one. */
export const GROUP_INTERVAL = 2 * MINUTE;

type Recent = Pick<Transmission, 'startedAt' | 'contents'>;

/** Sorts what is due for one phone into groups, each newest first, that go now or are held. */
export function groupDeliveries(oldestFirst: Delivery[], recent: Recent[]) {
  const groups = groupBy(oldestFirst, (it) => `${it.groupKey ?? it.id} ${String(it.urgent)}`);
  return [...groups.values()]
    .map((group) => group.reverse())
    .sort((a, b) => Number(b[0]?.urgent) - Number(a[0]?.urgent))
    .map((deliveries) => ({ deliveries, heldUntil: endOfInterval(deliveries, recent) }));
}

/** A retry is never held back by its own last try. */
function endOfInterval(deliveries: Delivery[], recent: Recent[]): Date | undefined {
  const key = deliveries[0]?.groupKey;
  const last = recent.findLast(({ contents }) =>
    contents.some((sent) => sent.groupKey === key && !deliveries.some(({ id }) => id === sent.id)),
  );
  return key && last ? later(last.startedAt, GROUP_INTERVAL) : undefined;
}

export function summarize(newestFirst: Delivery[]): string {
  const { body = '', gist = body } = newestFirst[0]?.message ?? {};
  const count = newestFirst.length;
  return count === 1 ? body : `${count} messages in one. The latest: ${gist}`;
}
