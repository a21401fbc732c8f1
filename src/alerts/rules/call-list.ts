import type { Calendar } from '../../platform/calendar/calendar.js';
import {
  type Destination,
  destinationKey,
  isPhone,
} from '../../platform/outbox/delivery.entity.js';
import { listDestinations } from '../../town/directory/destinations.js';
import { onCallAt } from '../../town/directory/on-call.js';
import type { Contact, CallList, Roster } from '../../town/directory/roster.entity.js';
import type { Alert } from '../alert.entity.js';

export interface OnCallStep {
  step: number;
  waitSeconds: number;
  destinations: Destination[];
}

interface Occasion {
  calendar: Calendar;
  now: Date;
  urgent: boolean;
  inDoubt?: Set<string>;
}

/**
 * The steps as they stand at this moment. `uncovered` says that an urgent message could reach
 * nobody on call, and so everyone has been put on one step, whatever their hours.
 */
export function stepsOnCall(callList: CallList, occasion: Occasion) {
  const { calendar, now, urgent, inDoubt = new Set<string>() } = occasion;
  if (!urgent) {
    const { opens } = calendar.officeHours(now);
    const isOnCall = onCallAt(calendar, opens > now ? opens : now);
    const steps = staffedSteps(forOfficeHours(callList, isOnCall, inDoubt), false, inDoubt);
    return { steps, uncovered: false };
  }

  const isOnCall = onCallAt(calendar, now);
  const everyone = callList.flatMap(({ contacts }) => contacts);
  const works = listDestinations(everyone.filter(isOnCall)).some(
    (to) => !inDoubt.has(destinationKey(to)),
  );
  const uncovered = !works && !everyone.every(isOnCall);
  const first = callList.find(({ contacts }) => contacts.length > 0);
  const staffed = callList.map((step) => {
    if (uncovered) return { ...step, contacts: step === first ? everyone : [] };
    return { ...step, contacts: step.contacts.filter(isOnCall) };
  });
  return { steps: staffedSteps(staffed, true, inDoubt), uncovered };
}

/**
 * Writing wakes nobody, so those who are off call keep their e-mail and webhook. A step with nobody
 * on call is told along with the next one that has someone, and so delays nothing.
 */
function forOfficeHours(
  callList: CallList,
  isOnCall: (contact: Contact) => boolean,
  inDoubt: Set<string>,
): CallList {
  const onCall = listDestinations(callList.flatMap(({ contacts }) => contacts).filter(isOnCall));
  const canRing = onCall.some((to) => isPhone(to) && !inDoubt.has(destinationKey(to)));
  const steps = callList.map((step) => ({ ...step, contacts: [] as Contact[] }));
  for (const [index, { contacts }] of callList.entries()) {
    const staffed = callList.findIndex((step, at) => at >= index && step.contacts.some(isOnCall));
    for (const contact of contacts) {
      const phones = canRing && !isOnCall(contact) && { voice: undefined, sms: undefined };
      steps[Math.max(index, staffed)]?.contacts.push({ ...contact, ...phones });
    }
  }
  return steps;
}

/**
 * The steps that have anyone on them. What is not urgent wakes nobody: it rings a phone only when
 * there is no e-mail or webhook, or every one of them is in doubt.
 */
function staffedSteps(callList: CallList, urgent: boolean, inDoubt: Set<string>): OnCallStep[] {
  const steps = callList.map(({ waitSeconds, contacts }, step) => ({
    step,
    waitSeconds,
    destinations: listDestinations(contacts),
  }));
  if (!urgent) {
    const everyone = steps.flatMap(({ destinations }) => destinations);
    const canWrite = everyone.some((to) => !isPhone(to) && !inDoubt.has(destinationKey(to)));
    const byPhone = !canWrite && everyone.some(isPhone);
    for (const step of steps) {
      step.destinations = step.destinations.filter((to) => isPhone(to) === byPhone);
    }
  }
  return steps.filter(({ destinations }) => destinations.length > 0);
}

/** The last step again and, if nothing on it works, the steps before it back to one that does. */
export function stepToRepeat(steps: OnCallStep[], inDoubt: Set<string>): OnCallStep | undefined {
  const last = steps.at(-1);
  const working = steps.findLastIndex((step) =>
    step.destinations.some((to) => !inDoubt.has(destinationKey(to))),
  );
  const destinations = steps.slice(Math.max(working, 0)).flatMap((step) => step.destinations);
  return (
    last && {
      ...last,
      destinations: [...new Map(destinations.map((to) => [destinationKey(to), to])).values()],
    }
  );
}

/** Stands in for every department until contacts are loaded. Nothing is sent to it. */
const PRACTICE_LIST: CallList = [
  {
    waitSeconds: 120,
    contacts: [
      { name: 'Dispatch', voice: '+14135550101', sms: '+14135550101', email: 'desk@example.org' },
    ],
  },
  { waitSeconds: 300, contacts: [{ name: 'Duty chief', voice: '+14135550102' }] },
];

export function callListFor({ practice, agency }: Alert, roster: Roster | null): CallList {
  return practice ? PRACTICE_LIST : (roster?.agencies[agency] ?? []);
}
