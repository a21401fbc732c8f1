import type { Message } from '../../outbox/delivery.entity.js';
import { nearbyInBrief } from '../../places/nearby.js';
import { spellPhone } from '../../text/phone-number.js';
import { capitalized, clip } from '../../text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../text/texting.js';
import { codeOf } from '../alert.entity.js';
import {
  amountOf,
  dangersOf,
  KIND_OF_SPILL,
  materialOf,
  type Notice,
  placeOf,
  whatAndWhere,
} from '../notice.js';
import type { MessageContext } from './message.js';

const ROOM_FOR_PLACE_AND_MATERIAL = 70;

/** Leaves room for the count that goes before it. */
export const GIST_LENGTH = TEXT_LENGTH - 40;

export function alertText({ alert, town, acknowledgeUrl }: MessageContext): Message {
  const { notice } = alert;
  const code = codeOf(notice.reference);
  const opening = `${alert.urgent ? 'URGENT ' : ''}${town.name} ${KIND_OF_SPILL[notice.classification]}:`;
  const words = notice.material && notice.description;
  const frame = { opening, notice, words };
  return {
    body: fitText(
      { ...frame, closing: `Reply ACK ${code} or open ${acknowledgeUrl}` },
      TEXT_LENGTH,
    ),
    gist: fitText({ ...frame, closing: `Reply ACK ${code} to answer for all.` }, GIST_LENGTH),
  };
}

interface Frame {
  opening: string;
  notice: Notice;
  /** The reporter's own, added if there is room. */
  words: string | null;
  closing: string;
}

/** Whatever else is cut, a text keeps the place, the material and the way to answer. */
export function fitText({ notice, words, closing, ...frame }: Frame, length: number): string {
  const opening = forTexting(frame.opening);
  const material = forTexting(materialOf(notice));
  const place = forTexting(placeOf(notice));
  const amount = amountOf(notice);
  const details = [
    ...dangersOf(notice),
    notice.callback && `Call back ${clip(spellPhone(notice.callback), 30)}`,
    amount && capitalized(clip(amount, 30)),
  ].flatMap((detail) => (detail ? `${forTexting(detail)}.` : []));

  let room = length - `${opening}  at . ${closing}`.length;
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
  // What the map says never shortens the place or the material.
  for (const sentence of nearbyInBrief(notice.nearby).map((it) => `${forTexting(it)}.`)) {
    if (sentence.length >= room) continue;
    kept.push(sentence);
    room -= sentence.length + 1;
  }
  if (words && room > 30) kept.push(clip(forTexting(words), room - 1));
  return [opening, `${whatAndWhere(what, where)}.`, ...kept, closing].join(' ');
}
