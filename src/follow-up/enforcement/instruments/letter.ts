import { spellDate } from '../../../platform/calendar/spell.js';
import { composeLetter } from '../../../platform/documents/letter.js';
import type { Block, Paper } from '../../../platform/documents/paper.js';
import { spellList } from '../../../platform/text/plain-text.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import { SERVICE_METHODS } from '../../../town/rulebook/enforcement-schema.js';
import { buildLetterhead, spellOffice } from '../../../town/rulebook/letterhead.js';
import type { EnforcementView } from '../enforcement-view.js';
import { spellDays } from '../money/charge-problems.js';
import { daysCharged } from '../money/penalties.js';
import { countDays } from '../money/running-count.js';
import { spellViolationDay } from '../violation.entity.js';
import { listRecipients, spellProperty } from './addresses.js';
import { type Instrument, INTERNAL, PENALTIES } from './instrument.entity.js';
import { writeRights } from './rights.js';
import { fill } from './template.js';

const WAYS: Record<(typeof SERVICE_METHODS)[number], string> = {
  hand: 'delivery in hand',
  'certified-mail': 'certified mail, return receipt requested',
  'registered-mail': 'registered mail, return receipt requested',
  mail: 'first-class mail',
  email: 'e-mail',
  constable: 'a constable or deputy sheriff',
  posting: 'posting on the property',
};

/** These follow from an earlier paper, which stated the facts. */
const WITHOUT_FACTS: InstrumentKind[] = [
  'reinstatement',
  'hearing-notice',
  'hearing-decision',
  'lien',
  'lien-release',
];

export function writeLetter(
  view: EnforcementView,
  instrument: Instrument,
  particulars: Block[],
  signedBy: string,
): Paper {
  const { town, rules, violation, today, now } = view;
  const { kind, terms } = instrument;
  const { name, cite, warning, to, serveBy, signedBy: office } = view.ruleFor(kind);
  const recipients = listRecipients(view, instrument);
  const isServed = !INTERNAL.includes(kind);
  const place = spellProperty(view);
  const payment = kind === 'cost-notice' || kind === 'civil-penalty' ? 'your payment, ' : '';
  const answer = `Unless this letter names another office for it, send ${payment}your answer or any question to ${spellOffice(town)} Give the case number, ${violation.reference}.`;
  return composeLetter({
    title: `${name} ${violation.reference}`,
    letterhead: buildLetterhead(town),
    footer: `${name}, case ${violation.reference}`,
    date: now,
    day: today,
    to: isServed ? recipients : to ? [{ name: fill(to, view) }] : [],
    subject: [`${name}, case ${violation.reference}`, place, `Under ${town.ordinance}, ${cite}`],
    body: [
      ...(violation.practice ? [{ notice: 'PRACTICE: this is not a real notice.' }] : []),
      ...(recipients.length > 1
        ? [{ text: `This is addressed to ${spellList(recipients.map((it) => it.name))}.` }]
        : []),
      ...(PENALTIES.includes(kind) ? [stateCharge(view, instrument)] : []),
      { text: terms.text },
      ...(WITHOUT_FACTS.includes(kind) ? [] : writeFacts(view, isServed)),
      ...particulars,
      ...(warning && terms.outcome !== 'withdrawn' ? [{ notice: fill(warning, view) }] : []),
      ...writeRights(view, kind),
      ...(isServed ? [{ heading: 'Where to answer' }, { text: answer }] : []),
    ],
    signer: [signedBy, office ?? rules.authority],
    agreement: kind === 'consent-order' ? 'Agreed,' : undefined,
    serveBy: isServed ? (serveBy ?? SERVICE_METHODS).map((way) => WAYS[way]) : undefined,
  });
}

/** It stands outside the words that staff can change, so that it always has the days that are charged. */
function stateCharge(view: EnforcementView, paper: Instrument): Block {
  const { violation } = view;
  const { from, to } = daysCharged(view, paper);
  const days = countDays([{ from, to }]);
  const day = from === violation.happenedOn ? spellViolationDay(violation) : spellDate(from);
  const offenses =
    days > 1
      ? `${days} offenses, one on each day from ${spellDays({ from, to })}`
      : `an offense on ${day}`;
  return { text: `This ${view.nounFor(paper)} charges ${offenses}.`, look: 'bold' };
}

function writeFacts(view: EnforcementView, isServed: boolean): Block[] {
  const { violation, release, parties } = view;
  const violators = parties
    .filter(({ id }) => violation.violatorIds.includes(id))
    .map(({ name, address }) => (address && !isServed ? `${name}\n${address}` : name));
  const isPermit = violation.arisesFrom !== null && !release;
  const issued = view.inForce().map(({ kind, issuedOn, terms: { from, to = from } }) => {
    const days = PENALTIES.includes(kind) && from && to ? `, for ${spellDays({ from, to })}` : '';
    return `${view.ruleFor(kind).name}, ${spellDate(issuedOn)}${days}`;
  });
  const facts: [string, string | null][] = [
    ['Responsible', violators.join('\n')],
    ['Where', spellProperty(view)],
    ...(release?.rows ?? []),
    ['Permit', isPermit ? violation.arisesFrom : null],
    ['Issued so far', isServed ? null : issued.join('\n')],
  ];
  return [{ heading: 'The facts' }, { facts }];
}
