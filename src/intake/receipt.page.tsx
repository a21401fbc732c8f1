import { Departments } from '../alerts/departments.view.js';
import { noticeRows } from '../alerts/notice-rows.js';
import { Photos } from '../attachments/photos.view.js';
import { spellMoment } from '../calendar/spell.js';
import type { Classification } from '../materials/classification.js';
import { noticeOf } from '../spills/notice-of.js';
import { listOf } from '../text/plain-text.js';
import { Facts } from '../web/display.js';
import { Call911, Page } from '../web/page.js';
import type { FieldError } from '../web/refusal.js';
import { Translated, useLanguage, useSay } from '../web/say.js';
import { asChosen } from './choices.js';
import { PhotoUpload } from './photo-upload.view.js';
import { canBeTold } from './read-report.js';
import { Duties, NoDuties } from './receipt-duties.view.js';
import { type Receipt, receiptIn } from './receipts.js';

const HANDLED_AS: Record<Classification, [en: string, es: string]> = {
  oil: ['oil, which is urgent', 'aceite o combustible, lo cual es urgente'],
  hazardous: ['a hazardous material, which is urgent', 'un material peligroso, lo cual es urgente'],
  sewage: ['sewage', 'aguas negras'],
  unknown: [
    'an unidentified material, which is urgent until someone identifies it',
    'un material sin identificar, que es urgente hasta que alguien lo identifique',
  ],
  nonhazardous: ['not hazardous', 'algo no peligroso'],
};

export function ReceiptPage({ receipt, refused }: { receipt: Receipt; refused: FieldError[] }) {
  const { spill, report, town, attachments, head, now } = receipt;
  const language = useLanguage();
  const say = useSay();
  const { timeZone } = town.calendar;
  const material = spill.material && asChosen(spill.material, language);
  const asOf = spellMoment(now, timeZone, language);
  return (
    <Page
      title={`${say('Receipt', 'Recibo')} ${spill.reference}`}
      town={town.name}
      scripts={['live', 'uploads']}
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
      <div id="outcome" data-live aria-live="polite">
        <Outcome {...receipt} />
      </div>
      <WhoWasTold {...receipt} />

      <h2 id="duties">{say('What you must do', 'Qué debe hacer')}</h2>
      {report.role === 'responsible' ? <Duties {...receipt} /> : <NoDuties {...receipt} />}

      <h2>{say('What you told us', 'Lo que nos dijo')}</h2>
      <Facts rows={noticeRows(noticeOf({ ...spill, material }, report), timeZone, language)} />
      <div id="gallery" data-live>
        <Photos attachments={attachments} />
      </div>
      <PhotoUpload action={receiptIn(language, report)} refused={refused} />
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

function Outcome({ spill: { closedAt, outcome }, report, town }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  if (closedAt) {
    const when = spellMoment(closedAt, town.calendar.timeZone, language);
    return (
      <div class="card">
        <h2>{say('How it ended', 'Cómo terminó')}</h2>
        {outcome && (
          <p class="message">
            <Translated en={outcome} />
          </p>
        )}
        <p>
          {say(`The town closed this case on ${when}.`, `El municipio cerró este caso el ${when}`)}
        </p>
      </div>
    );
  }
  if (!report.wantsOutcome) return null;
  return (
    <p>
      {canBeTold(report.reporterEmail, report.reporterPhone)
        ? say(
            'We will tell you how it ends, and show it here.',
            'Le avisaremos cómo termina, y lo mostraremos aquí.',
          )
        : say(
            'We have no e-mail address or number that reaches you. Come back here to see how it ends.',
            'No tenemos un correo ni un número para avisarle. Vuelva aquí para ver cómo termina.',
          )}
    </p>
  );
}

function WhoWasTold({ spill, report, town, departments }: Receipt) {
  const language = useLanguage();
  const say = useSay();
  const [en, es] = HANDLED_AS[spill.classification];
  // A plain choice decides in its English words, which a Spanish reader never saw.
  const seen =
    spill.material && asChosen(spill.material, language) !== spill.material
      ? []
      : spill.decidingWords;
  const words = listOf(
    seen.map((word) => `“${word}”`),
    language,
  );
  const stoodDown =
    spill.stoodDownAt && spellMoment(spill.stoodDownAt, town.calendar.timeZone, language);
  return (
    <>
      <h2>{say('Who has been told', 'A quién se ha avisado')}</h2>
      <div id="departments" data-live aria-live="polite">
        <p>
          {say(`We are handling this as ${en}.`, `Lo estamos tratando como ${es}.`)}
          {words &&
            ` ${say('The words that decided it', 'Las palabras que lo decidieron')}: ${words}.`}
        </p>
        {stoodDown && (
          <p class="panel">
            {say(
              `Dispatch stood this alert down on ${stoodDown}, so nobody else is being called. If there is still danger, call 911.`,
              `La central retiró esta alerta el ${stoodDown}, así que no se está llamando a nadie más. Si todavía hay peligro, llame al 911.`,
            )}
          </p>
        )}
        <Departments town={town} departments={departments} stoodDown={stoodDown !== null} />
      </div>
      <p class="hint">
        {say(
          'Spillway has not told any state or federal agency.',
          'Spillway no ha avisado a ninguna agencia estatal ni federal.',
        )}{' '}
        <a class="screen-only" href={receiptIn(language, report)}>
          {say('Check again', 'Volver a consultar')}
        </a>
      </p>
    </>
  );
}
