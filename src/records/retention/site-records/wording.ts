import type { Duty } from '../../../cases/duties/duty.entity.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { type Language, sayIn } from '../../../platform/text/language.js';
import { clip } from '../../../platform/text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../../platform/text/texting.js';
import type { Town } from '../../../town/rulebook/town.js';

/** It holds nobody's own words, since the address may be one that a stranger typed in. */
export function writeRequest(
  { caseId, dueDate, rule }: Duty,
  town: Town,
  language: Language,
  link: string,
) {
  const say = sayIn(language);
  const date = spellDate(dueDate, language);
  const question = say(
    'Do you still keep this spill record?',
    '¿Aún conserva el registro de este derrame?',
  );
  const subject = `${town.name} ${caseId}: ${question}`;
  const ask = say(
    `It must stay on site until ${date} (${rule.cite}). Please confirm that it is there:`,
    `Debe permanecer en el sitio hasta el ${date} (${rule.cite}). Confirme que sigue allí:`,
  );
  return {
    email: { subject, body: `${subject}\n\n${ask}\n${link}` },
    sms: {
      body: `${clip(forTexting(`${subject} ${ask}`), TEXT_LENGTH - link.length - 1)} ${link}`,
      language,
    },
  };
}
