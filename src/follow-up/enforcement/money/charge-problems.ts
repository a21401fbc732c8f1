import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { searchable } from '../../../platform/text/search.js';
import { hasName, isAlreadyNamed } from '../../../town/places/descriptions/same-place.js';
import type { EnforcementRules } from '../../../town/rulebook/enforcement-schema.js';
import type { Violation } from '../violation.entity.js';
import type { Charge } from './charge.js';
import { countDays, priorNow } from './running-count.js';
import { ticketFor } from './tickets.js';

/** Why an issued ticket or penalty no longer agrees with the record. */
export interface ChargeProblem {
  /** Changes when the problem does, so that a decision to let it stand covers no later one. */
  key: string;
  words: string;
  asksTooMuch: boolean;
}

const ORDER_UNDONE: ChargeProblem = {
  key: 'order',
  words: 'It is for failing to comply with an order that a hearing has since withdrawn.',
  asksTooMuch: true,
};

type Covering = Pick<Charge, 'id' | 'from' | 'to' | 'partyIds' | 'violation'>;

/** Those in force, in any case, against the same party for the same place and day. */
export function findOverlaps(charges: Charge[], one: Covering): Charge[] {
  return charges.filter(
    (other) =>
      other.id !== one.id &&
      !other.isWithdrawn &&
      other.from <= one.to &&
      other.to >= one.from &&
      other.partyIds.some((id) => one.partyIds.includes(id)) &&
      isSamePlace(other.violation, one.violation),
  );
}

function isSamePlace(a: Violation, b: Violation): boolean {
  if (a.arisesFrom && a.arisesFrom === b.arisesFrom) return true;
  if (searchable(a.property) === searchable(b.property)) return true;
  const [one, other] = [a, b].map((it) => it.property.replace(/\s*\n\s*/g, ', ')) as [
    string,
    string,
  ];
  if (!hasName(one) || !hasName(other)) return false;
  return isAlreadyNamed(one, other, a.town) || isAlreadyNamed(other, one, a.town);
}

/** Those that staff have not yet dealt with. A closed case is raised again only if it asked too much. */
export function findProblems(charges: Charge[], charge: Charge, rules: EnforcementRules) {
  if (charge.isWithdrawn || charge.isDecided) return [];
  return [
    ...afterCompliance(charge),
    ...(charge.isOrderUndone ? [ORDER_UNDONE] : []),
    ...chargedTwice(charges, charge),
    ...(charge.counts ? misnumbered(charges, charge, rules) : []),
  ].filter(
    ({ key, asksTooMuch }) =>
      !charge.kept.includes(key) && (asksTooMuch || !charge.violation.closedAt),
  );
}

function afterCompliance({ compliedOn, from, to }: Charge): ChargeProblem[] {
  if (!compliedOn || to <= compliedOn) return [];
  const days = from > compliedOn ? 'every day that it charges' : 'some of the days that it charges';
  const words = `They complied on ${spellDate(compliedOn)}, which is before ${days}.`;
  return [{ key: `complied:${compliedOn}`, words, asksTooMuch: true }];
}

/** It comes about when two parties are merged, or a case's property is corrected. */
function chargedTwice(charges: Charge[], charge: Charge): ChargeProblem[] {
  const before = charges.slice(0, charges.indexOf(charge));
  return findOverlaps(before, charge).map(({ id, reference, issuedOn }) => ({
    key: `twice:${id}`,
    words: `One issued on ${spellDate(issuedOn)}, in case ${reference}, charges the same party for the same place and day.`,
    asksTooMuch: true,
  }));
}

function misnumbered(charges: Charge[], ticket: Charge, rules: EnforcementRules): ChargeProblem[] {
  const prior = priorNow(charges, ticket);
  if (prior === ticket.prior) return [];
  const { maximumCents } = ticketFor(rules.tickets, ticket.from, ticket.to, prior);
  const restsOnFallen =
    prior < ticket.prior &&
    charges
      .slice(0, charges.indexOf(ticket))
      .some(
        (it) =>
          it.kind === 'ticket' &&
          !it.counts &&
          it.partyIds.some((id) => ticket.partyIds.includes(id)),
      );
  const cause = restsOnFallen
    ? 'It rests on a ticket that was withdrawn or dismissed.'
    : 'It is out of order in the party’s count.';
  const cents = ticket.cents ?? 0;
  const amount =
    cents === maximumCents
      ? 'The amount is the same.'
      : `It asks for ${spellCents(cents)}, and the most for that is ${spellCents(maximumCents)}.`;
  const words = `${cause} It was issued as ${spellOffenses(ticket, ticket.prior)}, and by the days of the standing tickets it is ${spellOffenses(ticket, prior)}. ${amount}`;
  return [{ key: `number:${prior + 1}`, words, asksTooMuch: cents > maximumCents }];
}

export function spellOffenses(ticket: Charge, prior: number): string {
  const days = countDays([ticket]);
  return days > 1 ? `offenses ${prior + 1} to ${prior + days}` : `offense ${prior + 1}`;
}

export const spellDays = ({ from, to }: Pick<Charge, 'from' | 'to'>) =>
  from === to ? spellDate(from) : `${spellDate(from)} to ${spellDate(to)}`;
