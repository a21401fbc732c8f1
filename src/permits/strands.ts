import type { SetDate, Strand } from '../duties/strand.js';
import type { ClockRule } from '../rulebook/clock-rule.js';
import type { Fact } from '../rulebook/facts.js';
import type { PermitFactName } from '../rulebook/permit-facts.js';
import { makesTrue, type Project } from './project.js';
import { CONTENTS, OUTLIVE_A_PERMIT, TERMS } from './steps/step.entity.js';

/** An extension replaces the deadline that runs from the step beside it. */
export const EXTENDS = {
  'meeting.extended': 'meeting.held',
  'permit.extended': 'permit.issued',
} as const;

/** The permit's own line of events, and one more for each term, transfer and year of maintenance. */
export function strandsOf(project: Project): Strand[] {
  const { town, rules, end } = project;
  const fact = (name: PermitFactName, day: string | null | undefined, id: string = name): Fact[] =>
    day ? [{ name, id, at: town.calendar.startOf(day), about: {} }] : [];
  const isMoot = ({ who, metBy }: ClockRule) => {
    const outlives =
      project.last('construction.started') && OUTLIVE_A_PERMIT.some((name) => name === metBy);
    return end ? !outlives : who === 'town' && project.last('application.decided') !== undefined;
  };
  const strand = (facts: Fact[], id?: string, replaced: string[] = []): Strand => ({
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
  const isComplete = project.checklist.every(({ step }) => step);
  const facts = [
    ...project.standing.flatMap((step) =>
      makesTrue(step).flatMap((name) =>
        ahead.includes(name) || name === 'correction.ordered' ? [] : fact(name, step.day, step.id),
      ),
    ),
    ...ahead.flatMap((name) => fact(name, project.last(name)?.until)),
    ...fact('application.completed', isComplete ? project.last(...CONTENTS)?.day : null),
  ].filter(({ name, id }) => name !== 'abutters.notified' || id === noticeOfMeeting(project)?.id);
  const extended = extensionsOf(project);
  const main = strand(
    facts,
    undefined,
    extended.map(({ rule }) => rule.metBy ?? ''),
  );

  const applications = project.steps('renewal.applied');
  const terms = rules.term ? project.steps(...TERMS) : [];
  const certifications = project.steps('maintenance.certified');
  const years = [...project.steps('certification.required'), ...certifications];
  return [
    {
      ...main,
      setDates: extended.flatMap(({ rule, date }) => (isMoot(rule) && !date.metAt ? [] : date)),
    },
    ...project.corrections.map(({ order, made }) =>
      strand(
        [...fact('correction.ordered', order.day), ...fact('correction.made', made?.day)],
        order.id,
      ),
    ),
    ...terms.map(({ id, until }, n) =>
      strand(
        [...fact('permit.expiring', until), ...fact('renewal.applied', applications[n]?.day)],
        id,
      ),
    ),
    ...project
      .steps('transfer.noticed')
      .map(({ id, day, until }) =>
        strand([...fact('transfer.planned', until), ...fact('transfer.noticed', day)], id),
      ),
    ...years.map(({ id, day }, n) => {
      const year = strand(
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
export function noticeOfMeeting(project: Project) {
  const setAt = project.standing.findLastIndex(({ kind }) => kind === 'meeting.set');
  return project.standing.slice(setAt + 1).find(({ kind }) => kind === 'abutters.notified');
}

export function deadlineFrom({ town }: Project, start: PermitFactName) {
  const found = Object.entries(town.clocks).find(
    ([, { kind, starts }]) => kind === 'deadline' && starts.includes(start),
  );
  return found && { clock: found[0], rule: found[1] };
}

function extensionsOf(project: Project) {
  const { calendar } = project.town;
  return Object.entries(EXTENDS).flatMap(([kind, start]) => {
    const [step, deadline] = [project.last(kind as PermitFactName), deadlineFrom(project, start)];
    if (!step?.until || !deadline) return [];
    const { clock, rule } = deadline;
    const met = project.last(rule.metBy as PermitFactName);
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
