import type { FactSet, SetDate } from '../../cases/duties/fact-set.js';
import type { ClockRule } from '../../town/rulebook/clock-rule.js';
import type { Fact } from '../../town/rulebook/facts.js';
import type { PermitFactName } from '../../town/rulebook/permit-facts.js';
import { makesTrue, type PermitView } from './permit-view.js';
import { CONTENTS, OUTLIVE_A_PERMIT, TERMS } from './steps/step.entity.js';

/** An extension replaces the deadline that runs from the step beside it. */
export const EXTENDS = {
  'meeting.extended': 'meeting.held',
  'permit.extended': 'permit.issued',
} as const;

/** The permit's own line of events, and one more for each term, transfer and year of maintenance. */
export function buildFactSets(view: PermitView): FactSet[] {
  const { town, rules, end } = view;
  const fact = (name: PermitFactName, day: string | null | undefined, id: string = name): Fact[] =>
    day ? [{ name, id, at: town.calendar.startOf(day), about: {} }] : [];
  const isMoot = ({ who, metBy }: ClockRule) => {
    const outlives =
      view.last('construction.started') && OUTLIVE_A_PERMIT.some((name) => name === metBy);
    return end ? !outlives : who === 'town' && view.last('application.decided') !== undefined;
  };
  const factSet = (facts: Fact[], id?: string, replaced: string[] = []): FactSet => ({
    id,
    facts,
    runs: (rule) => {
      const { kind, metBy } = rule;
      const stands =
        !isMoot(rule) || kind === 'retention' || facts.some(({ name }) => name === metBy);
      // The longest term is a limit on the expiry that is set, and no duty of anyone's.
      return stands && kind !== 'right' && !replaced.includes(metBy ?? '');
    },
  });

  // A day that was set ahead counts as that day, and only as it was last set.
  const ahead: PermitFactName[] = ['discharge.planned', 'meeting.set'];
  const isComplete = view.checklist.every(({ step }) => step);
  const facts = [
    ...view.validSteps.flatMap((step) =>
      makesTrue(step).flatMap((name) =>
        ahead.includes(name) || name === 'correction.ordered' ? [] : fact(name, step.day, step.id),
      ),
    ),
    ...ahead.flatMap((name) => fact(name, view.last(name)?.until)),
    ...fact('application.completed', isComplete ? view.last(...CONTENTS)?.day : null),
  ].filter(({ name, id }) => name !== 'abutters.notified' || id === noticeOfMeeting(view)?.id);
  const extended = listExtensions(view);
  const main = factSet(
    facts,
    undefined,
    extended.map(({ rule }) => rule.metBy ?? ''),
  );

  const applications = view.steps('renewal.applied');
  const terms = rules.term ? view.steps(...TERMS) : [];
  const certifications = view.steps('maintenance.certified');
  const years = [...view.steps('certification.required'), ...certifications];
  return [
    {
      ...main,
      setDates: extended.flatMap(({ rule, date }) => (isMoot(rule) && !date.metAt ? [] : date)),
    },
    ...view.corrections.map(({ order, made }) =>
      factSet(
        [...fact('correction.ordered', order.day), ...fact('correction.made', made?.day)],
        order.id,
      ),
    ),
    ...terms.map(({ id, until }, n) =>
      factSet(
        [...fact('permit.expiring', until), ...fact('renewal.applied', applications[n]?.day)],
        id,
      ),
    ),
    ...view
      .steps('transfer.noticed')
      .map(({ id, day, until }) =>
        factSet([...fact('transfer.planned', until), ...fact('transfer.noticed', day)], id),
      ),
    ...years.map(({ id, day }, n) => {
      const year = factSet(
        [
          ...fact('certification.year-began', day),
          ...fact('maintenance.certified', certifications[n]?.day),
        ],
        id,
      );
      return {
        ...year,
        runs: (rule: ClockRule) => rule.kind === 'deadline' && year.runs?.(rule) === true,
      };
    }),
  ];
}

/** Notice of a meeting that was then moved is no notice of the new one. */
export function noticeOfMeeting(view: PermitView) {
  const setAt = view.validSteps.findLastIndex(({ kind }) => kind === 'meeting.set');
  return view.validSteps.slice(setAt + 1).find(({ kind }) => kind === 'abutters.notified');
}

export function deadlineFrom({ town }: PermitView, start: PermitFactName) {
  const found = Object.entries(town.clocks).find(
    ([, { kind, starts }]) => kind === 'deadline' && starts.includes(start),
  );
  return found && { clock: found[0], rule: found[1] };
}

function listExtensions(view: PermitView) {
  const { calendar } = view.town;
  return Object.entries(EXTENDS).flatMap(([kind, start]) => {
    const [step, deadline] = [view.last(kind as PermitFactName), deadlineFrom(view, start)];
    if (!step?.until || !deadline) return [];
    const { clock, rule } = deadline;
    const met = view.last(rule.metBy as PermitFactName);
    const { title, cite, who } = rule;
    const date: SetDate = {
      clock,
      title,
      cite,
      who,
      id: 'extended',
      setAt: calendar.startOf(step.day),
      dueDate: step.until,
      metAt: met ? calendar.startOf(met.day) : null,
    };
    return [{ rule, date }];
  });
}
