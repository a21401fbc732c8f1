import { Fact, FactName } from '../../town/rulebook/facts.js';
import { EnforcementView } from './enforcement-view.js';
import { Issued } from './instruments/instrument.entity.js';
import { StepKind } from './steps/step-kinds.js';

export type Days = [FactName, string | undefined][];

const FACT_OF_STEP: [StepKind, FactName][] = [
  ['hearing-requested', 'hearing.requested'],
  ['statement-received', 'statement.received'],
  ['hearing-started', 'hearing.started'],
  ['hearing-concluded', 'hearing.concluded'],
  ['hearing-decided', 'hearing.decided'],
  ['appealed', 'appeal.filed'],
  ['protested', 'costs.answered'],
];

export function toFacts(view: EnforcementView, days: Days, instrument?: Issued): Fact[] {
  const suspended = view.inForce('emergency-suspension').length > 0 ? 'yes' : 'no';
  const about = { instrument: instrument?.kind, suspended } as const;
  return days.flatMap(([name, day]) =>
    day ? { name, id: name, at: view.town.calendar.startOf(day), about } : [],
  );
}

/** What staff have recorded of an instrument and, with `partyId`, of one of its recipients. */
export function recordedDays(view: EnforcementView, instrument: Issued, partyId?: string): Days {
  const own = (kind: StepKind) => partyId && view.step(kind, instrument, partyId)?.day;
  return [
    ['instrument.issued', instrument.issuedOn],
    ['instrument.sent', sentToAll(view, instrument)],
    ['hearing.set', view.hearingDay(instrument)],
    ...FACT_OF_STEP.map(([kind, fact]): Days[number] => [fact, view.step(kind, instrument)?.day]),
    ['instrument.received', own('received')],
    ['answer.received', own('answered')],
  ];
}

export function sentToAll(view: EnforcementView, instrument: Issued): string | undefined {
  const days = instrument.recipientIds.map((id) => view.step('sent', instrument, id)?.day);
  return days.every(Boolean) ? days.sort().at(-1) : undefined;
}
