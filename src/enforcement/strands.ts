import type { SetDate, Strand } from '../duties/strand.js';
import type { Fact, FactName } from '../rulebook/facts.js';
import type { Docket } from './docket.js';
import type { Issued } from './instruments/instrument.entity.js';
import { debtOf } from './money/debt.js';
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
export function strandsOf(docket: Docket): Strand[] {
  const suspended = docket.inForce('emergency-suspension').length > 0 ? 'yes' : 'no';
  const factsOn = (days: Days, instrument?: Issued): Fact[] =>
    days.flatMap(([name, day]) => {
      const about = { instrument: instrument?.kind, suspended } as const;
      return day ? { name, id: name, at: docket.town.calendar.startOf(day), about } : [];
    });

  const [costNotice] = docket.inForce('cost-notice');
  const finished = docket.step('work-finished')?.day;
  const notified = costNotice && sentToAll(docket, costNotice);
  const ofCase: Days = [
    ['work.finished', finished],
    // A notice sent while the work went on cannot have given all of its costs.
    ['costs.notified', notified && notified >= (finished ?? '') ? notified : undefined],
  ];
  const ofInstruments = docket.inForce().flatMap((instrument): Strand[] => {
    const { id, kind, recipientIds } = instrument;
    const name = docket.rules.instruments[kind]?.name ?? kind;
    const shared = daysOf(docket, instrument);
    const own = (partyId: string): Days => [
      ['instrument.received', docket.step('received', instrument, partyId)?.day],
      ['answer.received', docket.step('answered', instrument, partyId)?.day],
    ];
    return [
      {
        id,
        about: name,
        facts: factsOn(shared, instrument),
        runs: ({ who }) => who === 'town',
        setDates: setDatesOf(docket, instrument).filter(
          ({ metAt }) => metAt !== null || !docket.isModified(instrument),
        ),
      },
      ...recipientIds.map((partyId): Strand => ({
        id: `${id}:${partyId}`,
        about: `${name}, to ${docket.nameOf(partyId)}`,
        facts: factsOn([...shared, ...own(partyId)], instrument),
        runs: ({ who }) => who !== 'town',
      })),
    ];
  });
  return [{ facts: factsOn(ofCase) }, ...ofInstruments];
}

function daysOf(docket: Docket, instrument: Issued): Days {
  const debt = instrument.kind === 'cost-notice' ? debtOf(docket) : null;
  return [
    ['instrument.issued', instrument.issuedOn],
    ['instrument.sent', sentToAll(docket, instrument)],
    ['hearing.set', docket.hearingDay(instrument)],
    ['protest.decided', debt?.decidedOn],
    ['costs.answered', debt?.paidOn],
    ['costs.paid', debt?.paidOn],
    ...FACT_OF_STEP.map(([kind, fact]): Days[number] => [fact, docket.step(kind, instrument)?.day]),
  ];
}

function sentToAll(docket: Docket, instrument: Issued): string | undefined {
  const days = instrument.recipientIds.map((id) => docket.step('sent', instrument, id)?.day);
  return days.every(Boolean) ? days.sort().at(-1) : undefined;
}

function setDatesOf(docket: Docket, instrument: Issued): SetDate[] {
  const { calendar } = docket.town;
  const { deadline, milestones = [] } = instrument.terms;
  const complied = docket.step('complied', instrument);
  const cite = docket.rules.instruments[instrument.kind]?.cite ?? '';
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
      const met = docket.steps('milestone-met', instrument).find(({ detail }) => detail === number);
      return dated(isReport ? 'ordered-report' : 'milestone', number, task, due, met);
    }),
  ];
}
