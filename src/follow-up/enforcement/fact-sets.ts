import type { FactSet, SetDate } from '../../cases/duties/fact-set.js';
import type { Fact, FactName } from '../../town/rulebook/facts.js';
import type { EnforcementView } from './enforcement-view.js';
import type { Issued } from './instruments/instrument.entity.js';
import { computeDebt } from './money/debt.js';
import type { StepKind } from './steps/step-kinds.js';

type Days = [FactName, string | undefined][];

const FACT_OF_STEP: [StepKind, FactName][] = [
  ['hearing-requested', 'hearing.requested'],
  ['statement-received', 'statement.received'],
  ['hearing-started', 'hearing.started'],
  ['hearing-concluded', 'hearing.concluded'],
  ['hearing-decided', 'hearing.decided'],
  ['appealed', 'appeal.filed'],
  ['protested', 'costs.answered'],
];

/** The town's clocks run once for each instrument, and a violator's once for each recipient. */
export function buildFactSets(view: EnforcementView): FactSet[] {
  const suspended = view.inForce('emergency-suspension').length > 0 ? 'yes' : 'no';
  const factsOn = (days: Days, instrument?: Issued): Fact[] =>
    days.flatMap(([name, day]) => {
      const about = { instrument: instrument?.kind, suspended } as const;
      return day ? { name, id: name, at: view.town.calendar.startOf(day), about } : [];
    });

  const [costNotice] = view.inForce('cost-notice');
  const finished = view.step('work-finished')?.day;
  const notified = costNotice && sentToAll(view, costNotice);
  const ofCase: Days = [
    ['work.finished', finished],
    // A notice sent while the work went on cannot have given all of its costs.
    ['costs.notified', notified && notified >= (finished ?? '') ? notified : undefined],
  ];
  const ofInstruments = view.inForce().flatMap((instrument): FactSet[] => {
    const { id, kind, recipientIds } = instrument;
    const name = view.rules.instruments[kind]?.name ?? kind;
    const shared = listDays(view, instrument);
    const own = (partyId: string): Days => [
      ['instrument.received', view.step('received', instrument, partyId)?.day],
      ['answer.received', view.step('answered', instrument, partyId)?.day],
    ];
    return [
      {
        id,
        about: name,
        facts: factsOn(shared, instrument),
        runs: ({ who }) => who === 'town',
        setDates: listSetDates(view, instrument).filter(
          ({ metAt }) => metAt !== null || !view.isModified(instrument),
        ),
      },
      ...recipientIds.map((partyId): FactSet => ({
        id: `${id}:${partyId}`,
        about: `${name}, to ${view.nameOf(partyId)}`,
        facts: factsOn([...shared, ...own(partyId)], instrument),
        runs: ({ who }) => who !== 'town',
      })),
    ];
  });
  return [{ facts: factsOn(ofCase) }, ...ofInstruments];
}

function listDays(view: EnforcementView, instrument: Issued): Days {
  const debt = instrument.kind === 'cost-notice' ? computeDebt(view) : null;
  return [
    ['instrument.issued', instrument.issuedOn],
    ['instrument.sent', sentToAll(view, instrument)],
    ['hearing.set', view.hearingDay(instrument)],
    ['protest.decided', debt?.decidedOn],
    ['costs.answered', debt?.paidOn],
    ['costs.paid', debt?.paidOn],
    ...FACT_OF_STEP.map(([kind, fact]): Days[number] => [fact, view.step(kind, instrument)?.day]),
  ];
}

function sentToAll(view: EnforcementView, instrument: Issued): string | undefined {
  const days = instrument.recipientIds.map((id) => view.step('sent', instrument, id)?.day);
  return days.every(Boolean) ? days.sort().at(-1) : undefined;
}

function listSetDates(view: EnforcementView, instrument: Issued): SetDate[] {
  const { calendar } = view.town;
  const { deadline, milestones = [] } = instrument.terms;
  const complied = view.step('complied', instrument);
  const cite = view.rules.instruments[instrument.kind]?.cite ?? '';
  const dated = (clock: string, id: string, title: string, dueDate: string, met = complied) => ({
    clock,
    id,
    title,
    cite,
    dueDate,
    who: 'violator',
    setAt: calendar.startOf(instrument.issuedOn),
    metAt: met ? calendar.startOf(met.day) : null,
  });
  return [
    ...(deadline
      ? [dated('comply-with-order', 'deadline', 'Comply with the order', deadline)]
      : []),
    ...milestones.map(({ task, due, isReport }, index) => {
      const number = String(index + 1);
      const met = view.steps('milestone-met', instrument).find(({ detail }) => detail === number);
      return dated(isReport ? 'ordered-report' : 'milestone', number, task, due, met);
    }),
  ];
}
