import type { Message } from '../../platform/outbox/delivery.entity.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { spellKind, spellMaterial, spellPlace, whatAndWhere } from '../content/alert-content.js';
import { contentRows } from '../content/content-rows.js';
import { factLines } from './bulletin.js';
import { agencyName, type MessageContext, spellOrder, spellStatus } from './context.js';
import { siteRows } from '../content/site-wording.js';

export function spillEmail(context: MessageContext): Message {
  const { town, incident, news, acknowledgeUrl, isHeld } = context;
  const asks = context.asks && !isHeld;
  const { content } = incident;
  const title = `${town.name} ${spellKind(town, content)} ${content.reference}`;
  const what = clip(oneLine(spellMaterial(content)), 60);
  const where = clip(oneLine(spellPlace(content)), 80);
  const invitation = asks
    ? 'Acknowledge for your department:'
    : 'Everything so far, and any photos:';
  const lines = [
    ...factLines([
      ['Status', spellStatus(context)],
      ['New', news.join('\n')],
    ]),
    `${title}, for the ${agencyName(context)}.`,
    '',
    ...(isHeld ? [] : [invitation, acknowledgeUrl, '']),
    ...factLines([...contentRows(content, town.calendar.timeZone), ...siteRows(content)]),
    '',
    `Sent under ${town.ordinance}, ${town.alerts[content.classification].cite}.`,
    ...(asks ? ['Your department will be told again until someone acknowledges.'] : []),
  ];
  return {
    subject: `${subjectPrefix(context)}${title}: ${whatAndWhere(what, where)}`,
    body: lines.join('\n'),
  };
}

function subjectPrefix({ kind, incident: { standDown }, urgent, asks }: MessageContext): string {
  if (!standDown) return kind === 'update' ? 'Update: ' : urgent && asks ? 'URGENT: ' : '';
  const [active] = standDown.stillActive;
  const order = spellOrder(standDown, 80);
  return active
    ? `Spill still active as ${active}. One report withdrawn${order}. `
    : `Stood down${order}. `;
}
