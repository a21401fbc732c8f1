// The parts of the form that assets/form.js reveals. Their words are here, so the scripts hold none.
import { Hidden } from '../../../platform/web/forms/form.js';
import { useSay } from '../../../platform/web/translation.js';
import { PinMap } from '../../../town/maps/views/pin-map.view.js';
import { ROUGH } from '../read-report.js';
import { PinButton } from './place-finder.view.js';

/** A dispatcher's own position says nothing of the spill's, so staff get only the pin. */
export function Locate({ pinOnly = false, ofSite = false }) {
  const say = useSay();
  return (
    <div class="field locate" data-scripted hidden>
      <Hidden name="latitude" />
      <Hidden name="longitude" />
      <Hidden name="accuracy" />
      <div class="buttons">
        {!pinOnly && (
          <button type="button" id="locate" class="button secondary">
            {say('Use my location', 'Usar mi ubicación')}
          </button>
        )}
        <PinButton />
        <button type="button" id="unlocate" class="button secondary" hidden>
          {say('Remove it', 'Quitarla')}
        </button>
      </div>
      <PinMap />
      <p
        id="located"
        role="status"
        data-rough-from={ROUGH}
        data-finding={say('Finding you…', 'Buscando su ubicación…')}
        data-found={
          ofSite
            ? say(
                'Location added, to within about {distance}.',
                'Ubicación agregada, con un margen aproximado de {distance}.',
              )
            : say(
                'Location added, to within about {distance}. You need not type a place.',
                'Ubicación agregada, con un margen aproximado de {distance}. No hace falta escribir el lugar.',
              )
        }
        data-rough={say(
          'Location added, but only to within about {distance}. Type a place too, if you can.',
          'Ubicación agregada, pero con un margen aproximado de {distance}. Escriba también el lugar, si puede.',
        )}
        data-pinned={
          ofSite
            ? say(
                'The site has a pin. Save to keep any change.',
                'El sitio tiene un marcador. Guarde para conservar los cambios.',
              )
            : say(
                'Pin added. It is sent with the report.',
                'Marcador agregado. Se envía con el reporte.',
              )
        }
        data-no-map={say(
          'The map could not be loaded. Please type the place.',
          'No se pudo cargar el mapa. Por favor, escriba el lugar.',
        )}
        data-failed={say(
          'We could not get your location. Please type the place.',
          'No pudimos obtener su ubicación. Por favor, escriba el lugar.',
        )}
      />
    </div>
  );
}

/** The script shows the parts whose `data-when` lists what is known of the report. */
export function SendingNotices() {
  const say = useSay();
  return (
    <>
      <div id="unsent" class="error-summary" role="alert" tabIndex={-1} hidden>
        <h2 data-when="unsent">
          {say('Your report has NOT been sent', 'Su reporte NO se ha enviado')}
        </h2>
        <h2 data-when="unconfirmed">
          {say(
            'We could not confirm that your report arrived',
            'No pudimos confirmar que su reporte llegó',
          )}
        </h2>
        <h2 data-when="taken">
          {say(
            'We have your report, but could not confirm your latest changes',
            'Tenemos su reporte, pero no pudimos confirmar sus últimos cambios',
          )}
        </h2>
        <p>
          <span data-when="unsent">
            {say(
              'There is no signal, so nobody has been told.',
              'No hay señal, así que no se ha avisado a nadie.',
            )}
          </span>
          <span data-when="unconfirmed">
            {say(
              'It may have, but do not count on anyone having been told.',
              'Puede que sí, pero no cuente con que se haya avisado a nadie.',
            )}
          </span>
          <span data-when="taken">
            {say(
              'Do not count on anyone having been told of them.',
              'No cuente con que se haya avisado a nadie de esos cambios.',
            )}
          </span>{' '}
          <a href="tel:911">{say('Call 911 now.', 'Llame al 911 ahora.')}</a>
        </p>
        <p>
          {say(
            'Keep this page open. It will keep trying by itself. You can still change your answers, and it will be one report.',
            'Deje esta página abierta. Seguirá intentándolo por sí sola. Aún puede cambiar sus respuestas, y será un solo reporte.',
          )}
        </p>
        <p id="kept" class="hint">
          {say(
            'If you leave, this device keeps it for three days, without its photos, and offers it to whoever next opens this form.',
            'Si se va, este dispositivo lo guarda tres días, sin las fotos, y se lo ofrece a quien abra este formulario.',
          )}
        </p>
        <p>
          <button type="button" id="give-up" class="button secondary">
            {say('Stop, and delete it from this device', 'Parar y borrarlo de este dispositivo')}
          </button>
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

/** It shows none of the report's words until asked, since the device may have changed hands. */
export function UnsentOffer() {
  const say = useSay();
  const offer = (
    <div class="error-summary offer" role="alert" tabIndex={-1}>
      <h2 data-when="unsent">
        {say('Your earlier report never went', 'Su reporte anterior nunca se envió')}
      </h2>
      <h2 data-when="unconfirmed">
        {say(
          'We could not confirm that your earlier report arrived',
          'No pudimos confirmar que su reporte anterior llegó',
        )}
      </h2>
      <h2 data-when="taken">
        {say(
          'We have your earlier report, but could not confirm its last changes',
          'Tenemos su reporte anterior, pero no pudimos confirmar sus últimos cambios',
        )}
      </h2>
      <p>
        {say('Send was pressed on this device on', 'En este dispositivo se pulsó Enviar el')}{' '}
        <time data-pressed />
        {say('. ', '; ')}
        <span data-when="unsent">{say('Nobody was told.', 'no se avisó a nadie.')}</span>
        <span data-when="unconfirmed taken">
          {say(
            'Sending it again will not make a second report.',
            'enviarlo de nuevo no creará un segundo reporte.',
          )}
        </span>
      </p>
      <p class="buttons" data-closed>
        <button type="button" class="button" data-open>
          {say('Check it and send it', 'Revisarlo y enviarlo')}
        </button>
        <button type="button" class="button secondary" data-delete>
          {say('Delete it from this device', 'Borrarlo de este dispositivo')}
        </button>
      </p>
      <p class="hint" data-closed>
        {say(
          'For a different spill, use the form below. This device keeps the earlier report until',
          'Para otro derrame, use el formulario de abajo. Este dispositivo guarda el reporte anterior hasta el',
        )}{' '}
        <time data-until />
        {say('.', '')}
      </p>
      <p data-opened hidden>
        <strong>
          {say(
            'It is in the form below, without any photos. Check it, and press “Send the report”.',
            'Está en el formulario de abajo, sin las fotos. Revíselo y pulse “Enviar el reporte”.',
          )}
        </strong>
      </p>
    </div>
  );
  return <template id="offer">{offer}</template>;
}

export function Restored() {
  const say = useSay();
  return (
    <div id="restored" class="panel" hidden>
      <p>
        {say(
          'We kept what you typed, but not any photos. It has not been sent yet. This device keeps it for an hour.',
          'Guardamos lo que escribió, pero no las fotos. Todavía no se ha enviado. Este dispositivo lo guarda una hora.',
        )}
      </p>
      <button type="button" id="discard" class="button secondary">
        {say('Clear it and start again', 'Borrarlo y empezar de nuevo')}
      </button>
    </div>
  );
}
