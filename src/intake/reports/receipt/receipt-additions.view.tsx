import { translate } from '../../../platform/text/language.js';
import { unguessable } from '../../../platform/text/secrets.js';
import type { FormState } from '../../../platform/web/forms/form-state.js';
import { ErrorSummary, Form, Hidden, Input } from '../../../platform/web/forms/form.js';
import { useLanguage, useSay } from '../../../platform/web/translation.js';
import { TimeFields } from '../queried-fields.view.js';
import { listQueries } from '../queries.js';
import { AnyoneHurt, CallbackNumber, OwnEmail, TextConsent } from '../questions.view.js';
import type { AddedTo } from './later-answers.service.js';
import { type Receipt, receiptIn } from './receipts.service.js';

/** When the town received a notice is for staff to say. */
const findQueries = ({ report, town }: Receipt) =>
  listQueries(report, town.calendar).filter(({ field }) => field !== 'receivedAt');

export function PleaseCheck(receipt: Receipt) {
  const language = useLanguage();
  const say = useSay();
  const queries = findQueries(receipt);
  if (queries.length === 0) return null;
  return (
    <div class="query screen-only">
      <h2>{say('Please check', 'Por favor, revise')}</h2>
      <p>{say('This has not held up your report.', 'Esto no ha demorado su reporte.')}</p>
      {queries.map(({ field, message }) => (
        <p>
          <a href={`#${field}`}>{translate(message, language)}</a>
        </p>
      ))}
    </div>
  );
}

/** Shown by assets/receipt.js, in a form that it has sent without an answer. */
export function Unconfirmed() {
  const say = useSay();
  return (
    <p class="error" role="alert" data-unconfirmed hidden>
      {say(
        'We could not confirm that this arrived. Keep this page open, and we will send it again. If anyone is in danger, call 911.',
        'No pudimos confirmar que esto llegó. Deje abierta esta página y seguiremos intentándolo. Si alguien corre peligro, llame al 911.',
      )}
    </p>
  );
}

interface Props {
  receipt: Receipt;
  state: FormState;
  addedTo?: AddedTo;
}

export function AddToReport({ receipt, state, addedTo }: Props) {
  const language = useLanguage();
  const say = useSay();
  const errors = [...state.errors, ...findQueries(receipt)];
  const values: FormState['values'] = { key: unguessable(), ...state.values };
  const folded = ['email', 'occurredAt', 'occurredAtTime', 'knownAt', 'knownAtTime'];
  const isOpen = folded.some((name) => values[name] || errors.some(({ field }) => field === name));
  return (
    <section id="add" class="screen-only" data-in-place>
      <h2>{say('Add to your report', 'Agregue algo a su reporte')}</h2>
      {addedTo && <Added receipt={receipt} addedTo={addedTo} />}
      <ErrorSummary title={say('This was not added', 'Esto no se agregó')} state={state} />
      <p class="hint">
        {say(
          'Fill in only what is new or was wrong. The rest stays as it is.',
          'Complete solo lo nuevo o lo que estaba mal. Lo demás queda igual.',
        )}
      </p>
      <Form action={receiptIn(language, receipt.report, '/add')} state={{ values, errors }}>
        <Hidden name="key" />
        <AnyoneHurt />
        <CallbackNumber />
        {!receipt.report.mayText && <TextConsent town={receipt.town.id} />}
        <Input name="quantity" label={say('How much, in all?', '¿Cuánto, en total?')} />
        <Input name="note" label={say('Anything else?', '¿Algo más?')} rows={2} />
        <details class="more" open={isOpen}>
          <summary>
            {say('The time and your e-mail address', 'La hora y su correo electrónico')}
          </summary>
          <TimeFields />
          <OwnEmail />
        </details>
        <Unconfirmed />
        <button class="button">{say('Add this to my report', 'Agregar esto a mi reporte')}</button>
      </Form>
    </section>
  );
}

function Added({ receipt, addedTo }: { receipt: Receipt; addedTo: AddedTo }) {
  const { spill, departments } = receipt;
  const say = useSay();
  const isOver = (spill.stoodDownAt ?? spill.closedAt) !== null;
  const isAlerted = addedTo === 'alert' && !spill.practice && departments.length > 0 && !isOver;
  const sentences = [
    addedTo === 'nothing'
      ? say('Nothing was added.', 'No se agregó nada.')
      : say('We have added that to your report.', 'Lo hemos agregado a su reporte.'),
    isAlerted &&
      say(
        "It is now part of the departments' alert.",
        'Ya forma parte de la alerta a los departamentos.',
      ),
    isOver &&
      say(
        'This alert is over, so nobody is being asked to come. If there is still danger, call 911.',
        'Esta alerta terminó, así que no se pide a nadie que acuda. Si todavía hay peligro, llame al 911.',
      ),
    findQueries(receipt).length > 0 &&
      say('Please check what is marked below.', 'Por favor, revise lo marcado abajo.'),
  ];
  return (
    <p class={addedTo === 'nothing' ? 'query' : 'added'} role="status" tabIndex={-1}>
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}
