import type { Recipient } from '../../alerts/recipient.entity.js';
import { listDestinations } from '../../directory/destinations.js';
import type { Roster } from '../../directory/roster.entity.js';
import { type Channel, CHANNELS } from '../../outbox/delivery.entity.js';
import { wasUnanswered } from '../../outbox/twilio/statuses.js';
import type { Town } from '../../rulebook/town.js';

export interface Outage {
  town: Town;
  channel: Channel;
  problem: string;
}

/**
 * A channel is down when the latest try failed at every address that has been tried on it, and
 * those are several or are all that it has. A phone that is not picked up is no failure.
 */
export function findOutages(town: Town, roster: Roster, recipients: Recipient[]): Outage[] {
  const contacts = Object.values(roster.agencies).flatMap((steps) =>
    steps.flatMap((it) => it.contacts),
  );
  const tried = recipients
    .filter(({ removedAt, status, problem }) => !removedAt && (problem ?? status !== 'pending'))
    .toSorted((a, b) => a.scheduledAt.getTime() - b.scheduledAt.getTime());
  return CHANNELS.flatMap((channel) => {
    const latest = new Map(
      tried.flatMap((it) => (it.channel === channel ? [[it.address, it]] : [])),
    );
    const problems = [...latest.values()].map((it) =>
      wasUnanswered(it.problem) ? null : it.problem,
    );
    const addresses = listDestinations(contacts).filter((to) => to.channel === channel).length;
    const [problem] = problems;
    const isDown = problems.every(Boolean) && problems.length >= Math.min(2, addresses);
    return problem && isDown ? { town, channel, problem } : [];
  });
}
