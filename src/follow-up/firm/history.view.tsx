import { isRecordDuty } from '../../cases/duties/duty.entity.js';
import { spellDate, spellMomentOrDay } from '../../platform/calendar/spell.js';
import { List, Tag } from '../../platform/web/display.js';
import { Translated, useLanguage, useSay } from '../../platform/web/translation.js';
import type { SpillRow } from './firm-spills.service.js';
import type { PermitRow, ServedRow } from './other-cases.service.js';
import type { Beneath } from './tasks.view.js';

/** What the firm has sent about one spill, and its record. */
export function SpillCard({ row, beneath }: { row: SpillRow; beneath: Beneath }) {
  const [say, language] = [useSay(), useLanguage()];
  const { spill, site, town, own, confirmations, calls, record, attestedOn, opens } = row;
  const when = (at: Date) => spellMomentOrDay(at, town.calendar.timeZone, language);
  const under = `spills/${spill.reference}`;
  const paper = (path: string, words: string) =>
    opens && <a href={beneath(`${under}/${path}`)}>{words}</a>;
  const keep = row.duties.find(isRecordDuty);
  const sent = [
    own && `${say('Your notice', 'Su aviso')}: ${when(own.receivedAt)}`,
    ...confirmations.map(({ id, receivedAt }) => (
      <>
        {say('Confirmation received', 'Confirmación recibida')}: {when(receivedAt)}{' '}
        {paper(`confirmations/${id}`, say('Receipt (PDF)', 'Recibo (PDF)'))}
      </>
    )),
    ...calls.map(({ agency, calledAt }) => {
      const { name = agency, es = name } = town.otherAgencies[agency] ?? {};
      return `${say(`Call to ${name}`, `Llamada a ${es}`)}: ${when(calledAt)}`;
    }),
    record && (
      <>
        {say('Record signed', 'Registro firmado')}: {when(record.completedAt)}{' '}
        {paper('record.pdf', say('Print the record (PDF)', 'Imprimir el registro (PDF)'))}
      </>
    ),
    attestedOn &&
      `${say('Last attested', 'Última declaración')}: ${spellDate(attestedOn, language)}`,
  ].filter(Boolean);
  const heading = `${say('Spill', 'Derrame')} ${spill.reference}`;
  return (
    <div class="card">
      <h3>{opens ? <a href={beneath(under)}>{heading}</a> : heading}</h3>
      <p class="hint">
        {site.name}, {town.name}. {say('Reported', 'Reportado')}: {when(spill.receivedAt)}
      </p>
      {own?.material && <p>{own.material}</p>}
      {sent.length > 0 ? (
        <List items={sent} />
      ) : (
        <p>
          {row.isTheirs
            ? say(
                'Nothing has been sent from this page.',
                'No se ha enviado nada desde esta página.',
              )
            : say(
                'It happened at your site, but the town has not named you as responsible.',
                'Ocurrió en su sitio, pero el municipio no le ha designado como responsable.',
              )}
        </p>
      )}
      {keep && (
        <p class="hint">
          {say('Keep the record on site until', 'Conserve el registro en el sitio hasta el')}{' '}
          {spellDate(keep.dueDate, language)}.
        </p>
      )}
    </div>
  );
}

export function Permits({ rows, beneath }: { rows: PermitRow[]; beneath: Beneath }) {
  const say = useSay();
  if (rows.length === 0) return null;
  return (
    <>
      <h2>{say('Your permits', 'Sus permisos (en inglés)')}</h2>
      <ul class="rows">
        {rows.map(({ permit: { reference, project, address }, town }) => (
          <li>
            <a href={beneath(`permits/${reference}`)}>{project}</a>
            <p>{`${address}, ${town.name}. ${reference}`}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Served({ rows, now, beneath }: { rows: ServedRow[]; now: Date; beneath: Beneath }) {
  const [say, language] = [useSay(), useLanguage()];
  if (rows.length === 0) return null;
  return (
    <>
      <h2>
        {say('Notices and orders sent to you', 'Avisos y órdenes que se le enviaron (en inglés)')}
      </h2>
      <ul class="rows">
        {rows.map(({ id, name, reference, town, sentOn, isInForce, duties }) => (
          <li>
            <a href={beneath(`papers/${id}`)}>
              <Translated en={name} /> (PDF)
            </a>
            {!isInForce && <Tag tone="quiet">{say('Withdrawn', 'Retirado')}</Tag>}
            <p>{`${town.name} ${reference}. ${say('Sent on', 'Enviado el')} ${spellDate(sentOn, language)}.`}</p>
            {duties
              .filter(({ rule, dueAt }) => rule.kind === 'right' && dueAt > now)
              .map(({ rule, dueDate }) => (
                <p>
                  <Translated en={rule.title} es={rule.es?.title} />: {say('until', 'hasta el')}{' '}
                  {spellDate(dueDate, language)}.
                </p>
              ))}
          </li>
        ))}
      </ul>
    </>
  );
}
