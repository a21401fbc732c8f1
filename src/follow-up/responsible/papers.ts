import ical from 'ical-generator';
import { dutyStatus, isConfirmationDuty } from '../../cases/duties/duty.entity.js';
import { spellDate, spellMoment, spellMomentOrDay } from '../../platform/calendar/spell.js';
import type { Paper } from '../../platform/documents/paper.js';
import type { ChainHead } from '../../platform/ledger/chain.js';
import { sayIn } from '../../platform/text/language.js';
import type { Confirmation } from '../../spills/party/confirmation.entity.js';
import { buildLetterhead } from '../../town/rulebook/letterhead.js';
import type { PartyView } from './party-views.service.js';

export function confirmationReceipt(
  view: PartyView,
  confirmation: Confirmation,
  head: ChainHead,
): Paper {
  const { spill, town, duties, party, now } = view;
  const { receivedAt, text, enteredBy } = confirmation;
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone);
  const confirmed = duties.filter(
    (duty) => isConfirmationDuty(duty) && duty.startedAt <= receivedAt && !duty.withdrawnAt,
  );
  return {
    title: `Confirmation of spill ${spill.reference}`,
    letterhead: buildLetterhead(town),
    footer: `Record of ${head.length} entries as of ${when(now)}. Fingerprint: ${head.hash}`,
    date: now,
    blocks: [
      { title: 'Receipt for a written confirmation' },
      ...(spill.practice ? [{ notice: 'Practice: no department was told.' }] : []),
      {
        facts: [
          ['Spill', spill.reference],
          ['For', party?.name],
          ['Received', when(receivedAt)],
          [confirmation.linkId ? 'Signed by name' : 'Logged by', enteredBy],
        ],
      },
      ...confirmed.map((duty) => ({
        notice:
          `${duty.rule.cite} required confirmation of the notice of ${spellMomentOrDay(duty.startedAt, town.calendar.timeZone)} by ` +
          `${spellDate(duty.dueDate)}. It was confirmed ${dutyStatus(duty, now) === 'met' ? 'in time' : 'late'}.`,
      })),
      { heading: 'What was confirmed' },
      { text },
      {
        text: 'This is a receipt from the town. It is not notice to any state or federal agency.',
        look: 'small',
      },
    ],
  };
}

/** Each duty keeps its id, so that importing the file again moves its date and adds nothing. */
export function writeCalendar({ spill, town, duties, now, usualLanguage }: PartyView): string {
  const say = sayIn(usualLanguage ?? 'en');
  const calendar = ical({ prodId: '//Spillway//Duties//EN' });
  for (const { key, rule, dueDate, metAt, withdrawnAt } of duties) {
    if (rule.kind === 'immediate' || metAt || withdrawnAt) continue;
    const lead =
      rule.kind === 'retention'
        ? say('Last day to keep the record of', 'Último día para conservar el registro del')
        : `${say(rule.title, rule.es?.title ?? rule.title)}:`;
    calendar.createEvent({
      id: `${spill.reference}-${key.replace(':', '-')}@${town.id}.spillway`,
      stamp: now,
      sequence: Math.floor(now.getTime() / 60_000),
      allDay: true,
      start: new Date(`${dueDate}T00:00:00Z`),
      summary: `${lead} ${say(`${town.name} spill`, `derrame en ${town.name}`)} ${spill.reference}`,
      description: `${rule.cite}. ${say(rule.reading, rule.es?.reading ?? rule.reading)}`,
    });
  }
  return calendar.toString();
}
