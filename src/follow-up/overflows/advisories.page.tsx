import { spellMoment } from '../../platform/calendar/spell.js';
import { Tag } from '../../platform/web/display.js';
import { Page } from '../../platform/web/page.js';
import { Translated, useLanguage, useSay } from '../../platform/web/translation.js';
import { type Advisory, listLatest } from '../../spills/overflows/advisory.entity.js';
import type { Town } from '../../town/rulebook/town.js';

interface Props {
  towns: Town[];
  /** The newest first. */
  postings: Advisory[];
  feed: string;
}

export function AdvisoriesPage({ towns, postings, feed }: Props) {
  const say = useSay();
  const latest = listLatest(postings.toReversed()).reverse();
  const [inEffect, over] = [latest.filter((it) => !it.ends), latest.filter((it) => it.ends)];
  const card = (posting: Advisory) => <Posting {...{ posting, towns }} />;
  const title = say('Sewage advisories', 'Avisos sobre aguas residuales');
  return (
    <Page title={title} town={towns.length === 1 ? towns[0]?.name : undefined}>
      <h1>{title}</h1>
      {inEffect.length === 0 && (
        <p class="lead">
          {say('No advisory is posted here now.', 'No hay ningún aviso vigente aquí.')}
        </p>
      )}
      {inEffect.map(card)}
      {over.length > 0 && <h2>{say('Lately ended', 'Finalizados hace poco')}</h2>}
      {over.map(card)}
      <p class="fine">
        <a href={feed}>
          {say('Follow these in a feed reader', 'Seguirlos en un lector de noticias')}
        </a>
      </p>
    </Page>
  );
}

function Posting({ posting, towns }: { posting: Advisory; towns: Town[] }) {
  const [say, language] = [useSay(), useLanguage()];
  const { place, text, spanish, ends, postedAt } = posting;
  const town = towns.find(({ id }) => id === posting.town);
  const when = spellMoment(postedAt, town?.calendar.timeZone ?? 'UTC', language);
  return (
    <section class="card">
      <p>
        <Tag tone={ends ? 'quiet' : 'bad'}>
          {ends ? say('Ended', 'Finalizado') : say('In effect', 'Vigente')}
        </Tag>
      </p>
      <h2>{place}</h2>
      <p class="typed">
        <Translated en={text} es={spanish ?? undefined} />
      </p>
      <p class="hint">
        {town?.name}. {say(`Posted on ${when}`, `Publicado el ${when}`)}
      </p>
    </section>
  );
}
