import type { Recipient } from '../../alerts/recipient.entity.js';
import { type Channel, CHANNELS, destinationKey } from '../../platform/outbox/delivery.entity.js';
import { wasUnanswered } from '../../platform/outbox/twilio/statuses.js';
import { listDestinations } from '../../town/directory/destinations.js';
import type { Roster } from '../../town/directory/roster.entity.js';
import type { Town } from '../../town/rulebook/town.js';

export interface Outage {
  town: Town;
  channel: Channel;
  problem: string;
}

/** For each address that has been tried, why its latest try failed. A phone that rang out is no fault. */
export function findFaults(recipients: Recipient[]): Map<string, string | null> {
  const tried = recipients
    .filter(({ removedAt, status, problem }) => !removedAt && (problem ?? status !== 'pending'))
    .toSorted((a, b) => a.scheduledAt.getTime() - b.scheduledAt.getTime());
  return new Map(
    tried.map((it) => [destinationKey(it), wasUnanswered(it.problem) ? null : it.problem]),
  );
}

/** A channel is down when it fails at every address that has been tried, and those are several or all. */
export function findOutages(
  town: Town,
  roster: Roster,
  faults: Map<string, string | null>,
): Outage[] {
  const contacts = Object.values(roster.agencies).flatMap((steps) =>
    steps.flatMap((it) => it.contacts),
  );
  return CHANNELS.flatMap((channel) => {
    const keys = listDestinations(contacts).flatMap((to) =>
      to.channel === channel ? destinationKey(to) : [],
    );
    const problems = keys.filter((key) => faults.has(key)).map((key) => faults.get(key));
    const [problem] = problems;
    // Each webhook is another system, so some that fail say nothing of the rest.
    const enough = channel === 'webhook' ? keys.length : Math.min(2, keys.length);
    return problem && problems.every(Boolean) && problems.length >= enough
      ? { town, channel, problem }
      : [];
  });
}
