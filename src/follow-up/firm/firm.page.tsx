import { PAGE_IS_PRIVATE } from '../../cases/duties/party-messages.js';
import { firmPath } from '../../cases/private-links/firm-link.entity.js';
import { LANGUAGES, sayIn } from '../../platform/text/language.js';
import { Page } from '../../platform/web/page.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Firm } from './firm-links.service.js';
import { Permits, Served, SpillCard } from './history.view.js';
import { type Holdings, listFirmTasks } from './tasks.js';
import { type Beneath, Tasks } from './tasks.view.js';

const SPILLS_ON_A_PAGE = 10;

interface Props {
  firm: Firm;
  holdings: Holdings;
  /** Those that its parties are in. */
  towns: Town[];
  page: number;
  /** It has just ended its other links. */
  hasEnded: boolean;
}

export function FirmPage(props: Props) {
  const [say, language] = [useSay(), useLanguage()];
  const { firm, holdings, towns } = props;
  const { spills, permits, served, now } = holdings;
  const path = firmPath(firm.token);
  const query = language === firm.language ? '' : `?lang=${language}`;
  const beneath: Beneath = (under, anchor) =>
    `${path}/${under}${query}${anchor ? `#${anchor}` : ''}`;
  const [first, ...others] = new Set(firm.parties.map(({ name }) => name));
  const more = others.length > 0 && say(` and ${others.length} more`, ` y ${others.length} más`);
  const title = say('Your sites and spills', 'Sus sitios y derrames');
  const pages = Math.max(1, Math.ceil(spills.length / SPILLS_ON_A_PAGE));
  const page = Math.min(Math.floor(props.page), pages);
  const toPage = (number: number) => `${path}?lang=${language}&page=${number}#spills`;
  return (
    <Page
      title={title}
      town={towns.length === 1 ? towns[0]?.name : undefined}
      styles={['actions', 'firm']}
    >
      <p class="caption">
        {say('For', 'Para')} {first}
        {more}
      </p>
      <h1>{title}</h1>
      <Tasks tasks={listFirmTasks(holdings)} now={now} beneath={beneath} />

      <h2>{say('Ready for an inspector', 'Listo para el inspector')}</h2>
      <p>
        <a class="button secondary" href={beneath('binder.pdf')}>
          {say('Binder of every record (PDF)', 'Carpeta de todos los registros (PDF, en inglés)')}
        </a>
      </p>
      <ul class="rows">
        {firm.parties.map(({ id, name, kind, address, town }) => (
          <li>
            <strong>{name}</strong>
            <p>{[address, towns.find((it) => it.id === town)?.name].filter(Boolean).join(' · ')}</p>
            {kind && (
              <a href={beneath(`sites/${id}`)}>
                {say('Site details and poster', 'Datos del sitio y cartel')}
              </a>
            )}
            {firm.parties.length > 1 && (
              <a href={beneath(`binders/${id}`)}>
                {say('Its own binder (PDF)', 'Su propia carpeta (PDF)')}
              </a>
            )}
          </li>
        ))}
      </ul>

      <h2 id="spills">
        {say('What you have sent, and your records', 'Lo que ha enviado, y sus registros')}
      </h2>
      {spills.length === 0 && (
        <p>
          {say(
            'The town has tied no spill to you. One that you have just reported stays on its receipt until staff confirm that it is yours.',
            'El municipio no ha vinculado ningún derrame con usted. Si acaba de reportar uno, sigue en su recibo hasta que el personal confirme que es suyo.',
          )}
        </p>
      )}
      {spills.slice((page - 1) * SPILLS_ON_A_PAGE, page * SPILLS_ON_A_PAGE).map((row) => (
        <SpillCard row={row} beneath={beneath} />
      ))}
      {pages > 1 && (
        <p class="buttons">
          {page > 1 && (
            <a href={toPage(page - 1)}>{say('Newer spills', 'Derrames más recientes')}</a>
          )}
          <span>{say(`Page ${page} of ${pages}`, `Página ${page} de ${pages}`)}</span>
          {page < pages && (
            <a href={toPage(page + 1)}>{say('Older spills', 'Derrames anteriores')}</a>
          )}
        </p>
      )}
      <Permits rows={permits} beneath={beneath} />
      <Served rows={served} now={now} beneath={beneath} />
      <LinkSettings {...props} />
    </Page>
  );
}

function LinkSettings({ firm, hasEnded }: Props) {
  const [say, language] = [useSay(), useLanguage()];
  const path = firmPath(firm.token);
  // Its sites may differ, and then none is claimed.
  const chosen = LANGUAGES.find((it) => firm.parties.every((party) => party.language === it));
  return (
    <section id="link" class="screen-only">
      <h2>{say('Your link and reminders', 'Su enlace y sus recordatorios')}</h2>
      <form method="post" action={`${path}/language`}>
        <p>
          {chosen === 'es' &&
            say('Your reminders are in Spanish.', 'Sus recordatorios están en español.')}
          {chosen === 'en' &&
            say('Your reminders are in English.', 'Sus recordatorios están en inglés.')}
          {!chosen &&
            say('Choose the language of your reminders.', 'Elija el idioma de sus recordatorios.')}
        </p>
        <div class="buttons">
          {LANGUAGES.filter((it) => it !== chosen).map((it) => (
            <button class="button secondary" name="language" value={it} lang={it}>
              {sayIn(it)('Get reminders in English', 'Recibir recordatorios en español')}
            </button>
          ))}
        </div>
      </form>
      <p>{PAGE_IS_PRIVATE[language]}</p>
      {hasEnded && (
        <p class="saved" role="status">
          {say(
            'The other links to this page have ended. Your next reminder will have a new one.',
            'Los demás enlaces a esta página quedaron anulados. Su próximo recordatorio traerá uno nuevo.',
          )}
        </p>
      )}
      {firm.isMailed ? (
        <details class="action">
          <summary>
            {say('Someone has a link who should not', 'Alguien tiene un enlace que no debería')}
          </summary>
          <form method="post" action={`${path}/end-others?lang=${language}`}>
            <p>
              {say(
                'This ends every other link to this page, including those in earlier reminders. The one that you are using keeps working.',
                'Esto anula todos los demás enlaces a esta página, incluidos los de recordatorios anteriores. El que está usando sigue funcionando.',
              )}
            </p>
            <button class="button danger">
              {say('End the other links', 'Anular los demás enlaces')}
            </button>
          </form>
        </details>
      ) : (
        <p>
          {say(
            'This link shows one town. To see your sites in every town here, or to end a link that has got out,',
            'Este enlace muestra un solo municipio. Para ver sus sitios en todos los de este servicio, o anular un enlace que se haya filtrado,',
          )}{' '}
          <a href={`/firm?lang=${language}`}>
            {say('ask for a link by e-mail', 'pida un enlace por correo')}
          </a>
          .
        </p>
      )}
    </section>
  );
}
