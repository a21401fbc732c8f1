import { Departments } from '../../../alerts/views/departments.view.js';
import type { Classification } from '../../../materials/classification.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { translate, type Wording } from '../../../platform/text/language.js';
import { spellList } from '../../../platform/text/plain-text.js';
import { Translated, useLanguage, useSay } from '../../../platform/web/translation.js';
import { isLargeRelease } from '../../../town/rulebook/urgency.js';
import { asChosen } from '../form/choices.js';
import { canBeTold } from '../read-report.js';
import { type Receipt, receiptIn } from './receipts.service.js';

const HANDLED_AS: Record<Classification, Wording> = {
  oil: { en: 'oil, which is urgent', es: 'aceite o combustible, lo cual es urgente' },
  hazardous: {
    en: 'a hazardous material, which is urgent',
    es: 'un material peligroso, lo cual es urgente',
  },
  sewage: { en: 'sewage', es: 'aguas negras' },
  unknown: {
    en: 'an unidentified material, which is urgent until someone identifies it',
    es: 'un material sin identificar, que es urgente hasta que alguien lo identifique',
  },
  nonhazardous: { en: 'not hazardous', es: 'algo no peligroso' },
};

const LARGE = {
  en: 'not hazardous, but urgent because there is so much of it',
  es: 'algo no peligroso, pero urgente por su gran cantidad',
};

export function Outcome({ spill: { closedAt, outcome }, report, town }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  if (closedAt) {
    const when = spellMoment(closedAt, town.calendar.timeZone, language);
    return (
      <div class="card">
        <h2>{say('How it ended', 'Cómo terminó')}</h2>
        {outcome && (
          <p class="message">
            <Translated en={outcome} />
          </p>
        )}
        <p>
          {say(`The town closed this case on ${when}.`, `El municipio cerró este caso el ${when}`)}
        </p>
      </div>
    );
  }
  if (!report.wantsOutcome) return null;
  return (
    <p>
      {canBeTold(report.reporterEmail, report.mayText ? report.reporterPhone : null)
        ? say(
            'We will tell you how it ends, and show it here.',
            'Le avisaremos cómo termina, y lo mostraremos aquí.',
          )
        : say(
            'We have no e-mail address for you, and no number that we may text. Come back here to see how it ends.',
            'No tenemos su correo ni un número al que podamos enviar mensajes. Vuelva aquí para ver cómo termina.',
          )}
    </p>
  );
}

export function WhoWasTold({ spill, report, town, departments }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  const kind = isLargeRelease(town, spill) ? LARGE : HANDLED_AS[spill.classification];
  const handledAs = translate(kind, language);
  // A plain choice decides in its English words, which a Spanish reader never saw.
  const seen =
    spill.material && asChosen(spill.material, language) !== spill.material
      ? []
      : spill.decidingWords;
  const words = spellList(
    seen.map((word) => `“${word}”`),
    language,
  );
  const stoodDown =
    spill.stoodDownAt && spellMoment(spill.stoodDownAt, town.calendar.timeZone, language);
  return (
    <>
      <h2>{say('Who has been told', 'A quién se ha avisado')}</h2>
      <div id="departments" data-live aria-live="polite">
        <p>
          {say(`We are handling this as ${handledAs}.`, `Lo estamos tratando como ${handledAs}.`)}
          {words &&
            ` ${say('The words that decided it', 'Las palabras que lo decidieron')}: ${words}.`}
        </p>
        {stoodDown && (
          <p class="panel">
            {say(
              `Dispatch stood this alert down on ${stoodDown}, so nobody else is being called. If there is still danger, call 911.`,
              `La central retiró esta alerta el ${stoodDown}, así que no se está llamando a nadie más. Si todavía hay peligro, llame al 911.`,
            )}
          </p>
        )}
        <Departments town={town} departments={departments} />
      </div>
      <p class="hint">
        {say(
          'Spillway has not told any state or federal agency.',
          'Spillway no ha avisado a ninguna agencia estatal ni federal.',
        )}{' '}
        <a class="screen-only" href={receiptIn(language, report)}>
          {say('Check again', 'Volver a consultar')}
        </a>
      </p>
    </>
  );
}
