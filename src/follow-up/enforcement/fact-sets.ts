import type { FactSet, SetDate } from '../../cases/duties/fact-set.js';
import type { EnforcementView } from './enforcement-view.js';
import type { Issued } from './instruments/instrument.entity.js';
import { computeDebt } from './money/debt.js';
import { Days, recordedDays, sentToAll, toFacts } from './recorded-facts.js';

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
    const name = view.rules.instruments[kind]?.name ?? kind;
    const debt = kind === 'cost-notice' ? computeDebt(view) : null;
    const settled: Days = [
      ['protest.decided', debt?.decidedOn],
      ['costs.answered', debt?.paidOn],
      ['costs.paid', debt?.paidOn],
    ];
    const facts = (partyId?: string) =>
      toFacts(view, [...settled, ...recordedDays(view, instrument, partyId)], instrument);
    return [
      {
        id,
        about: name,
        facts: facts(),
        runs: ({ who }) => who === 'town',
        setDates: listSetDates(view, instrument).filter(
          ({ metAt }) => metAt !== null || !view.isModified(instrument),
        ),
      },
      ...recipientIds.map((partyId): FactSet => ({
        id: `${id}:${partyId}`,
        about: `${name}, to ${view.nameOf(partyId)}`,
        facts: facts(partyId),
        runs: ({ who }) => who !== 'town',
      })),
    ];
  });
  return [{ facts: toFacts(view, ofCase) }, ...ofInstruments];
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
      const [clock, noun] = isReport ? ['ordered-report', 'Report'] : ['milestone', 'Milestone'];
      // A title is public for good, and a task is staff's own words.
      return { ...dated(clock, number, `${noun} ${number}`, due, met), about: task };
    }),
  ];
}
