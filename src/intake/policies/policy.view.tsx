import type { ComponentChildren } from 'preact';
import { spellPhone } from '../../platform/text/phone-number.js';
import { spellList } from '../../platform/text/plain-text.js';
import { Page } from '../../platform/web/page.js';
import { Translated, useLanguage, useSay } from '../../platform/web/translation.js';
import type { Town } from '../../town/rulebook/town.js';

/** A town in whose name the pages are published. */
export interface Publisher {
  town: Town;
  hotline: string | null;
  recordsCalls: boolean;
}

export interface PolicyProps {
  publishers: Publisher[];
}

export function useTownNames({ publishers }: PolicyProps): string {
  const names = publishers.map(({ town }) => town.name);
  return spellList(names, useLanguage());
}

export function Policy(props: PolicyProps & { title: string; children: ComponentChildren }) {
  const { title, publishers, children } = props;
  const say = useSay();
  const only = publishers.length === 1 ? publishers[0]?.town : undefined;
  return (
    <Page title={title} town={only?.name}>
      <h1>{title}</h1>
      {children}
      <h2>{say('Whom to ask', 'A quién preguntar')}</h2>
      {publishers.map((publisher) => (
        <Office {...publisher} />
      ))}
      <PolicyLinks town={only?.id} />
    </Page>
  );
}

function Office({ town, hotline }: Publisher) {
  const say = useSay();
  const { name = '', es } = town.agencies[town.enforcer] ?? {};
  return (
    <p>
      <strong>
        {town.name}, <Translated en={name} es={es?.name} />
      </strong>
      {[town.office, hotline && `${say('Spill line', 'Línea de derrames')}: ${spellPhone(hotline)}`]
        .filter(Boolean)
        .map((line) => (
          <>
            <br />
            {line}
          </>
        ))}
    </p>
  );
}

export function PolicyLinks({ town }: { town?: string }) {
  const say = useSay();
  const query = new URLSearchParams({ ...(town && { town }), lang: useLanguage() }).toString();
  return (
    <p>
      <a href={`/privacy?${query}`}>{say('Privacy policy', 'Política de privacidad')}</a>
      {' · '}
      <a href={`/terms?${query}`}>{say('Text message terms', 'Términos de los mensajes')}</a>
    </p>
  );
}
