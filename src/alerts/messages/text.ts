import { spellPhone } from '../../platform/text/phone-number.js';
import { capitalized, clip, withFullStop } from '../../platform/text/plain-text.js';
import { forTexting, TEXT_LENGTH } from '../../platform/text/texting.js';
import { nearbyInBrief } from '../../town/drains/wording.js';
import {
  type AlertContent,
  describeDangers,
  furtherWords,
  spellAmount,
  spellKind,
  spellMaterial,
  spellPlace,
  whatAndWhere,
} from '../content/alert-content.js';
import { answerCode } from '../alert.entity.js';
import { placementInBrief } from '../content/placement-wording.js';
import { CANNOT_ANSWER_IN_BRIEF, type MessageContext, spellStandDown } from './context.js';
import { substanceForText } from './substance.js';
import { siteInText } from '../content/site-wording.js';

const ROOM_FOR_PLACE_AND_MATERIAL = 70;
const ROOM_FOR_NEWS = 80;
const ROOM_FOR_WORDS = 40;

/** A text about one spill. `reports` is how many reports of that spill it stands for. */
export function spillText(context: MessageContext, reports = 1, length = TEXT_LENGTH): string {
  const { kind, town, incident, urgent, asks, acknowledgeUrl } = context;
  const { content, standDown, caseId } = incident;
  const code = answerCode(caseId);
  const news = clip(forTexting(context.news.toReversed().join(' / ')), ROOM_FOR_NEWS);
  if (standDown) {
    // Folding can lengthen a text, so it is done before the words are cut to fit.
    const [by = null, reason = null] = [standDown.by, standDown.reason].map(
      (it) => it && forTexting(it),
    );
    const opening = `${spellStandDown(caseId, { ...standDown, by, reason }, 80)} Reported as:`;
    return fitText({ opening, content, brief: true, words: news, closing: acknowledgeUrl, length });
  }

  const ask = reports > 1 ? 'to answer for all.' : `or open ${acknowledgeUrl}`;
  const answer = asks ? `Reply ACK ${code} ${ask}` : `Still active: ${acknowledgeUrl}`;
  const closing = context.isHeld ? `Spill ${code}. ${CANNOT_ANSWER_IN_BRIEF}` : answer;
  if (kind === 'update') {
    return fitText({
      opening: `UPDATE ${code}: ${news && `${news} //`}`,
      content,
      closing,
      length,
    });
  }
  const opening = [
    reports > 1 && `${reports} reports in one. The worst:`,
    `${urgent && asks ? 'URGENT ' : ''}${town.name} ${spellKind(town, content)}:`,
    news && `NEW: ${clip(news, 60)} //`,
  ];
  const words = furtherWords(content);
  return fitText({ opening: opening.filter(Boolean).join(' '), content, words, closing, length });
}

interface Frame {
  opening: string;
  content: AlertContent;
  /** Only the place and the material. */
  brief?: boolean;
  /** Added if there is room. */
  words?: string | null;
  closing: string;
  length: number;
}

/** Whatever else is cut, a text keeps the place, the material and the way to answer. */
function fitText({ content, brief, words, closing, ...frame }: Frame): string {
  const opening = forTexting(frame.opening);
  const material = forTexting(spellMaterial(content));
  const place = forTexting(spellPlace(content));
  const amount = spellAmount(content);
  const substance = substanceForText(content);
  const details = [
    ...describeDangers(content),
    ...substance.needed,
    content.callback && `Call back ${clip(spellPhone(content.callback), 30)}`,
    amount && capitalized(clip(amount, 30)),
  ].flatMap((detail) => (detail ? `${forTexting(detail)}.` : []));

  let room = frame.length - `${opening}  at . ${closing}`.length;
  const reserved = Math.min(ROOM_FOR_PLACE_AND_MATERIAL, material.length + place.length);
  const kept: string[] = [];
  for (const detail of brief ? [] : details) {
    if (room - detail.length - 1 < reserved) continue;
    kept.push(detail);
    room -= detail.length + 1;
  }

  const what = clip(material, Math.max(Math.floor(room * 0.4), room - place.length));
  const where = clip(place, room - what.length);
  room -= what.length + where.length;
  // What the map says never shortens the place or the material.
  const mapped = brief ? [] : [...placementInBrief(content), ...nearbyInBrief(content)];
  for (const sentence of mapped.map((it) => `${forTexting(it)}.`)) {
    if (sentence.length < room) {
      kept.push(sentence);
      room -= sentence.length + 1;
    } else if (content.placement?.conflict) {
      // The drains of a pin that the words contradict are never named without the warning.
      break;
    }
  }
  for (const sentence of brief ? [] : [...siteInText(content), ...substance.spare]) {
    // The reporter's own words keep some room.
    if (sentence.length + 2 + Math.min(words?.length ?? 0, ROOM_FOR_WORDS) > room) continue;
    kept.push(`${sentence}.`);
    room -= sentence.length + 2;
  }
  if (words && room > 30) kept.push(withFullStop(clip(forTexting(words), room - 2)));
  return [opening, withFullStop(whatAndWhere(what, where)), ...kept, closing].join(' ');
}
