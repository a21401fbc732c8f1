import { isDateOnly } from '../../platform/calendar/spell.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { spellKind, spellPlace } from '../content/alert-content.js';
import { contentRows } from '../content/content-rows.js';
import type { Bulletin } from './bulletin.js';
import {
  agencyName,
  CANNOT_ANSWER,
  type MessageContext,
  spellStandDown,
  spellStatus,
} from './context.js';
import { siteRows } from '../content/site-wording.js';

export function webhookJson(context: MessageContext): string {
  const { kind, town, incident, alert, urgent, again, acknowledgeUrl } = context;
  const { content, standDown, caseId, revision } = incident;
  const news = [...(standDown ? [spellStandDown(caseId, standDown)] : []), ...context.news];
  return JSON.stringify({
    type: kind === 'drill' ? kind : `spill.${kind}`,
    town: town.id,
    agency: alert.agency,
    urgent,
    again,
    revision,
    status: standDown ? 'stood-down' : 'active',
    stillActive: standDown?.stillActive,
    drill: kind === 'drill' || undefined,
    news: news.join('\n') || (kind === 'update' ? '' : undefined),
    ...content,
    location: spellPlace(content),
    dateOnly: (['occurredAt', 'receivedAt'] as const).filter((field) => {
      const at = content[field];
      return at !== null && isDateOnly(new Date(at), town.calendar.timeZone);
    }),
    acknowledgeUrl,
    held: context.isHeld || undefined,
    notice: context.isHeld ? CANNOT_ANSWER : undefined,
  });
}

export function buildBulletin(context: MessageContext): Bulletin {
  const { kind, town, incident, alert, urgent, asks, news, acknowledgeUrl } = context;
  const { content, standDown } = incident;
  const spill = `${spellKind(town, content)} ${content.reference}`;
  const [active] = standDown?.stillActive ?? [];
  const title = {
    alert: `${urgent && asks ? 'URGENT: ' : ''}${capitalized(spill)}`,
    update: `Update: ${spill}`,
    'stand-down': active
      ? `Still active as ${active}: duplicate report ${content.reference} withdrawn`
      : `STAND DOWN: ${spill}`,
    drill: `DRILL ${content.reference}`,
  }[kind];
  const drill = kind === 'drill';
  const label = asks ? 'Acknowledge for your department' : 'See everything so far';
  return {
    kind: drill ? 'alert' : kind,
    drill,
    urgent,
    title: `${title}, for the ${town.name} ${agencyName(context)}`,
    townName: town.name,
    rows: drill
      ? [['What', content.material]]
      : [
          ['Status', spellStatus(context)],
          ['New', news.join('\n')],
          ...contentRows(content, town.calendar.timeZone),
          ...siteRows(content),
        ],
    alert: { agency: alert.agency, content },
    action: context.isHeld ? undefined : { label, url: acknowledgeUrl },
  };
}
