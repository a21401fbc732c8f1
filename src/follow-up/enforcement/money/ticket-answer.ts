import { clocksFor } from '../../../cases/duties/duty.entity.js';
import { dueFrom } from '../../../cases/duties/fact-set.js';
import { readDate } from '../../../platform/calendar/typed.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { readPrinted } from './charge.js';
import { owedUnder } from './debt.js';

/** The last day to answer a ticket that is issued today, by the clock that will then follow it. */
export function lastDayToAnswer({ town, duties, today }: EnforcementView): string | undefined {
  const rule = Object.values(clocksFor(town, duties)).find((it) => it.metBy === 'ticket.answered');
  return rule && dueFrom(town, rule, today);
}

export const PRINTED_ANSWER = 'answer-ticket-as-printed';

/** A ticket from before there was such a clock is held to the date that it printed. */
export function printedLastDay(ticket: Instrument): string | undefined {
  if (ticket.kind !== 'ticket' || ticket.terms.offenses) return undefined;
  const printed = readDate(readPrinted(ticket, /Answer by \w+, (\w+ \d+, \d{4})/) ?? '');
  return 'date' in printed ? printed.date : undefined;
}

/** The day on which it was paid in full or went to the court. Part of the amount is no answer. */
export function answeredOn(view: EnforcementView, ticket: Instrument): string | undefined {
  if (ticket.kind !== 'ticket') return undefined;
  return [
    owedUnder(view, ticket) <= 0 ? view.steps('paid', ticket).at(-1) : undefined,
    view.step('court-hearing-requested', ticket),
    view.step('ticket-decided', ticket),
  ]
    .flatMap((step) => step?.day ?? [])
    .sort()[0];
}
