import type { Message } from '../../outbox/delivery.entity.js';
import { placeOf } from '../notice.js';
import type { MessageContext } from './message.js';

export function alertWebhook({ alert, town, acknowledgeUrl, again }: MessageContext): Message {
  const { agency, urgent, notice } = alert;
  const payload = { type: 'spill.alert', town: town.id, agency, urgent, again, ...notice };
  return { body: JSON.stringify({ ...payload, location: placeOf(notice), acknowledgeUrl }) };
}
