import { DutyCard } from '../../../cases/duties/duty.view.js';
import { translate, type Wording } from '../../../platform/text/language.js';
import { Form, useFormState } from '../../../platform/web/forms/form.js';
import { Translated, useLanguage, useSay } from '../../../platform/web/translation.js';
import type { Report } from '../../../spills/reports/report.entity.js';
import { KindOfSite } from '../questions.view.js';
import { type Receipt, receiptIn } from './receipts.service.js';

export function Duties({ report, town, duties, dutiesStale, now, mayClaim }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  return (
    <>
      <div class="card">
        <h3>
          <Translated en={town.firstDuty.text} es={town.firstDuty.es?.text} />
        </h3>
        <p class="due">
          <strong>{say('Do this first', 'Haga esto primero')}</strong>
        </p>
        <p class="hint">{town.firstDuty.cite}</p>
      </div>
      {dutiesStale && (
        <p class="panel">
          {say(
            'Your deadlines are still being worked out. Check again in a minute.',
            'Todavía estamos calculando sus plazos. Vuelva a consultar en un minuto.',
          )}
        </p>
      )}
      {duties.map((duty) => (
        <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} town={town} />
      ))}
      <p>
        <a class="button" href={receiptIn(language, report, '/duties')}>
          {translate(nameNextStep(duties), language)}
        </a>
      </p>
      <p class="hint">
        {say(
          'There you can also say when you first knew, correct the kind of site, or say that the spill is not yours.',
          'Allí también puede decir cuándo se enteró, corregir el tipo de sitio o decir que el derrame no es suyo.',
        )}
      </p>
      {mayClaim && !report.facilityKind && (
        <div class="panel">
          <p>
            {say(
              'Some kinds of site must also keep a record for years.',
              'Algunos tipos de sitio también deben guardar un registro durante años.',
            )}
          </p>
          <Claim report={report} button={say('Show my dates', 'Ver mis plazos')} />
        </div>
      )}
      <p class="hint">
        {say('Sections are of', 'Las secciones citadas son de:')}{' '}
        <Translated en={town.ordinance} es={town.es?.ordinance} />.{' '}
        {say(
          'This is not legal advice.',
          'Esto no es asesoría legal. La traducción es solo una ayuda: rige el texto en inglés.',
        )}
      </p>
    </>
  );
}

/** It promises only what the page that it leads to will have. */
function nameNextStep(duties: Receipt['duties']): Wording {
  const owed = duties.filter(({ metAt, withdrawnAt }) => !metAt && !withdrawnAt);
  const confirms = owed.some(({ rule }) => rule.metBy === 'confirmation.received');
  const keeps = owed.some(({ rule }) => rule.kind === 'retention');
  if (confirms && keeps) {
    return {
      en: 'Confirm in writing, and keep your record',
      es: 'Confirmar por escrito y guardar su registro',
    };
  }
  if (confirms) return { en: 'Confirm in writing', es: 'Confirmar por escrito' };
  if (keeps) return { en: 'Write and keep your record', es: 'Escribir y guardar su registro' };
  return { en: 'See what you owe, and why', es: 'Ver sus obligaciones, y por qué' };
}

export function WitnessDuties({ town, report, mayClaim, duties, now }: Receipt) {
  const say = useSay();
  const { firstDuty } = town;
  return (
    <>
      <p>
        {duties.length > 0
          ? say(
              'This town’s law asks the following of anyone who knows of a spill. Keep away from it.',
              'La ley de este municipio exige lo siguiente a quien sepa de un derrame. Manténgase lejos.',
            )
          : say(
              'If you only saw it, nothing more. Keep away from it, and thank you for reporting it.',
              'Si solo lo vio, nada más. Manténgase lejos, y gracias por reportarlo.',
            )}
      </p>
      {duties.map((duty) => (
        <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} town={town} />
      ))}
      {mayClaim && (
        <div class="panel">
          <h3>
            {say(
              'Is it from your vehicle, site or business?',
              '¿Viene de su vehículo, propiedad o negocio?',
            )}
          </h3>
          <p>
            {say(
              `Then ${firstDuty.cite} gives you duties and deadlines.`,
              `Entonces, según ${firstDuty.cite}, usted tiene obligaciones y plazos.`,
            )}{' '}
            <Translated en={firstDuty.text} es={firstDuty.es?.text} />
          </p>
          <Claim
            report={report}
            button={say('I am responsible: show my dates', 'Soy responsable: ver mis plazos')}
          />
        </div>
      )}
    </>
  );
}

function Claim({ report, button }: { report: Report; button: string }) {
  const language = useLanguage();
  const { values } = useFormState();
  return (
    <Form action={receiptIn(language, report, '/mine')} state={{ values, errors: [] }}>
      <KindOfSite />
      <button class="button secondary">{button}</button>
    </Form>
  );
}
