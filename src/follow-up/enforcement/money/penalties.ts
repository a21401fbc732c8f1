import { addDays } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import type { EnforcementView } from '../enforcement-view.js';
import { DEMANDS, type Instrument } from '../instruments/instrument.entity.js';
import { overtakenOn } from '../steps/abatement.js';
import { findOverlaps } from './charge-problems.js';
import type { Charge } from './charge.js';
import { offensesElsewhere, priorForNext, ticketedBy } from './running-count.js';
import { offensesBetween, ticketFor } from './tickets.js';

interface Penalty {
  cents: number;
  working: string[];
}

/** The amount that the drafter chose, or else the ordinance's own, refused if outside its limits. */
export function computePenalty(view: EnforcementView, instrument: Instrument): Penalty {
  const { kind, terms } = instrument;
  const { tickets, civilPenalty, criminalFine } = view.rules;
  const { from, to } = daysCharged(view, instrument);
  const { amount, reason } = terms;
  const { cite } = view.ruleFor(kind);
  const days = offensesBetween(from, to, cite);
  checkDays(view, instrument, from, to);
  const span = `${spellDate(from)}${days > 1 ? ` to ${spellDate(to)}` : ''}: ${days} ${days > 1 ? 'days' : 'day'}.`;
  const within = (least: number, usual: number, most: number, working: string[]): Penalty => {
    const cents = amount ?? usual;
    if (cents > most) throw new FieldError('amount', `${cite} allows at most ${spellCents(most)}.`);
    if (cents < least)
      throw new FieldError('amount', `${cite} fixes at least ${spellCents(least)}.`);
    if (cents > usual && !reason) {
      throw new FieldError('reason', `More than ${spellCents(usual)} needs a reason (${cite}).`);
    }
    return { cents, working: [span, ...working] };
  };

  if (kind === 'civil-penalty' && civilPenalty) {
    const { usualPerDay, mostPerDay } = civilPenalty;
    const working = [
      `Up to ${spellCents(usualPerDay)} a day, and never more than ${spellCents(mostPerDay)} a day.`,
    ];
    return within(
      1,
      usualPerDay * days,
      mostPerDay * days,
      reason ? [...working, `Reason: ${reason}`] : working,
    );
  }
  if (kind === 'criminal-fine' && criminalFine) {
    if (days > 1)
      requireOrder(
        instrument,
        `${cite} counts by the day only while an order or notice is not complied with.`,
      );
    const cents = criminalFine.perDay * days;
    return within(cents, cents, cents, [`${spellCents(criminalFine.perDay)} for each day.`]);
  }
  if (kind !== 'ticket')
    throw new FieldError('kind', `${view.town.name}'s file gives no amount for this.`);
  if (tickets.needsOrder)
    requireOrder(
      instrument,
      `Under ${cite}, a ticket is for failing to comply with an order or notice.`,
    );
  const { deliverWithinDays } = tickets;
  if (deliverWithinDays && addDays(from, deliverWithinDays) < view.today) {
    throw new FieldError(
      'from',
      `A ticket must be delivered or mailed within ${deliverWithinDays} days of the violation (${cite}).`,
    );
  }
  const { prior } = countFor(view, instrument);
  const { minimumCents, maximumCents, working } = ticketFor(tickets, from, to, prior);
  const followsLaterDays = view.charges.some(
    (it) =>
      it.counts &&
      it.from > from &&
      it.prior < prior &&
      it.partyIds.some((id) => view.violation.violatorIds.includes(id)),
  );
  return within(Math.max(minimumCents, 1), maximumCents, maximumCents, [
    `${followsLaterDays ? 'Offenses already counted' : 'Earlier offenses'}: ${prior}.`,
    ...working,
  ]);
}

export function daysCharged({ violation }: EnforcementView, { terms }: Instrument) {
  const { from = violation.happenedOn, to = from } = terms;
  return { from, to };
}

/** What a ticket keeps of the party's count as it is issued. */
export const countOffenses = (view: EnforcementView, instrument: Instrument) =>
  instrument.kind === 'ticket' ? countFor(view, instrument) : undefined;

/** On a joint ticket, nobody pays at the rate that another's record has earned. */
function countFor(view: EnforcementView, ticket: Instrument) {
  const { charges, violation, rules } = view;
  const days = daysCharged(view, ticket);
  const entered = ticket.terms.priorOffenses;
  const least = (count: (partyId: string) => number) =>
    Math.min(...violation.violatorIds.map(count));
  const ticketed = least((id) => ticketedBy(charges, id, days.from));
  if (entered !== undefined && entered < ticketed) {
    throw new FieldError(
      'priorOffenses',
      `Must be at least ${ticketed}, the number on the tickets that stand (${rules.tickets.cite}).`,
    );
  }
  const elsewhere = entered === undefined ? undefined : entered - ticketed;
  const prior = least((id) =>
    priorForNext(charges, id, days, elsewhere ?? offensesElsewhere(charges, id)),
  );
  return { prior, elsewhere };
}

/** What already charges one of a draft's days: in its own case, or to the same party and place in another. */
export function findCovering(view: EnforcementView, draft: Instrument): Charge | undefined {
  const { charges, violation } = view;
  const { from, to } = daysCharged(view, draft);
  const own = charges.find(
    (it) =>
      it.reference === violation.reference && !it.isWithdrawn && it.from <= to && it.to >= from,
  );
  const partyIds = violation.violatorIds;
  return own ?? findOverlaps(charges, { id: draft.id, from, to, partyIds, violation })[0];
}

function requireOrder({ terms }: Instrument, why: string): void {
  if (!terms.orderId) throw new FieldError('orderId', `${why} Choose it.`);
}

function checkDays(view: EnforcementView, instrument: Instrument, from: string, to: string): void {
  const { kind, terms } = instrument;
  const { cite } = view.ruleFor(kind);
  if (to > view.today)
    throw new FieldError('to', `A day that has not come is no offense (${cite}).`);
  if (from < view.violation.happenedOn)
    throw new FieldError('from', `Is before the violation (${cite}).`);
  // A ticket stands in place of a penalty or a fine for its days.
  const twice = findCovering(view, instrument);
  if (twice)
    throw new FieldError(
      'from',
      `One issued on ${spellDate(twice.issuedOn)}, in case ${twice.reference}, already covers some of these days (${cite}).`,
    );
  if (terms.orderId) checkFailureToComply(view, terms.orderId, from, to);
}

function checkFailureToComply(
  view: EnforcementView,
  orderId: string,
  from: string,
  to: string,
): void {
  const order = view.inForce(...DEMANDS).find(({ id }) => id === orderId);
  if (!order) throw new FieldError('orderId', 'Choose an order or notice that is in force.');
  const { cite } = view.ruleFor(order.kind);
  if (view.isModified(order))
    throw new FieldError(
      'orderId',
      `A hearing modified it. Issue it as modified, and choose that (${cite}).`,
    );
  for (const partyId of view.violation.violatorIds) {
    const received = view.step('received', order, partyId)?.day;
    if (!received || from < received)
      throw new FieldError(
        'from',
        `Is before ${view.nameOf(partyId)} received the order (${cite}).`,
      );
  }
  const { deadline, milestones = [] } = order.terms;
  const met = view.steps('milestone-met', order).filter(({ day }) => day < to);
  const unmet = milestones.filter(
    (_, index) => !met.some(({ detail }) => detail === String(index + 1)),
  );
  const [firstDue] = [deadline ?? [], unmet.map(({ due }) => due)].flat().sort();
  if (firstDue && from <= firstDue)
    throw new FieldError('from', `The order gave them until ${spellDate(firstDue)} (${cite}).`);
  if (!firstDue && milestones.length > 0)
    throw new FieldError('to', `Every milestone had been met (${cite}).`);
  if (order.kind === 'termination' && (view.step('terminated', order)?.day ?? '9') > from) {
    throw new FieldError('from', `Access had not been terminated (${cite}).`);
  }
  const isCutOff = order.kind === 'termination' || order.kind === 'emergency-suspension';
  const restored = view.inForce('reinstatement').find(({ seq }) => Number(seq) > Number(order.seq));
  if (isCutOff && restored && to > restored.issuedOn)
    throw new FieldError('to', `Access was restored on ${spellDate(restored.issuedOn)} (${cite}).`);
  const complied = view.step('complied', order)?.day;
  if (complied && to > complied)
    throw new FieldError('to', `They complied on ${spellDate(complied)} (${cite}).`);
  const abated = overtakenOn(view, order);
  if (abated && to > abated)
    throw new FieldError('to', `The town finished the work on ${spellDate(abated)} (${cite}).`);

  const [grace] = view.dutiesUnder('extra-offenses-begin', order);
  if (!grace) return;
  const askedInTime = grace.metAt !== null && grace.metAt < grace.dueAt;
  const lastFreeDay = askedInTime ? view.step('hearing-decided', order)?.day : grace.dueDate;
  if (!lastFreeDay || from <= lastFreeDay) {
    const when = lastFreeDay ? spellDate(lastFreeDay) : 'the hearing is decided';
    throw new FieldError(
      'from',
      `Failing to comply is a further offense only after ${when} (${grace.rule.cite}).`,
    );
  }
}
