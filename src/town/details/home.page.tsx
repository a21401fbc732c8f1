import { Call911, formPath, Page } from '../../platform/web/page.js';
import { useLanguage, useSay } from '../../platform/web/translation.js';
import type { Town } from '../rulebook/town.js';
import type { AdvisoriesSought } from './advisories-sought.js';

interface Props {
  towns: Town[];
  /** Those in effect. Null while the database is down. */
  advisories: AdvisoriesSought['places'] | null;
}

export function HomePage({ towns, advisories }: Props) {
  const say = useSay();
  const language = useLanguage();
  const title = say('Spills and storm drains', 'Derrames y desagües pluviales');
  return (
    <Page title={title} town={towns.length === 1 ? towns[0]?.name : undefined}>
      <h1>{title}</h1>
      <Call911 />
      <p>
        {say(
          'Is something spilled on the ground, or going into a drain or stream? Telling the town takes a minute, and you need not give your name.',
          '¿Hay algo derramado en el suelo, o entrando en un desagüe o arroyo? Avisar al municipio toma un minuto, y no tiene que dar su nombre.',
        )}
      </p>
      <a class="button wide" href={formPath(language)}>
        {say('Report a spill', 'Reportar un derrame')}
      </a>
      <Advisories {...{ towns, advisories }} />
      <ul class="rows ways">
        <li>
          <a href={`/firm?lang=${language}`}>
            {say("Open your facility's page", 'Abrir la página de su instalación')}
          </a>
          <p>
            {say(
              'See what is due after a spill, confirm in writing, and find your records.',
              'Vea qué debe hacer tras un derrame, confirme por escrito y consulte sus registros.',
            )}
          </p>
        </li>
        {towns.some(({ permits }) => permits) && (
          <li>
            <a href="/permits">
              {say('Find out if you need a permit', 'Averiguar si necesita un permiso (en inglés)')}
            </a>
            <p>
              {say(
                'Building, paving or clearing land may need a stormwater permit.',
                'Construir, pavimentar o despejar un terreno puede requerir un permiso de aguas pluviales.',
              )}
            </p>
          </li>
        )}
        <li>
          <a href={`/advisories?lang=${language}`}>
            {say('See sewage advisories', 'Ver los avisos sobre aguas residuales')}
          </a>
          <p>
            {say(
              'Find out where a sewer has overflowed into the water.',
              'Sepa dónde se ha desbordado una alcantarilla hacia el agua.',
            )}
          </p>
        </li>
        <li>
          <a href="/staff">{say('Staff sign-in', 'Acceso del personal (en inglés)')}</a>
        </li>
      </ul>
    </Page>
  );
}

function Advisories({ towns, advisories }: Props) {
  const [say, language] = [useSay(), useLanguage()];
  // Silence would say that none is in effect.
  if (!advisories) {
    return (
      <p class="panel">
        {say(
          'Sewage advisories cannot be checked just now. You can still report a spill.',
          'Ahora no se pueden consultar los avisos sobre aguas residuales. Aún puede reportar un derrame.',
        )}
      </p>
    );
  }
  const { length } = advisories;
  if (length === 0) return null;
  const inTown = (id: string) =>
    towns.length > 1 && `, ${towns.find((it) => it.id === id)?.name ?? id}`;
  return (
    <section class="card advisories">
      <h2>
        {length === 1
          ? say('A sewage advisory is in effect', 'Hay un aviso sobre aguas residuales vigente')
          : say(
              `${length} sewage advisories are in effect`,
              `Hay ${length} avisos sobre aguas residuales vigentes`,
            )}
      </h2>
      <ul>
        {advisories.map(({ town, place }) => (
          <li>
            <a href={`/advisories?town=${town}&lang=${language}`}>
              {place}
              {inTown(town)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
