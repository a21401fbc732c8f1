import { contentRows } from '../../../alerts/content/content-rows.js';
import { spellMoment, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { Facts } from '../../../platform/web/display.js';
import { ErrorSummary, useFormState } from '../../../platform/web/forms/form.js';
import { SubstancePanel } from '../../../alerts/views/substance.view.js';
import { Call911, Page } from '../../../platform/web/page.js';
import { useLanguage, useSay } from '../../../platform/web/translation.js';
import { buildAlertContent } from '../../../spills/response/build-alert-content.js';
import { OtherAgenciesAdvice } from '../../../spills/other-agencies/other-agencies.view.js';
import { asChosen } from '../form/choices.js';
import type { AddedTo } from './later-answers.service.js';
import { Gallery, PhotoUpload } from './photo-upload.view.js';
import { AddToReport, PleaseCheck } from './receipt-additions.view.js';
import { Duties, WitnessDuties } from './receipt-duties.view.js';
import { Outcome, WhoWasTold } from './receipt-progress.view.js';
import { type Receipt, receiptIn } from './receipts.service.js';

interface Props {
  receipt: Receipt;
  addedTo?: AddedTo;
  /** Which of the page's forms a refusal is for. */
  form: 'add' | 'mine' | 'photos';
}

export function ReceiptPage({ receipt, addedTo, form }: Props) {
  const state = useFormState();
  const stateOf = (name: Props['form']) => (name === form ? state : { values: {}, errors: [] });
  const { spill, report, town, head, now } = receipt;
  const language = useLanguage();
  const say = useSay();
  const { timeZone } = town.calendar;
  const material = spill.material && asChosen(spill.material, language);
  const asOf = spellMoment(now, timeZone, language);
  return (
    <Page
      title={`${say('Receipt', 'Recibo')} ${spill.reference}`}
      town={town.name}
      scripts={['live', 'uploads', 'receipt', 'queries']}
    >
      <div class={spill.practice ? 'panel' : 'panel good'}>
        <h1 tabIndex={-1}>
          {spill.practice
            ? say(
                'Practice report: no department was told',
                'Reporte de práctica: no se avisó a ningún departamento',
              )
            : say('We have your report', 'Tenemos su reporte')}
        </h1>
        <p class="lead">
          {say('Your reference is', 'Su referencia es')}{' '}
          <strong class="whole">{spill.reference}</strong>
        </p>
        <p>
          {say(
            "Keep this page's link. It is private, and it is your way back here.",
            'Guarde el enlace de esta página. Es privado, y con él puede volver aquí.',
          )}
        </p>
      </div>
      <Call911 />
      <div id="queries" data-live>
        <PleaseCheck {...receipt} />
      </div>
      <p class="screen-only">
        <a href="#add">
          {say(
            'Add an injury, a phone number or an amount',
            'Agregar un herido, un teléfono o una cantidad',
          )}
        </a>
      </p>
      <div id="outcome" data-live aria-live="polite">
        <Outcome {...receipt} />
      </div>
      <WhoWasTold {...receipt} />

      <h2 id="duties">{say('What you must do', 'Qué debe hacer')}</h2>
      <ErrorSummary
        title={say('This was not added', 'Esto no se agregó')}
        state={stateOf('mine')}
      />
      <div id="obligations" data-live>
        {report.role === 'responsible' ? <Duties {...receipt} /> : <WitnessDuties {...receipt} />}
        <SubstancePanel guide={spill.guide} />
        <OtherAgenciesAdvice town={town} spill={spill} />
      </div>

      <h2>{say('What you told us', 'Lo que nos dijo')}</h2>
      <div id="told" data-live>
        <Facts
          rows={[
            ...contentRows(
              buildAlertContent({ ...spill, material, guide: null }, report),
              timeZone,
              language,
            ),
            [
              say('First knew', 'Se enteró'),
              report.knownAt && spellMomentOrDay(report.knownAt, timeZone, language),
            ],
          ]}
        />
      </div>
      <div id="gallery" data-live>
        <Gallery {...receipt} />
      </div>
      <PhotoUpload action={receiptIn(language, report)} state={stateOf('photos')} />
      <AddToReport receipt={receipt} state={stateOf('add')} addedTo={addedTo} />
      <p class="hint fine">
        {say(
          `Record of ${head.length} entries as of ${asOf}. Its fingerprint, which would show a later change to any of them:`,
          `Al ${asOf}, el expediente tiene ${head.length} entradas. Su huella, que revelaría un cambio posterior en cualquiera de ellas:`,
        )}{' '}
        <code>{head.hash}</code>
      </p>
    </Page>
  );
}
