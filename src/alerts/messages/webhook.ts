import type { Message } from '../../outbox/delivery.entity.js';
import { placeOf } from '../notice.js';
import type { MessageContext } from './message.js';

export function alertWebhook(context: MessageContext): Message {
  return webhookOf('spill.alert', context, { again: context.again });
}

export function webhookOf(type: string, context: MessageContext, more: object): Message {
  const { alert, town, acknowledgeUrl } = context;
  const { agency, urgent, notice } = alert;
  const payload = { type, town: town.id, agency, urgent, ...more, ...notice };
  return { body: JSON.stringify({ ...payload, location: placeOf(notice), acknowledgeUrl }) };
}
