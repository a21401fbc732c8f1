// The parts of the form that assets/form.js reveals. Their words are here, so the scripts hold none.
import { Hidden } from '../../../platform/web/forms/form.js';
import { useSay } from '../../../platform/web/translation.js';
import { ROUGH } from '../read-report.js';

export function Locate() {
  const say = useSay();
  return (
    <div class="field locate" data-scripted hidden>
      <Hidden name="latitude" />
      <Hidden name="longitude" />
      <Hidden name="accuracy" />
      <button type="button" id="locate" class="button secondary">
        {say('Use my location', 'Usar mi ubicación')}
      </button>{' '}
      <button type="button" id="unlocate" class="button secondary" hidden>
        {say('Remove it', 'Quitarla')}
      </button>
      <p
        id="located"
        role="status"
        data-rough-from={ROUGH}
        data-finding={say('Finding you…', 'Buscando su ubicación…')}
        data-found={say(
          'Location added, to within about {distance}. You need not type a place.',
          'Ubicación agregada, con un margen aproximado de {distance}. No hace falta escribir el lugar.',
        )}
        data-rough={say(
          'Location added, but only to within about {distance}. Type a place too, if you can.',
          'Ubicación agregada, pero con un margen aproximado de {distance}. Escriba también el lugar, si puede.',
        )}
        data-failed={say(
          'We could not get your location. Please type the place.',
          'No pudimos obtener su ubicación. Por favor, escriba el lugar.',
        )}
      />
    </div>
  );
}

export function Unsent() {
  const say = useSay();
  return (
    <>
      <div id="unsent" class="error-summary" role="alert" tabIndex={-1} hidden>
        <h2>{say('Your report has NOT been sent', 'Su reporte NO se ha enviado')}</h2>
        <p>
          {say(
            'We cannot get through, so do not count on anyone having been told.',
            'No logramos conectar, así que no cuente con que se haya avisado a nadie.',
          )}{' '}
          <a href="tel:911">{say('Call 911 now.', 'Llame al 911 ahora.')}</a>
        </p>
        <p>
          {say(
            'Keep this page open. It will keep trying by itself.',
            'Deje esta página abierta. Seguirá intentándolo por sí sola.',
          )}
        </p>
      </div>
      <p
        id="sending"
        class="sending"
        role="status"
        data-words={say('Sending your report…', 'Enviando su reporte…')}
      />
      <div id="sent" class="panel good" tabIndex={-1} hidden>
        <h2>{say('Your report has been sent', 'Su reporte se ha enviado')}</h2>
        <p>
          {say(
            'Keep this page open. Your receipt and photos follow.',
            'Deje esta página abierta. Faltan su recibo y sus fotos.',
          )}
        </p>
      </div>
    </>
  );
}

export function Restored() {
  const say = useSay();
  return (
    <div id="restored" class="panel" hidden>
      <p>
        {say(
          'We kept what you typed, but not any photos. It has not been sent yet.',
          'Guardamos lo que escribió, pero no las fotos. Todavía no se ha enviado.',
        )}
      </p>
      <button type="button" id="discard" class="button secondary">
        {say('Clear it and start again', 'Borrarlo y empezar de nuevo')}
      </button>
    </div>
  );
}
