import type { FormState } from '../../../platform/web/forms/form-state.js';
import { Checkbox, Choices, Input } from '../../../platform/web/forms/form.js';
import { useSay } from '../../../platform/web/translation.js';
import { TimeFields } from '../queried-fields.view.js';
import {
  AnyoneHurt,
  CallbackNumber,
  KindOfSite,
  OwnEmail,
  TextConsent,
  YesNoQuestion,
} from '../questions.view.js';
import { PhotoField, PhotoList } from '../receipt/photo-upload.view.js';

export function HowMuch() {
  const say = useSay();
  return (
    <Input
      name="quantity"
      label={say('How much?', '¿Cuánto?')}
      hint={say('A guess will do, such as 30 gallons.', 'Basta un cálculo, como 30 galones.')}
    />
  );
}

interface Props {
  state: FormState;
  town?: string;
  asksAmount: boolean;
}

/** Everything below the form's first Send, starting with what dispatch needs. */
export function MoreDetails({ state, town, asksAmount }: Props) {
  const say = useSay();
  return (
    <>
      <h2>{say('Tell us more, if you can', 'Cuéntenos más, si puede')}</h2>
      <p class="hint">
        {say(
          'All of this is optional. You do not have to give your name.',
          'Todo esto es opcional. No tiene que dar su nombre.',
        )}
      </p>
      <AnyoneHurt />
      <YesNoQuestion name="stillFlowing" label={say('Is it still flowing?', '¿Sigue saliendo?')} />
      <YesNoQuestion
        name="reachedDrain"
        label={say('Has it reached a drain or water?', '¿Llegó a un desagüe o al agua?')}
      />
      <CallbackNumber />
      <TextConsent town={town} />
      {asksAmount && <HowMuch />}
      <Input name="description" label={say('What happened?', '¿Qué pasó?')} rows={3} />
      <div data-scripted hidden>
        <PhotoField />
        <PhotoList id="chosen" />
      </div>
      <noscript>
        <p>
          {say(
            'You can add photos on the next page.',
            'Puede agregar fotos en la página siguiente.',
          )}
        </p>
      </noscript>
      <Choices
        name="role"
        label={say(
          'Is it from your vehicle, site or business?',
          '¿Viene de su vehículo, propiedad o negocio?',
        )}
        hint={say(
          'If so, your receipt will list the deadlines that apply to you.',
          'Si es así, su recibo le indicará los plazos que debe cumplir.',
        )}
        options={[
          ['responsible', say('Yes, I am responsible', 'Sí, soy responsable')],
          ['witness', say('No, I only saw it', 'No, solo lo vi')],
        ]}
      />
      <OwnEmail />
      <Checkbox
        name="wantsOutcome"
        label={say('Tell me how it ends', 'Avísenme cómo termina')}
        hint={say(
          'We need your e-mail, or a number that we may text. Your receipt will show it either way.',
          'Necesitamos su correo, o un número al que podamos enviar mensajes. Su recibo lo mostrará de todos modos.',
        )}
      />
      <SiteAndTimes state={state} />
    </>
  );
}

function SiteAndTimes({ state }: { state: FormState }) {
  const say = useSay();
  const times = ['occurredAt', 'occurredAtTime', 'knownAt', 'knownAtTime'];
  const fields = ['facilityName', 'facilityKind', ...times, 'name'];
  return (
    <details class="more" open={fields.some((field) => state.values[field])}>
      <summary>{say('The site, the time and your name', 'El sitio, la hora y su nombre')}</summary>
      <Input
        name="facilityName"
        label={say('Name of the business or site', 'Nombre del negocio o sitio')}
      />
      <KindOfSite />
      <TimeFields />
      <Input name="name" label={say('Your name', 'Su nombre')} autocomplete="name" />
    </details>
  );
}
