import type { Duty } from '../../../cases/duties/duty.entity.js';
import { neutralTitle } from '../../../cases/duties/third-person.js';
import type { Calendar } from '../../../platform/calendar/calendar.js';
import { addDays } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { EnforcementRules } from '../../../town/rulebook/enforcement-schema.js';
import type { EnforcementView } from '../enforcement-view.js';
import { overtakenOn } from '../steps/abatement.js';
import { STEPS } from '../steps/step-kinds.js';

type NoncomplianceRule = NonNullable<EnforcementRules['noncompliance']>;

export interface Ground {
  partyId: string;
  caseId: string;
  words: string;
  /** The days over which it held. It has no end while it still does. */
  from: string;
  to: string | null;
}

/** A duty is a report or a milestone by the fact that meets it, or else by its clock. */
const REPORTS = [
  'answer.received',
  'statement.received',
  'confirmation.received',
  'as-builts.received',
  'maintenance.certified',
  'ordered-report',
];
const MILESTONES = ['construction.completed', 'correction.made', 'milestone', 'comply-with-order'];

export function groundsForListing(view: EnforcementView, rule: NoncomplianceRule): Ground[] {
  const { violatorIds, reference: caseId } = view.violation;
  const findings = (['endangered', 'misreported', 'harms-program'] as const).flatMap((kind) =>
    view
      .steps(kind)
      .map(({ day, text }) => ({ day, words: `${STEPS[kind].label}: ${text ?? ''}` })),
  );
  const suspensions = view
    .inForce('emergency-suspension')
    .map(({ issuedOn: day }) => ({ day, words: `Emergency suspension on ${spellDate(day)}` }));
  return violatorIds.flatMap((partyId) => {
    const isAnothers = ({ key }: Duty) =>
      view.parties.some(({ id }) => id !== partyId && key.endsWith(id));
    return [
      ...[...findings, ...suspensions].map(({ day, words }) => ({
        partyId,
        caseId,
        words,
        from: day,
        to: day,
      })),
      ...view.duties
        .filter((duty) => !isAnothers(duty))
        .map((duty) => lateUntilAbated(view, duty))
        .flatMap((duty) => lateness(duty, partyId, rule, view.town.calendar)),
    ];
  });
}

/** The town's own work ends a deadline and excuses nobody, so it counts as late until the case closes. */
function lateUntilAbated(view: EnforcementView, duty: Duty): Duty {
  const paper = view.inForce().find(({ id }) => duty.key.includes(id));
  const isOvertaken =
    duty.withdrawnAt && paper && !view.isModified(paper) && overtakenOn(view, paper);
  return isOvertaken ? { ...duty, withdrawnAt: null, metAt: view.violation.closedAt } : duty;
}

/** A milestone or a report becomes a ground on the day after its grace runs out. */
export function lateness(
  duty: Duty,
  partyId: string,
  rule: NoncomplianceRule,
  calendar: Calendar,
): Ground[] {
  const { clock, caseId, dueDate, metAt, withdrawnAt } = duty;
  const isAmong = (names: string[]) =>
    names.includes(clock) || names.includes(duty.rule.metBy ?? '');
  const isReport = isAmong(REPORTS);
  if (withdrawnAt || !(isReport || isAmong(MILESTONES))) return [];
  const grace = isReport ? rule.reportDaysLate : rule.milestoneDaysLate;
  const [from, to] = [addDays(dueDate, grace + 1), metAt && calendar.dateOf(metAt)];
  const words = `${isReport ? 'A report' : 'A milestone'} due on ${spellDate(dueDate)} was more than ${grace} days late: ${neutralTitle(duty)}`;
  return to !== null && to < from ? [] : [{ partyId, caseId, words, from, to }];
}
