import { spellDate, spellMoment } from '../../../platform/calendar/spell.js';
import type { Message } from '../../../platform/outbox/delivery.entity.js';
import { type Language, sayIn } from '../../../platform/text/language.js';
import { clip } from '../../../platform/text/plain-text.js';
import { FIRST_TEXT_LENGTH, forTexting } from '../../../platform/text/texting.js';
import { isFromStandIn } from '../../../town/rulebook/duties.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { ObligorContact } from '../../case-type.js';
import { type Duty, isConfirmationDuty, wordingOf } from '../duty.entity.js';
import { askHow, START_NOT_GIVEN, YOUR_PAGE } from '../party-messages.js';
import type { Stage } from './stage.js';

/** It holds nobody's own words, since the address may be one that a stranger typed in. */
export function writeReminder(duty: Duty, stage: Stage, town: Town, to: ObligorContact) {
  const { rule, caseId, dueDate, dueAt } = duty;
  const { language, link } = to;
  const say = sayIn(language);
  const byHour = rule.due !== 'immediately' && rule.due.unit === 'hours';
  const date = byHour
    ? spellMoment(dueAt, town.calendar.timeZone, language)
    : spellDate(dueDate, language);
  const when =
    rule.kind === 'retention'
      ? say(`Keep until ${date}`, `Conservar hasta el ${date}`)
      : stage === 'today'
        ? say(`Due TODAY, ${date}`, `Vence HOY, ${date}`)
        : say(`Due by ${date}`, `Vence el ${date}`);
  const subject = `${town.name} ${caseId}: ${when}`;
  const title = `${say(rule.title, wordingOf(duty, town).es.title ?? rule.title)} (${rule.cite}).`;
  const caveats = isFromStandIn(duty) ? [START_NOT_GIVEN[language]] : [];
  const what = [title, ...caveats].join(' ');
  const how = link ?? askHow(town)[language];
  const ending = forTexting([...caveats, how].join(' '));
  const room = FIRST_TEXT_LENGTH - ending.length - 1;
  return {
    email: {
      subject,
      body: [`${subject}.`, what, link ? `${YOUR_PAGE[language]}\n${link}` : how].join('\n\n'),
    },
    sms: { body: `${clip(forTexting(`${subject}. ${title}`), room)} ${ending}`, language },
  } satisfies Record<string, Message>;
}

/** Has the outbox end a reminder's e-mail by saying whether a reply meets the duty. */
export function aboutDuty(message: Message, duty: Duty, language: Language): Message {
  return { ...message, language, reply: isConfirmationDuty(duty) ? 'confirms' : 'meets-nothing' };
}
