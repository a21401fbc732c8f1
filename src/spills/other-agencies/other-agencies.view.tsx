import { listSubstances, type Substance } from '../../materials/substances/guide.js';
import { isDateOnly, spellMoment, spellMomentOrDay } from '../../platform/calendar/spell.js';
import { HOUR, later } from '../../platform/clock/clock.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input, Select } from '../../platform/web/forms/form.js';
import { Translated, useLanguage, useSay } from '../../platform/web/translation.js';
import type { OtherAgencies } from '../../town/rulebook/other-agencies.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Spill } from '../spill.entity.js';
import type { AgencyCall } from './agency-call.entity.js';

interface Props {
  town: Town;
  spill: Pick<
    Spill,
    'classification' | 'guide' | 'partyKnewAt' | 'knownAt' | 'occurredAt' | 'receivedAt'
  >;
  calls?: AgencyCall[];
}

/** Says who may need a call. It never says that none is needed. */
export function OtherAgenciesAdvice({ town, spill, calls = [] }: Props) {
  const say = useSay();
  const reportable = listSubstances(spill.guide).filter((it) => it.reportableQuantity?.reached);
  const agencies = Object.entries(town.otherAgencies).filter(
    ([id, { classes, federalQuantities }]) =>
      classes.includes(spill.classification) ||
      (federalQuantities && reportable.length > 0) ||
      calls.some(({ agency }) => agency === id),
  );
  // Where it is not certain when it was known, the earliest that it could have been is the safe one.
  const { partyKnewAt, receivedAt } = spill;
  const reported = spill.knownAt ?? spill.occurredAt;
  const knownAt = partyKnewAt && partyKnewAt <= (reported ?? receivedAt) ? partyKnewAt : reported;
  return (
    <>
      <h2>{say('Who else may need a call', 'A quién más podría haber que llamar')}</h2>
      <p>
        {say(
          'Spillway has not told any state or federal agency, and cannot say that none needs telling. That call is for the person responsible.',
          'Spillway no ha avisado a ninguna agencia estatal ni federal, y no puede decir que no haga falta. Esa llamada le corresponde a la persona responsable.',
        )}
      </p>
      {agencies.map(([id, agency]) => (
        <Agency
          {...{ agency, knownAt, town, reportable }}
          calls={calls.filter((call) => call.agency === id)}
        />
      ))}
    </>
  );
}

interface AgencyProps {
  agency: OtherAgencies[string];
  knownAt: Date | null;
  town: Town;
  calls: AgencyCall[];
  reportable: Substance[];
}

function Agency({ agency, knownAt, town, calls, reportable }: AgencyProps) {
  const { name, phone, cite, within, grounds, tracking } = agency;
  const [say, language] = [useSay(), useLanguage()];
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone, language);
  const countFrom = (at: Date) => {
    const by = when(later(at, within.hours * HOUR));
    const day = spellMomentOrDay(at, town.calendar.timeZone, language);
    return isDateOnly(at, town.calendar.timeZone)
      ? say(`, which may have been as early as ${day}`, `, lo que pudo ser ya el ${day}`)
      : say(`: by ${by}`, `: antes del ${by}`);
  };
  const limit = knownAt
    ? countFrom(knownAt)
    : say(
        '. That time was not given, so do not wait',
        '. No se indicó ese momento, así que no espere',
      );
  const mark = (confirmed: boolean) => (confirmed ? '' : say(' (unconfirmed)', ' (sin confirmar)'));
  return (
    <div class="card">
      <h3>
        <Translated en={name} es={agency.es} />{' '}
        {phone && (
          <a class="whole" href={`tel:${phone}`}>
            {phone}
          </a>
        )}
      </h3>
      <p>
        <strong>
          {within.hours === 0
            ? say('At once', 'De inmediato')
            : say(
                `Within ${within.hours} hours of knowing${limit}`,
                `En ${within.hours} horas desde que se supo${limit}`,
              )}
        </strong>
        {mark(within.confirmed)}
      </p>
      {agency.federalQuantities && reportable.map((it) => <Reached substance={it} />)}
      {calls.map(({ calledBy, calledAt, trackingNumber }) => (
        <p class="message">
          {say(`${calledBy} reports calling on`, `${calledBy} indica que llamó el`)}{' '}
          {when(calledAt)}.{trackingNumber && ` ${tracking}: ${trackingNumber}`}
        </p>
      ))}
      <details>
        <summary>{say(`When this applies (${cite})`, `Cuándo se aplica (${cite})`)}</summary>
        <ul>
          {grounds.map(({ text, es, confirmed }) => (
            <li>
              <Translated en={text} es={es} />
              {mark(confirmed)}
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function Reached({ substance: { name, reportableQuantity } }: { substance: Substance }) {
  const say = useSay();
  const limit = `${name}, ${reportableQuantity?.pounds.toLocaleString('en-US')} lb`;
  return (
    <p>
      <strong>
        {reportableQuantity?.reached === 'yes'
          ? say(
              `The amount reported reaches the federal reportable quantity (${limit}). The person in charge must make this call.`,
              `La cantidad reportada alcanza la cantidad notificable federal (${limit}). La persona a cargo debe hacer esta llamada.`,
            )
          : say(
              `The amount reported may reach the federal reportable quantity (${limit}). If in doubt, call.`,
              `La cantidad reportada podría alcanzar la cantidad notificable federal (${limit}). En caso de duda, llame.`,
            )}
      </strong>
    </p>
  );
}

export function AgencyCallForm({ town, action }: { town: Town; action: string }) {
  const options = Object.entries(town.otherAgencies).map(([id, { name }]) => [id, name] as const);
  if (options.length === 0) return null;
  return (
    <ActionForm action={action} summary="Record a call to one of them" button="Record the call">
      <Select name="agency" label="Agency" options={options} />
      <Input name="calledBy" label="Who called" />
      <Input name="calledAt" label="When they called, if not just now" type="datetime-local" />
      <Input name="trackingNumber" label="Tracking number, if they gave one" />
    </ActionForm>
  );
}
