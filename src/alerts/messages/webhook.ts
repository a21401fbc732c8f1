import { capitalized } from '../../text/plain-text.js';
import { noticeRows } from '../notice-rows.js';
import { KIND_OF_SPILL, placeOf } from '../notice.js';
import type { Bulletin, WebhookMessage } from './bulletin.js';
import { agencyName, type MessageContext } from './message.js';

const KINDS = {
  'spill.alert': 'alert',
  'spill.update': 'update',
  'spill.stand-down': 'stand-down',
  drill: 'alert',
} as const;
type Type = keyof typeof KINDS;

interface More {
  again?: boolean;
  news?: string;
  drill?: boolean;
}

export function alertWebhook(context: MessageContext): WebhookMessage {
  return webhookOf('spill.alert', context, { again: context.again });
}

export function webhookOf(type: Type, context: MessageContext, more: More): WebhookMessage {
  const { alert, town, acknowledgeUrl } = context;
  const { agency, urgent, notice } = alert;
  const payload = { type, town: town.id, agency, urgent, ...more, ...notice };
  return {
    body: JSON.stringify({ ...payload, location: placeOf(notice), acknowledgeUrl }),
    bulletin: () => bulletinOf(type, context, more),
  };
}

function bulletinOf(type: Type, context: MessageContext, more: More): Bulletin {
  const { alert, town, acknowledgeUrl } = context;
  const { agency, urgent, notice } = alert;
  const { drill = false, again, news = null } = more;
  const spill = `${KIND_OF_SPILL[notice.classification]} ${notice.reference}`;
  const title = {
    'spill.alert': `${urgent ? 'URGENT: ' : ''}${capitalized(spill)}`,
    'spill.update': `Update: ${spill}`,
    'spill.stand-down': `STAND DOWN: ${spill}`,
    drill: `DRILL ${notice.reference}`,
  }[type];
  const facts: Bulletin['rows'] = drill
    ? [['What', notice.material]]
    : noticeRows(notice, town.calendar.timeZone);
  return {
    kind: KINDS[type],
    drill,
    urgent,
    title: `${title}, for the ${town.name} ${agencyName(context)}`,
    townName: town.name,
    rows: [
      ['Again', again ? 'Nobody in your department has answered yet.' : null],
      ['New', news],
      ...facts,
    ],
    alert: { agency, notice, acknowledgeUrl },
  };
}
