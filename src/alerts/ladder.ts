import type { Calendar } from '../calendar/calendar.js';
import { onCallAt } from '../directory/on-call.js';
import { recipientsOf } from '../directory/recipients.js';
import type { Contact, Ladder } from '../directory/roster.entity.js';
import { isPhone, laneOf, type Recipient } from '../outbox/delivery.entity.js';

export interface Rung {
  step: number;
  waitSeconds: number;
  recipients: Recipient[];
}

interface Occasion {
  calendar: Calendar;
  now: Date;
  urgent: boolean;
  inDoubt?: Set<string>;
}

/**
 * The rungs as they stand at this moment. `uncovered` says that an urgent message could reach
 * nobody on call, and so everyone has been put on one rung, whatever their hours.
 */
export function rungsOnCall(ladder: Ladder, occasion: Occasion) {
  const { calendar, now, urgent, inDoubt = new Set<string>() } = occasion;
  if (!urgent) {
    const { opens } = calendar.officeHours(now);
    const isOnCall = onCallAt(calendar, opens > now ? opens : now);
    const rungs = rungsOf(forOfficeHours(ladder, isOnCall, inDoubt), false, inDoubt);
    return { rungs, uncovered: false };
  }

  const isOnCall = onCallAt(calendar, now);
  const everyone = ladder.flatMap(({ contacts }) => contacts);
  const works = recipientsOf(everyone.filter(isOnCall)).some((to) => !inDoubt.has(laneOf(to)));
  const uncovered = !works && !everyone.every(isOnCall);
  const first = ladder.find(({ contacts }) => contacts.length > 0);
  const steps = ladder.map((step) => {
    if (uncovered) return { ...step, contacts: step === first ? everyone : [] };
    return { ...step, contacts: step.contacts.filter(isOnCall) };
  });
  return { rungs: rungsOf(steps, true, inDoubt), uncovered };
}

/**
 * Writing wakes nobody, so those who are off call keep their e-mail and webhook. A step with nobody
 * on call is told along with the next one that has someone, and so delays nothing.
 */
function forOfficeHours(
  ladder: Ladder,
  isOnCall: (contact: Contact) => boolean,
  inDoubt: Set<string>,
): Ladder {
  const onCall = recipientsOf(ladder.flatMap(({ contacts }) => contacts).filter(isOnCall));
  const canRing = onCall.some((to) => isPhone(to) && !inDoubt.has(laneOf(to)));
  const steps = ladder.map((step) => ({ ...step, contacts: [] as Contact[] }));
  for (const [index, { contacts }] of ladder.entries()) {
    const staffed = ladder.findIndex((step, at) => at >= index && step.contacts.some(isOnCall));
    for (const contact of contacts) {
      const phones = canRing && !isOnCall(contact) && { voice: undefined, sms: undefined };
      steps[Math.max(index, staffed)]?.contacts.push({ ...contact, ...phones });
    }
  }
  return steps;
}

/**
 * The steps that have anyone on them. What is not urgent wakes nobody: it rings a phone only when
 * there is no e-mail or webhook, or every one of them is among the lanes in doubt.
 */
function rungsOf(ladder: Ladder, urgent: boolean, inDoubt: Set<string>): Rung[] {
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
