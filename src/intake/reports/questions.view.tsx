// The questions that both the report form and its receipt ask.

import { Checkbox, Choices } from '../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import { PolicyLinks } from '../policies/policy.view.js';
import { choicesIn } from './form/choices.js';
import { ContactField } from './queried-fields.view.js';

export function AnyoneHurt() {
  const label = useSay()('Is anyone hurt?', '¿Hay alguien herido?');
  return <YesNoQuestion name="injuries" label={label} />;
}

export function YesNoQuestion(props: { name: string; label: string }) {
  return <Choices {...props} options={choicesIn(useLanguage()).yesOrNo} layout="row" />;
}

export function CallbackNumber() {
  const label = useSay()('A number to call you back on', 'Un número para llamarle');
  return <ContactField name="phone" label={label} />;
}

export function OwnEmail() {
  const label = useSay()('Your e-mail address', 'Su correo electrónico');
  return <ContactField name="email" label={label} />;
}

export function KindOfSite() {
  const label = useSay()('What kind of site is it?', '¿Qué tipo de sitio es?');
  return (
    <Choices name="facilityKind" label={label} options={choicesIn(useLanguage()).facilityKinds} />
  );
}

/** Carriers require a box that starts unchecked, with these disclosures and links beside it. */
export function TextConsent({ town }: { town?: string }) {
  const say = useSay();
  return (
    <>
      <Checkbox
        name="mayText"
        label={say(
          'The town may text me about this report',
          'El municipio puede enviarme mensajes de texto sobre este reporte',
        )}
        hint={say(
          'Message frequency varies. Message and data rates may apply. Reply STOP to end them, or HELP for help.',
          'La frecuencia varía. Pueden aplicarse tarifas de mensajes y datos. Responda STOP para no recibir más, o HELP para obtener ayuda.',
        )}
      />
      <PolicyLinks town={town} />
    </>
  );
}
