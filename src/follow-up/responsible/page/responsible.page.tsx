import { isRecordDuty } from '../../../cases/duties/duty.entity.js';
import { DutyCard } from '../../../cases/duties/duty.view.js';
import { PAGE_IS_PRIVATE } from '../../../cases/duties/party-messages.js';
import { Form } from '../../../platform/web/forms/form.js';
import { Page } from '../../../platform/web/page.js';
import { Translated, useLanguage, useSay } from '../../../platform/web/translation.js';
import { OtherAgenciesAdvice } from '../../../spills/other-agencies/other-agencies.view.js';
import { Details, Disowned, Disowning } from './details.view.js';
import type { Outcome } from './draft.entity.js';
import { prefill, summarize } from './fields.js';
import { listNotOwed } from './not-owed.js';
import { OutcomeContext, Results } from './parts.view.js';
import { Recording } from './record.view.js';
import { Attesting, Calling, Confirming, type PartProps } from './writing.view.js';

const FORM = 'page';

export function ResponsiblePage({ outcome, ...props }: PartProps & { outcome: Outcome | null }) {
  const [say, language] = [useSay(), useLanguage()];
  const { view, typed } = props;
  const { spill, town, party, path, home } = view;
  const errors = (outcome?.results ?? []).flatMap(({ field, message }) =>
    // Each file's result is listed just above the field.
    field && field !== 'files' ? [{ field, message }] : [],
  );
  const state = { values: { ...prefill(view, language), ...typed }, errors };
  return (
    <Page
      title={say(`Your duties for ${spill.reference}`, `Sus obligaciones por ${spill.reference}`)}
      town={town.name}
      styles={['actions', 'firm']}
      scripts={['responsible']}
      form={FORM}
    >
      <OutcomeContext.Provider value={outcome}>
        <Form id={FORM} action={`${path}?lang=${language}`} state={state} files checked>
          {home && (
            <button class="as-link" name="do" value="home" formNoValidate>
              {say('All your sites and spills', 'Todos sus sitios y derrames')}
            </button>
          )}
          <p class="caption">
            {party
              ? say(`For ${party.name}`, `Para ${party.name}`)
              : say('For the person responsible', 'Para la persona responsable')}
          </p>
          <h1>
            {say('Your duties for spill', 'Sus obligaciones por el derrame')}{' '}
            <span class="whole">{spill.reference}</span>
          </h1>
          <Results of={['keep', 'language', 'home']} />
          {view.isDisowned ? <Disowned {...props} /> : <Owed {...props} />}
        </Form>
      </OutcomeContext.Provider>
    </Page>
  );
}

function Owed(props: PartProps) {
  const [say, language] = [useSay(), useLanguage()];
  const { view } = props;
  const { spill, town, duties, calls, path, now } = view;
  return (
    <>
      <Results of={['reclaim']} />
      <p>{PAGE_IS_PRIVATE[language]}</p>
      <p class="message">{summarize(view, language)}</p>
      <p>
        <strong>{say('First:', 'Primero:')}</strong>{' '}
        <Translated en={town.firstDuty.text} es={town.firstDuty.es?.text} /> ({town.firstDuty.cite})
      </p>
      <Attesting {...props} />
      <Details {...props} />
      <h2 id="duties">{say('What you owe', 'Sus obligaciones')}</h2>
      {duties.map((duty) => (
        <DutyCard
          duty={duty}
          now={now}
          timeZone={town.calendar.timeZone}
          town={town}
          isWritten={isRecordDuty(duty) && view.record !== null}
        />
      ))}
      {listNotOwed(view, language).map(({ title, why, cite }) => (
        <p class="panel">
          <strong>{title}</strong> {why} ({cite})
        </p>
      ))}
      <p>
        <a href={`${path}/duties.ics`}>
          {say('Add these dates to your calendar', 'Agregar estas fechas a su calendario')}
        </a>
      </p>
      <Confirming {...props} />
      <Recording {...props} />
      <OtherAgenciesAdvice town={town} spill={spill} calls={calls} />
      <Calling {...props} />
      <Disowning {...props} />
    </>
  );
}
