import type { EntityManager } from 'typeorm';
import type { Duty } from '../../../cases/duties/duty.entity.js';
import { spellRequired, spellTiming } from '../../../cases/duties/third-person.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { composeLetter } from '../../../platform/documents/letter.js';
import type { Paper } from '../../../platform/documents/paper.js';
import { type Spill, spillPage } from '../../../spills/spill.entity.js';
import { loadReleaseFacts } from '../../../spills/summaries/release-facts.js';
import { listMissingAddresses, refuseIfMissing } from '../../../town/parties/addresses.js';
import { Party } from '../../../town/parties/party.entity.js';
import { buildLetterhead, spellOffice } from '../../../town/rulebook/letterhead.js';
import type { Town } from '../../../town/rulebook/town.js';

interface Chased {
  spill: Spill;
  town: Town;
  duty: Duty;
  /** The party's private page. */
  link: string | null | undefined;
  by: string;
  now: Date;
}

/** Chases one unmet duty. It makes no finding, and so has no hearing to offer. */
export async function writeDutyLetter(manager: EntityManager, chased: Chased): Promise<Paper> {
  const { spill, town, duty, link, by, now } = chased;
  const { reference, partyId, latitude, longitude } = spill;
  const party = partyId ? await manager.findOneBy(Party, { id: partyId }) : null;
  const release = await loadReleaseFacts(manager, spill, town);
  const pin = latitude !== null && `Latitude ${latitude}, longitude ${longitude ?? ''}`;
  const place = release.place ?? (pin || '');
  const [page, to] = [spillPage(reference), party ? [party] : []];
  refuseIfMissing([
    ...listMissingAddresses(town, to),
    ...(party ? [] : [{ what: 'the responsible party and its address', page: `${page}/party` }]),
    ...(place ? [] : [{ what: 'the street address of the spill', page: `${page}/facts` }]),
  ]);

  const { rule, dueDate, dueAt, working } = duty;
  const isOverdue = rule.kind === 'deadline' && now >= dueAt;
  const title = `${isOverdue ? 'Overdue' : 'Reminder'}: spill ${reference}`;
  const required = spellRequired(duty, town, to);
  const timing = spellTiming(duty, town, now);
  const verdict = isOverdue
    ? `It was due by ${spellDate(dueDate)}, and our records do not show it done.`
    : `${rule.kind === 'retention' ? 'That applies' : 'It is'} ${timing}.`;
  return composeLetter({
    title,
    letterhead: buildLetterhead(town),
    footer: title,
    date: now,
    day: town.calendar.dateOf(now),
    to,
    subject: [title, place, `Under ${town.ordinance}, ${rule.cite}`],
    body: [
      ...(spill.practice ? [{ notice: 'PRACTICE: this is not a real letter.' }] : []),
      { text: `Our records name ${party?.name ?? ''} as responsible for this spill.` },
      { facts: [['Where', place], ...release.rows] },
      { heading: 'What is required' },
      { notice: `${required.who} is required to ${required.what}. ${verdict}` },
      { text: working.join(' '), look: 'small' },
      {
        text: 'This letter is not a notice of violation, but a missed duty can lead to one. If this has been done, or you believe that the duty is not yours, please tell us.',
      },
      { heading: 'Where to answer' },
      { text: `Write to ${spellOffice(town)} Give the spill's number, ${reference}.` },
      ...(link ? [{ text: `You can also answer on your private page:\n${link}` }] : []),
    ],
    signer: [by, town.agencies[town.enforcer]?.name ?? ''],
    serveBy: ['delivery in hand', 'certified mail', 'first-class mail'],
  });
}
