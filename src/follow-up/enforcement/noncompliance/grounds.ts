import type { Duty } from '../../../cases/duties/duty.entity.js';
import type { Calendar } from '../../../platform/calendar/calendar.js';
import { addDays } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { EnforcementRules } from '../../../town/rulebook/enforcement-schema.js';
import type { EnforcementView } from '../enforcement-view.js';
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

const REPORTS = ['answer.received', 'statement.received', 'confirmation.received'];

export function groundsIn(view: EnforcementView, rule: NoncomplianceRule): Ground[] {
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
        .flatMap((duty) => lateness(duty, partyId, rule, view.town.calendar)),
    ];
  });
}

/** A milestone or a report becomes a ground on the day after its grace runs out. */
export function lateness(
  duty: Duty,
  partyId: string,
  rule: NoncomplianceRule,
  calendar: Calendar,
): Ground[] {
  const { clock, caseId, dueDate, metAt, withdrawnAt } = duty;
  const isReport = clock === 'ordered-report' || REPORTS.includes(duty.rule.metBy ?? '');
  if (withdrawnAt || !(isReport || clock === 'milestone' || clock === 'comply-with-order'))
    return [];
  const grace = isReport ? rule.reportDaysLate : rule.milestoneDaysLate;
  const [from, to] = [addDays(dueDate, grace + 1), metAt && calendar.dateOf(metAt)];
  const words = `${isReport ? 'A report' : 'A milestone'} due on ${spellDate(dueDate)} was more than ${grace} days late: ${duty.rule.title}`;
  return to !== null && to < from ? [] : [{ partyId, caseId, words, from, to }];
}
