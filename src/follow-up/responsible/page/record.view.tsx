import { isRecordDuty } from '../../../cases/duties/duty.entity.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { Files, Hidden, Input } from '../../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../../platform/web/translation.js';
import { hasRecordChanges } from './fields.js';
import { Part, Results } from './parts.view.js';
import type { PartProps } from './writing.view.js';

export function Recording({ view, typed }: PartProps) {
  const say = useSay();
  const { record, party, path, duties, files } = view;
  const isUnsigned = hasRecordChanges(typed);
  if (!duties.some(isRecordDuty) && !record && !isUnsigned && files.length === 0)
    return <Results of={['record', 'attach', 'remove']} />;
  return (
    <section id="record">
      <h2>{say('Your site record', 'El registro de su sitio')}</h2>
      <Results of={['record']} />
      <p>
        {say(
          "Write it here, then print it and keep it at the site. The town's copy does not replace yours.",
          'Escríbalo aquí, imprímalo y consérvelo en el sitio. La copia del municipio no reemplaza la suya. Los títulos se imprimen en inglés, para el inspector.',
        )}
      </p>
      <p class="buttons">
        {record && (
          <a class="button" href={`${path}/record.pdf`}>
            {say('Print the record (PDF)', 'Imprimir el registro (PDF)')}
          </a>
        )}
        {party && (
          <a class="button secondary" href={`${path}/binder.pdf`}>
            {say('Binder of all your spills (PDF)', 'Carpeta de todos sus derrames (PDF)')}
          </a>
        )}
      </p>
      {isUnsigned && (
        <p class="panel">
          {say(
            'What you typed below is kept, but it is not part of the record until you sign it.',
            'Lo que escribió abajo se conserva, pero no forma parte del registro hasta que lo firme.',
          )}
        </p>
      )}
      <Part
        action="record"
        summary={record !== null && say('Change the record', 'Cambiar el registro')}
        isInUse={isUnsigned}
        button={say('Sign and save the record', 'Firmar y guardar el registro')}
      >
        <Hidden name="version" />
        <Input
          name="discharge"
          label={say('The discharge', 'La descarga')}
          hint={say(
            'What was released, how much, where, when and why.',
            'Qué se derramó, cuánto, dónde, cuándo y por qué.',
          )}
          rows={6}
        />
        <Input
          name="cleanup"
          label={say('The cleanup', 'La limpieza')}
          hint={say(
            'What was done, by whom, and where the waste went.',
            'Qué se hizo, quién lo hizo y adónde fueron los residuos.',
          )}
          rows={3}
        />
        <Input
          name="prevention"
          label={say('Steps to prevent it happening again', 'Medidas para que no vuelva a ocurrir')}
          rows={3}
        />
        <Input
          name="signedBy"
          label={say(
            'Sign the record with your full name',
            'Firme el registro con su nombre completo',
          )}
          autocomplete="name"
        />
      </Part>
      <Attached view={view} />
    </section>
  );
}

function Attached({ view: { files, path, town } }: Pick<PartProps, 'view'>) {
  const [say, language] = [useSay(), useLanguage()];
  return (
    <>
      <h3>{say('Photos, manifests and invoices', 'Fotos, manifiestos y facturas')}</h3>
      <Results of={['attach', 'remove']} />
      <ul class="rows">
        {files.map(({ id, name, withdrawnAt }) =>
          withdrawnAt ? (
            <li class="hint">
              {name}: {say('removed on', 'quitado el')}{' '}
              {spellMoment(withdrawnAt, town.calendar.timeZone, language)}
            </li>
          ) : (
            <li>
              <a href={`${path}/files/${id}`}>{name}</a>
              <button
                class="button secondary"
                name="do"
                value={`remove:${id}`}
                aria-label={`${say('Remove', 'Quitar')} ${name}`}
              >
                {say('Remove', 'Quitar')}
              </button>
            </li>
          ),
        )}
      </ul>
      <Part action="attach" button={say('Attach', 'Adjuntar')} look="secondary">
        <Files
          name="files"
          label={say('Photos or PDFs', 'Fotos o PDF')}
          accept="image/*,.heic,.pdf"
          multiple
        />
      </Part>
    </>
  );
}
