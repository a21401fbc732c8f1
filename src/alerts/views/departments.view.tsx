import { spellDuration, spellMoment } from '../../platform/calendar/spell.js';
import { CHANNEL_NAMES, CHANNELS_IN_SPANISH } from '../../platform/outbox/delivery.entity.js';
import { type Language, sayIn } from '../../platform/text/language.js';
import { spellList } from '../../platform/text/plain-text.js';
import { Tag, type Tone } from '../../platform/web/display.js';
import { Translated, useLanguage } from '../../platform/web/translation.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Alert } from '../alert.entity.js';
import { agencyName } from '../messages/context.js';
import type { AlertStatus, Progress } from '../progress.js';

type Shown = AlertStatus | 'practice' | 'notReached' | NonNullable<Alert['stoppedBy']>;

const TAGS: Record<Shown, { tone: Tone } & Record<Language, string>> = {
  pending: { tone: 'busy', en: 'Not reached yet', es: 'Aún sin contactar' },
  sent: { tone: 'busy', en: 'Sent, no answer yet', es: 'Enviado, aún sin respuesta' },
  delivered: { tone: 'busy', en: 'Delivered, no answer yet', es: 'Entregado, aún sin respuesta' },
  acknowledged: { tone: 'good', en: 'Acknowledged', es: 'Confirmado' },
  failed: { tone: 'bad', en: 'Could not be reached', es: 'No se pudo contactar' },
  practice: { tone: 'quiet', en: 'Not told: practice', es: 'Sin aviso: práctica' },
  notReached: { tone: 'bad', en: 'NOT REACHED', es: 'SIN CONTACTAR' },
  'stand-down': { tone: 'quiet', en: 'Stood down', es: 'Alerta retirada' },
  closing: { tone: 'quiet', en: 'Closed, with no answer', es: 'Cerrado, sin respuesta' },
  restore: {
    tone: 'busy',
    en: 'Paging stopped, with no answer',
    es: 'Aviso detenido, sin respuesta',
  },
};

interface Props {
  town: Town;
  departments: Progress[];
  /** For staff and responders, who may see who answered and what is failing. */
  named?: boolean;
}

/** Sent, delivered and acknowledged are three different things, and the words keep them apart. */
export function Departments({ town, departments, named = false }: Props) {
  const language = useLanguage();
  return (
    <ul class="rows">
      {departments.map((progress) => {
        const { alert } = progress;
        const shown = shownAs(progress, named);
        const tag = TAGS[shown];
        return (
          <li>
            <strong>
              <Translated
                en={agencyName({ town, alert })}
                es={town.agencies[alert.agency]?.es?.name}
              />
            </strong>
            <Tag tone={tag.tone}>{tag[language]}</Tag>
            <p>{explanation(progress, shown, town.calendar.timeZone, language, named)}</p>
            {named && progress.notReached && <p class="error">{spellProblems(progress)}</p>}
          </li>
        );
      })}
    </ul>
  );
}

export function spellProblems({ problems }: Progress): string {
  const each = problems.map(
    (it) => `${it.name}, ${CHANNEL_NAMES[it.channel]}: ${it.problem ?? ''}.`,
  );
  return each.join(' ') || 'Nobody is on its call list.';
}

/** A reporter is not sent to the telephone over a fault that a retry may mend in a second. */
function shownAs({ alert, status, notReached, inDoubt }: Progress, named: boolean): Shown {
  if (alert.stoppedBy) return alert.stoppedBy;
  if (notReached && (named || inDoubt) && status === 'pending') return 'notReached';
  return alert.practice && status === 'pending' ? 'practice' : status;
}

function explanation(
  { alert, channels, sentAt }: Progress,
  shown: Shown,
  timeZone: string,
  language: Language,
  named: boolean,
): string {
  const say = sayIn(language);
  if (alert.acknowledgedAt) {
    const taken = spellDuration(alert.acknowledgedAt.getTime() - alert.askedAt.getTime(), language);
    const when = spellMoment(alert.acknowledgedAt, timeZone, language);
    const person = alert.practice
      ? say('In practice, someone', 'En la práctica, alguien')
      : say('A person', 'Una persona');
    const who = (named ? alert.acknowledgedBy : null) ?? person;
    return say(
      `${who} answered on ${when}, after ${taken}.`,
      `${who} respondió el ${when}, tras ${taken}.`,
    );
  }
  if (shown === 'restore')
    return say(
      'It was over a day old when a backup was restored, so the paging did not start again.',
      'Tenía más de un día cuando se restauró una copia de seguridad, y el aviso no se reanudó.',
    );
  if (alert.practice)
    return say(
      'Its messages went to the practice inbox.',
      'Sus mensajes fueron al buzón de práctica.',
    );
  if (sentAt) {
    const names = say(CHANNEL_NAMES, CHANNELS_IN_SPANISH);
    const how = spellList(
      channels.map((channel) => names[channel]),
      language,
    );
    const when = spellMoment(sentAt, timeZone, language);
    return say(`Sent by ${how} on ${when}.`, `Enviado por ${how} el ${when}`);
  }
  if (alert.stoppedBy)
    return say(
      'They were not reached before the paging stopped.',
      'No se les contactó antes de detener el aviso.',
    );
  if (shown === 'failed' || shown === 'notReached') {
    return say(
      'We will keep trying. Do not wait: call them yourself, or 911.',
      'Seguiremos intentándolo. No espere: llámeles usted, o llame al 911.',
    );
  }
  return alert.urgent
    ? say('We are trying now.', 'Lo estamos intentando ahora.')
    : say(
        'They will be told by their next opening hour.',
        'Se les avisará a más tardar cuando vuelvan a abrir.',
      );
}
