import { spellDuration, spellMoment } from '../platform/calendar/spell.js';
import { type Channel, CHANNEL_NAMES } from '../platform/outbox/delivery.entity.js';
import { type Language, sayIn } from '../platform/text/language.js';
import { spellList } from '../platform/text/plain-text.js';
import { Tag, type Tone } from '../platform/web/display.js';
import { Translated, useLanguage } from '../platform/web/translation.js';
import type { Town } from '../town/rulebook/town.js';
import type { Alert } from './alert.entity.js';
import { agencyName } from './messages/context.js';
import type { AlertStatus, Progress } from './progress.js';

const CHANNELS_IN_SPANISH: Record<Channel, string> = {
  voice: 'llamada',
  sms: 'mensaje de texto',
  email: 'correo electrónico',
  webhook: 'sistema de despacho',
};

type Shown = AlertStatus | 'practice' | 'notReached' | NonNullable<Alert['stoppedBy']>;

const TAGS: Record<Shown, [Tone, en: string, es: string]> = {
  pending: ['busy', 'Not reached yet', 'Aún sin contactar'],
  sent: ['busy', 'Sent, no answer yet', 'Enviado, aún sin respuesta'],
  delivered: ['busy', 'Delivered, no answer yet', 'Entregado, aún sin respuesta'],
  acknowledged: ['good', 'Acknowledged', 'Confirmado'],
  failed: ['bad', 'Could not be reached', 'No se pudo contactar'],
  practice: ['quiet', 'Not told: practice', 'Sin aviso: práctica'],
  notReached: ['bad', 'NOT REACHED', 'SIN CONTACTAR'],
  'stand-down': ['quiet', 'Stood down', 'Alerta retirada'],
  closing: ['quiet', 'Closed, with no answer', 'Cerrado, sin respuesta'],
  restore: ['busy', 'Paging stopped, with no answer', 'Aviso detenido, sin respuesta'],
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
        const [tone, en, es] = TAGS[shown];
        return (
          <li>
            <strong>
              <Translated
                en={agencyName({ town, alert })}
                es={town.agencies[alert.agency]?.es?.name}
              />
            </strong>
            <Tag tone={tone}>{sayIn(language)(en, es)}</Tag>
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
