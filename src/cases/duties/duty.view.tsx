import {
  isDateOnly,
  spellDate,
  spellDuration,
  spellMoment,
  spellMomentOrDay,
} from '../../platform/calendar/spell.js';
import { type Language, sayIn } from '../../platform/text/language.js';
import { Tag, type Tone } from '../../platform/web/display.js';
import { Translated, useLanguage } from '../../platform/web/translation.js';
import { type DutyStatus, isFromStandIn, workingInSpanish } from '../../town/rulebook/duties.js';
import type { Town } from '../../town/rulebook/town.js';
import { type Duty, dutyStatus, wordingOf } from './duty.entity.js';
import { neutralTitle } from './third-person.js';

const TAGS: Record<DutyStatus, [Tone, en: string, es: string]> = {
  open: ['busy', 'Open', 'Pendiente'],
  met: ['good', 'Met', 'Cumplido'],
  met_late: ['bad', 'Met late', 'Cumplido tarde'],
  overdue: ['bad', 'Overdue', 'Vencido'],
  lapsed: ['quiet', 'Time has passed', 'Plazo vencido'],
  withdrawn: ['quiet', 'No longer applies', 'Ya no aplica'],
};

/** A record is kept for years, and "Open" would read as though it had still to be written. */
const WRITTEN: (typeof TAGS)[DutyStatus] = ['good', 'Written', 'Escrito'];

interface Props {
  duty: Duty;
  now: Date;
  timeZone: string;
  /** A Spanish page needs it, to count the days again in Spanish. */
  town?: Town;
  /** The record that this duty is to keep has been signed. */
  isWritten?: boolean;
  /** For staff, who are not the ones that the title speaks to. */
  owedBy?: string;
}

export function DutyCard({ duty, now, timeZone, town, isWritten, owedBy }: Props) {
  const { rule, metAt } = duty;
  const language = useLanguage();
  const say = sayIn(language);
  const status = dutyStatus(duty, now);
  const [tone, en, es] = isWritten && status === 'open' ? WRITTEN : TAGS[status];
  const working = town && language === 'es' ? workingInSpanish(duty, town.calendar) : null;
  const spanish = wordingOf(duty, town).es;
  return (
    <div class="card">
      <h3>{owedBy ? neutralTitle(duty) : <Translated en={rule.title} es={spanish.title} />}</h3>
      {owedBy && <p>{`${rule.kind === 'right' ? 'Open to' : 'Owed by'}: ${owedBy}`}</p>}
      {duty.about && <p>{duty.about}</p>}
      <p class="due">
        <strong>{whenDue(duty, timeZone, language)}</strong> <Tag tone={tone}>{say(en, es)}</Tag>
      </p>
      {metAt && <p>{whenDone(duty, metAt, timeZone, language)}</p>}
      <p class="hint">
        {rule.cite}. <Translated en={rule.reading} es={spanish.reading} />
      </p>
      <details open={!metAt && (rule.kind === 'deadline' || isFromStandIn(duty))}>
        <summary>{say('How this date was counted', 'Cómo se contó esta fecha')}</summary>
        <ul>
          {duty.working.map((line, index) => (
            <li>
              <Translated en={line} es={working?.[index]} />
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

export function whenDue(
  { rule, dueDate, dueAt }: Duty,
  timeZone: string,
  language: Language,
): string {
  const say = sayIn(language);
  if (rule.noDeadline) return say('No deadline is set', 'No hay un plazo fijado');
  if (rule.due === 'immediately') return say('Due at once', 'De inmediato');
  const when =
    rule.due.unit === 'hours'
      ? spellMoment(dueAt, timeZone, language)
      : spellDate(dueDate, language);
  if (rule.kind === 'right') return say(`Until ${when}`, `Hasta el ${when}`);
  return rule.kind === 'retention'
    ? say(`Keep until ${when}`, `Conservar hasta el ${when}`)
    : say(`Due by ${when}`, `Vence el ${when}`);
}

function whenDone(duty: Duty, metAt: Date, timeZone: string, language: Language) {
  const { rule, startedAt } = duty;
  const say = sayIn(language);
  const when = spellMomentOrDay(metAt, timeZone, language);
  if (rule.kind !== 'immediate' || rule.noDeadline)
    return say(`Done on ${when}.`, `Hecho el ${when}`);
  if (isFromStandIn(duty)) {
    return say(
      `Done on ${when}. Nobody has said when the release was first known.`,
      `Hecho el ${when}; nadie ha dicho cuándo se supo del derrame.`,
    );
  }
  if (isDateOnly(startedAt, timeZone)) {
    const day = spellMomentOrDay(startedAt, timeZone, language);
    return say(
      `Done on ${when}. The release was known on ${day}.`,
      `Hecho el ${when}; el derrame se supo el ${day}.`,
    );
  }
  const taken = spellDuration(metAt.getTime() - startedAt.getTime(), language);
  return say(
    `Done on ${when}, ${taken} after the release was known.`,
    `Hecho el ${when}, ${taken} después de saberse del derrame.`,
  );
}
