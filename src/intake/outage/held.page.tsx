import { contentRows } from '../../alerts/content/content-rows.js';
import { Departments } from '../../alerts/views/departments.view.js';
import { Facts } from '../../platform/web/display.js';
import { Call911, Page } from '../../platform/web/page.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import { heldPath, referenceOf } from './held-report.js';
import { HeldStatus } from './held-status.js';

export function HeldPage({ status }: { status: HeldStatus }) {
  const { held, town, departments, isSaved } = status;
  const language = useLanguage();
  const say = useSay();
  const reference = referenceOf(held);
  return (
    <Page title={`${say('Receipt', 'Recibo')} ${reference}`} town={town.name} scripts={['live']}>
      <div class="panel" id="held" data-live aria-live="polite">
        <h1 tabIndex={-1}>
          {isSaved
            ? say('We have your report', 'Tenemos su reporte')
            : say('Your report is not saved yet', 'Su reporte aún no está guardado')}
        </h1>
        <p class="lead">
          {say('Your reference is', 'Su referencia es')} <strong class="whole">{reference}</strong>
        </p>
        <p>
          {say(
            'Part of our system is down. We are sending your report to the departments below, but we cannot tell if anyone has seen it.',
            'Parte de nuestro sistema no funciona. Estamos enviando su reporte a los departamentos de abajo, pero no sabemos si alguien lo ha visto.',
          )}{' '}
          {isSaved
            ? say('You do not need to send it again.', 'No hace falta que lo envíe de nuevo.')
            : say(
                'We could not save it, and are still trying. Call 911 or the town as well.',
                'No pudimos guardarlo y seguimos intentándolo. Llame también al 911 o al municipio.',
              )}
        </p>
      </div>
      <Call911 />
      <p id="photos-waiting" class="panel" role="status" hidden>
        {say(
          'Your photos have not been sent. They will go when the system is back, if this page stays open. Or add them later at this link.',
          'Sus fotos no se han enviado. Saldrán cuando vuelva el sistema, si deja abierta esta página. O agréguelas después en este enlace.',
        )}
      </p>
      <h2>{say('Who has been told', 'A quién se ha avisado')}</h2>
      <div id="departments" data-live aria-live="polite">
        <Departments town={town} departments={departments} />
      </div>
      <h2>{say('What happens next', 'Qué sigue')}</h2>
      <p>
        {say(
          "Keep this page's link. When the system is back, it becomes your full receipt, which shows any deadlines and takes photos and more details. Your report counts from the time that you sent it.",
          'Guarde el enlace de esta página. Cuando vuelva el sistema, será su recibo completo, que muestra los plazos y acepta fotos y más detalles. Su reporte cuenta desde la hora en que lo envió.',
        )}{' '}
        <a class="screen-only" href={`${heldPath(held.token)}?lang=${language}`}>
          {say('Check again', 'Volver a consultar')}
        </a>
      </p>
      {/* What is paged from a receipt may hold other people's words. */}
      {held.door !== 'receipt' && (
        <>
          <h2>{say('What you told us', 'Lo que nos dijo')}</h2>
          <Facts rows={contentRows(asSaid(held), town.calendar.timeZone, language)} />
        </>
      )}
    </Page>
  );
}

/** What the town's map makes of the place is for the departments. */
function asSaid({ said, paging }: HeldStatus['held']) {
  const { latitude = null, longitude = null } = said;
  return {
    ...paging.incident.content,
    latitude,
    longitude,
    placement: null,
    nearby: null,
    drainsTo: null,
  };
}
