import { isConfirmationDuty, isRecordDuty } from '../../../cases/duties/duty.entity.js';
import { spellDate, spellMoment } from '../../../platform/calendar/spell.js';
import { Input, Select } from '../../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../../platform/web/translation.js';
import { recordYear } from '../../../records/retention/site-records/record-year.js';
import type { PartyView } from '../party-views.service.js';
import { FIELDS } from './fields.js';
import { Part, Results } from './parts.view.js';

export interface PartProps {
  view: PartyView;
  /** What was typed earlier, and has not been sent. */
  typed: Record<string, string>;
}

export function Confirming({ view, typed }: PartProps) {
  const [say, language] = [useSay(), useLanguage()];
  const { town, confirmations, path } = view;
  const duties = view.duties.filter((duty) => isConfirmationDuty(duty) && !duty.withdrawnAt);
  if (duties.length === 0 && confirmations.length === 0) return <Results of={['confirm']} />;
  return (
    <section id="confirm">
      <h2>{say('Confirm it in writing', 'Confírmelo por escrito')}</h2>
      <Results of={['confirm']} />
      {confirmations.map(({ id, receivedAt, enteredBy, linkId }) => {
        const when = spellMoment(receivedAt, town.calendar.timeZone, language);
        return (
          <p>
            {linkId
              ? say(
                  `Received on ${when} from ${enteredBy}.`,
                  `Recibido el ${when} de ${enteredBy}.`,
                )
              : say(
                  `Received on ${when}, and logged by the town.`,
                  `Recibido el ${when} y registrado por el municipio.`,
                )}{' '}
            <a href={`${path}/confirmations/${id}`}>
              {say('Receipt (PDF)', 'Recibo (PDF, en inglés)')}
            </a>
          </p>
        );
      })}
      <Part
        action="confirm"
        summary={duties.every(({ metAt }) => metAt) && say('Send another', 'Enviar otra')}
        isInUse={FIELDS.confirm.some((name) => name in typed)}
        button={say('Sign and send', 'Firmar y enviar')}
      >
        <Input
          name="text"
          label={say('Your confirmation', 'Su confirmación')}
          hint={
            view.own
              ? say(
                  'Filled in from your notice. Check it, and put right anything that is wrong.',
                  'Lo completamos con su aviso. Revíselo y corrija lo que esté mal.',
                )
              : say(
                  'Say what was released, how much, where and when.',
                  'Diga qué se derramó, cuánto, dónde y cuándo.',
                )
          }
          rows={7}
        />
        <Input
          name="confirmedBy"
          label={say('Sign with your full name', 'Firme con su nombre completo')}
          autocomplete="name"
        />
      </Part>
    </section>
  );
}

/** Shown from the first anniversary of the report until the record's date has passed. */
export function Attesting({ view }: PartProps) {
  const [say, language] = [useSay(), useLanguage()];
  const { spill, town, duties, status, now } = view;
  const duty = duties.find(isRecordDuty);
  const year = recordYear(town.calendar, spill.receivedAt, now);
  if (!duty || duty.dueAt <= now || year.isFirst) return <Results of={['attest']} />;
  const { attestedOn } = status;
  const until = spellDate(duty.dueDate, language);
  return (
    <section id="attest">
      <h2>{say('Do you still keep the record?', '¿Aún conserva el registro?')}</h2>
      <Results of={['attest']} />
      {attestedOn && (
        <p>
          {say('Last attested on', 'Última declaración:')} {spellDate(attestedOn, language)}.
        </p>
      )}
      {(attestedOn ?? '') < year.startsOn && (
        <Part action="attest" button={say('Sign and attest', 'Firmar y declarar')}>
          <p>
            {say(
              `I attest that the written record of spill ${spill.reference} is kept on site, and will be until ${until}.`,
              `Declaro que el registro escrito del derrame ${spill.reference} se conserva en el sitio, y se conservará hasta el ${until}.`,
            )}
          </p>
          <Input
            name="attestedBy"
            label={say('Attest with your full name', 'Declare con su nombre completo')}
            hint={say(
              'If the record is lost, print it again below before you sign.',
              'Si perdió el registro, imprímalo de nuevo más abajo antes de firmar.',
            )}
            autocomplete="name"
          />
        </Part>
      )}
    </section>
  );
}

export function Calling({ view, typed }: PartProps) {
  const say = useSay();
  const agencies = Object.entries(view.town.otherAgencies).map(
    ([id, it]) => [id, say(it.name, it.es ?? it.name)] as const,
  );
  if (agencies.length === 0) return null;
  return (
    <>
      <Results of={['call']} />
      <Part
        action="call"
        summary={say('Record a call to one of them', 'Registrar una llamada a una de ellas')}
        isInUse={FIELDS.call.some((name) => name in typed)}
        button={say('Record the call', 'Registrar la llamada')}
      >
        <Select
          name="agency"
          label={say('Agency', 'Agencia')}
          options={[['', say('Choose one', 'Elija una')], ...agencies]}
        />
        <Input name="calledBy" label={say('Who called', 'Quién llamó')} />
        <Input
          name="calledAt"
          label={say('When they called, if not just now', 'Cuándo llamó, si no fue ahora')}
          type="datetime-local"
        />
        <Input
          name="trackingNumber"
          label={say('Tracking number, if they gave one', 'Número de seguimiento, si lo dieron')}
        />
      </Part>
    </>
  );
}
