import type { FactSet, SetDate } from '../../cases/duties/fact-set.js';
import type { ClockRule } from '../../town/rulebook/clock-rule.js';
import type { EnforcementView } from './enforcement-view.js';
import type { Issued } from './instruments/instrument.entity.js';
import { computeDebt } from './money/debt.js';
import { answeredOn, PRINTED_ANSWER, printedLastDay } from './money/ticket-answer.js';
import { Days, recordedDays, sentToAll, toFacts } from './recorded-facts.js';
import { overtakenOn } from './steps/abatement.js';

/** The town's clocks run once for each instrument, and a violator's once for each recipient. */
export function buildFactSets(view: EnforcementView): FactSet[] {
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
    const name = view.titleOf(instrument);
    const debt = kind === 'cost-notice' ? computeDebt(view) : null;
    const settled: Days = [
      ['protest.decided', debt?.decidedOn],
      ['costs.answered', debt?.paidOn],
      ['costs.paid', debt?.paidOn],
      ['ticket.answered', answeredOn(view, instrument)],
    ];
    const isOvertaken = overtakenOn(view, instrument) !== undefined;
    const facts = (partyId?: string) =>
      toFacts(view, [...settled, ...recordedDays(view, instrument, partyId)], instrument);
    const stillRuns = ({ kind, metBy }: ClockRule, partyId: string) => {
      if (metBy === 'ticket.answered') return instrument.terms.offenses !== undefined;
      return !isOvertaken || kind !== 'deadline' || facts(partyId).some((it) => it.name === metBy);
    };
    return [
      {
        id,
        about: name,
        facts: facts(),
        runs: ({ who }) => who === 'town',
        setDates: listSetDates(view, instrument).filter(
          ({ metAt }) => metAt !== null || !(isOvertaken || view.isModified(instrument)),
        ),
      },
      ...recipientIds.map((partyId): FactSet => ({
        id: `${id}:${partyId}`,
        about: `${name}, to ${view.nameOf(partyId)}`,
        facts: facts(partyId),
        runs: (rule) => rule.who !== 'town' && stillRuns(rule, partyId),
      })),
    ];
  });
  return [{ facts: toFacts(view, ofCase) }, ...ofInstruments];
}

function listSetDates(view: EnforcementView, instrument: Issued): SetDate[] {
  const { calendar } = view.town;
  const { deadline, milestones = [] } = instrument.terms;
  const printed = printedLastDay(instrument);
  const done = view.step('complied', instrument)?.day ?? answeredOn(view, instrument);
  const cite = view.rules.instruments[instrument.kind]?.cite ?? '';
  const dated = (clock: string, id: string, title: string, dueDate: string, met = done) => ({
    clock,
    id,
    title,
    cite,
    dueDate,
    who: 'violator',
    setAt: calendar.startOf(instrument.issuedOn),
    metAt: met ? calendar.startOf(met) : null,
  });
  return [
    ...(printed
      ? [
          dated(
            PRINTED_ANSWER,
            'printed',
            'Pay the ticket, or ask the court for a hearing',
            printed,
          ),
        ]
      : []),
    ...(deadline
      ? [dated('comply-with-order', 'deadline', 'Comply with the order', deadline)]
      : []),
    ...milestones.map(({ task, due, isReport }, index) => {
      const number = String(index + 1);
      const met = view.steps('milestone-met', instrument).find(({ detail }) => detail === number);
      const [clock, noun] = isReport ? ['ordered-report', 'Report'] : ['milestone', 'Milestone'];
      // A title is public for good, and a task is staff's own words.
      return { ...dated(clock, number, `${noun} ${number}`, due, met?.day), about: task };
    }),
  ];
}
