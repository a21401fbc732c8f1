import type { Message } from '../../outbox/delivery.entity.js';
import { spellPhone } from '../../text/phone-number.js';
import { capitalized, clip } from '../../text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../text/texting.js';
import { amountOf, dangersOf, KIND_OF_SPILL, materialOf, placeOf } from '../notice.js';
import type { MessageContext } from './message.js';

const ROOM_FOR_PLACE_AND_MATERIAL = 70;

/** Whatever else is cut, a text keeps the place, the material and the way to answer. */
export function alertText({ alert, town, acknowledgeUrl }: MessageContext): Message {
  const { notice } = alert;
  const kind = KIND_OF_SPILL[notice.classification];
  const opening = forTexting(`${alert.urgent ? 'URGENT ' : ''}${town.name} ${kind}:`);
  const closing = `Acknowledge: ${acknowledgeUrl}`;
  const material = forTexting(materialOf(notice));
  const place = forTexting(placeOf(notice));
  const amount = amountOf(notice);
  const details = [
    ...dangersOf(notice),
    notice.callback && `Call back ${clip(spellPhone(notice.callback), 30)}`,
    amount && capitalized(clip(amount, 30)),
  ].flatMap((detail) => (detail ? `${forTexting(detail)}.` : []));

  let room = TEXT_LENGTH - `${opening}  at . ${closing}`.length;
  const reserved = Math.min(ROOM_FOR_PLACE_AND_MATERIAL, material.length + place.length);
  const kept: string[] = [];
  for (const detail of details) {
    if (room - detail.length - 1 < reserved) continue;
    kept.push(detail);
    room -= detail.length + 1;
  }

  const what = clip(material, Math.max(Math.floor(room * 0.4), room - place.length));
  const where = clip(place, room - what.length);
  room -= what.length + where.length;
  if (notice.material && notice.description && room > 30) {
    kept.push(clip(forTexting(notice.description), room - 1));
  }
  return { body: [opening, `${what} at ${where}.`, ...kept, closing].join(' ') };
}
