import { recipientsOf } from '../directory/recipients.js';
import type { Ladder } from '../directory/roster.entity.js';
import { isPhone, laneOf, type Recipient } from '../outbox/delivery.entity.js';

export interface Rung {
  step: number;
  waitSeconds: number;
  recipients: Recipient[];
}

/**
 * The steps that have anyone on them. What is not urgent wakes nobody: it rings a phone only when
 * there is no e-mail or webhook, or every one of them is among the lanes in doubt.
 */
export function rungsOf(ladder: Ladder, urgent: boolean, inDoubt = new Set<string>()): Rung[] {
  const rungs = ladder.map(({ waitSeconds, contacts }, step) => ({
    step,
    waitSeconds,
    recipients: recipientsOf(contacts),
  }));
  if (!urgent) {
    const everyone = rungs.flatMap(({ recipients }) => recipients);
    const canWrite = everyone.some((to) => !isPhone(to) && !inDoubt.has(laneOf(to)));
    const byPhone = !canWrite && everyone.some(isPhone);
    for (const rung of rungs) {
      rung.recipients = rung.recipients.filter((to) => isPhone(to) === byPhone);
    }
  }
  return rungs.filter(({ recipients }) => recipients.length > 0);
}

/** The last step again and, if nothing on it works, the steps before it back to one that does. */
export function repeatOf(rungs: Rung[], inDoubt: Set<string>): Rung | undefined {
  const last = rungs.at(-1);
  const working = rungs.findLastIndex((rung) =>
    rung.recipients.some((to) => !inDoubt.has(laneOf(to))),
  );
  const recipients = rungs.slice(Math.max(working, 0)).flatMap((rung) => rung.recipients);
  return (
    last && { ...last, recipients: [...new Map(recipients.map((to) => [laneOf(to), to])).values()] }
  );
}

/** Stands in for every department until contacts are loaded. Nothing is sent to it. */
export const PRACTICE_LADDER: Ladder = [
  {
    waitSeconds: 120,
    contacts: [
      { name: 'Dispatch', voice: '+14135550101', sms: '+14135550101', email: 'desk@example.org' },
    ],
  },
  { waitSeconds: 300, contacts: [{ name: 'Duty chief', voice: '+14135550102' }] },
];
