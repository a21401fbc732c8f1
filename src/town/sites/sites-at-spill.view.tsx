import { clip, oneLine } from '../../platform/text/plain-text.js';
import { dialable, spellPhone } from '../../platform/text/phone-number.js';
import { List } from '../../platform/web/display.js';
import { spellRoughFeet } from '../places/distance.js';
import type { Basis, SiteMatch } from './match-sites.js';
import { type SiteContact, staffSitePath } from './site.entity.js';

const REASONS: Record<Basis, string> = {
  staff: 'Staff named it as the facility.',
  poster: "Reported from the site's poster, which anyone can scan.",
  number: "The reporter's number is listed for the site, and they confirmed the place.",
  address: 'The reported address matches.',
  name: 'The report gives its name.',
  position: 'It is near the reported position.',
  caller: "The reporter's number is listed for the site, but they have not confirmed the place.",
};
const MATERIALS_SHOWN = 8;

interface Props {
  matches: SiteMatch[];
  timeZone: string;
  /** Where this reader opens sheets. Staff need give none. */
  sheetsAt?: string;
  /** Each site is one line until it is opened. */
  folded?: boolean;
}

const heading = ({ site, sure }: SiteMatch) => `${sure ? 'At' : 'May be at'} ${site.name}`;

/** For responders and staff only. */
export function SitesAtSpill({ matches, folded, ...props }: Props) {
  return (
    <>
      {matches.map((match, index) =>
        folded || index > 0 ? (
          <details class="site screen-only">
            <summary>{heading(match)}: contacts, shut-offs and materials</summary>
            <SiteDetails match={match} {...props} />
          </details>
        ) : (
          <section class="site screen-only">
            <h2>{heading(match)}</h2>
            <SiteDetails match={match} {...props} />
          </section>
        ),
      )}
    </>
  );
}

/** On a phone the details are two screens down, under the maps. */
export function LinkToSites({ matches: [match], to }: { matches: SiteMatch[]; to: string }) {
  if (!match) return null;
  return (
    <a class="button secondary wide screen-only" href={to}>
      {heading(match)}: contacts and shut-offs
    </a>
  );
}

function SiteDetails(props: Omit<Props, 'matches'> & { match: SiteMatch }) {
  const { site, basis, sure, meters } = props.match;
  const sheetsAt = props.sheetsAt ?? `${staffSitePath(site.id)}/sheets`;
  const feet = spellRoughFeet(meters ?? 0);
  const materials = site.materials.map(({ name, amount, keptAt, sheetId }) => (
    <>
      <strong>{name}</strong>
      {[amount, keptAt].map((it) => it && `, ${it}`)}{' '}
      {sheetId && (
        <a href={`${sheetsAt}/${sheetId}`} aria-label={`Safety data sheet for ${name}`}>
          Safety data sheet
        </a>
      )}
    </>
  ));
  return (
    <>
      <p class="hint">
        {site.address}. {REASONS[basis]}
        {!sure && (meters ?? 0) >= 10 && ` It is about ${feet} feet from the spill's position.`}
      </p>
      {site.contacts.map((contact) => (
        <Contact {...contact} />
      ))}
      <h3>Shut-offs</h3>
      <p class="lines">{site.shutOffs ?? 'None on file.'}</p>
      {materials.length > 0 && (
        <>
          <h3>Stored here, which may not be what spilled</h3>
          <List class="rows" items={materials.slice(0, MATERIALS_SHOWN)} />
        </>
      )}
      {materials.length > MATERIALS_SHOWN && (
        <details>
          <summary>{`${materials.length - MATERIALS_SHOWN} more at ${site.name}`}</summary>
          <List class="rows" items={materials.slice(MATERIALS_SHOWN)} />
        </details>
      )}
      <p class="hint">{spellSource(props.match, props.timeZone)}</p>
    </>
  );
}

function Contact({ name, phone }: SiteContact) {
  const number = dialable(phone);
  return number ? (
    <a class="button secondary" href={`tel:${number}`}>
      Call {name} <span class="whole">{spellPhone(number)}</span>
    </a>
  ) : (
    <p>{name}</p>
  );
}

function spellSource({ site: { checkedAt, id } }: SiteMatch, timeZone: string): string {
  if (!checkedAt) return `From permit ${id}.`;
  const day = new Date(checkedAt).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone });
  return `Last checked ${day}.`;
}

/** The likeliest site in a few lines, so that a printed spill stays one sheet. */
export function SitesInBrief(props: Pick<Props, 'matches' | 'timeZone'> & { class?: string }) {
  const [match, ...others] = props.matches;
  if (!match) return null;
  const { address, contacts, shutOffs, materials } = match.site;
  const fit = (words: string, length: number) => clip(oneLine(words), length);
  const calls = contacts.map(({ name, phone }) => `${fit(name, 30)} ${spellPhone(phone)}`);
  const stored = materials.map(({ name, amount }) => (amount ? `${name} (${amount})` : name));
  return (
    <p class={`site-in-brief ${props.class ?? ''}`}>
      <strong>{fit(heading(match), 60)}</strong>, {fit(address, 50)}.{' '}
      {calls.length > 0 && `Call: ${calls.slice(0, 3).join('; ')}. `}
      <strong>Shut-offs:</strong> {fit(shutOffs ?? 'None on file.', 260)}{' '}
      {stored.length > 0 && <strong>{`Stores ${stored.length}: `}</strong>}
      {stored.length > 0 && `${fit(stored.join('; '), 160)}. `}
      {spellSource(match, props.timeZone)} All details
      {others.length > 0 && `, and ${others.length} more nearby,`} are on the spill's page.
    </p>
  );
}
