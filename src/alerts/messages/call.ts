import { spellPhone } from '../../platform/text/phone-number.js';
import { withFullStop } from '../../platform/text/plain-text.js';
import { digitByDigit, forSpeaking } from '../../platform/text/speech.js';
import { nearbyInBrief } from '../../town/drains/wording.js';
import {
  type AlertContent,
  describeDangers,
  furtherWords,
  KIND_OF_SPILL,
  spellAmount,
  spellKind,
  spellMaterial,
  spellPlace,
} from '../content/alert-content.js';
import { placementInBrief } from '../content/placement-wording.js';
import { type MessageContext, spellStandDown } from './context.js';
import { speakSubstance } from './substance.js';
import { siteInBrief } from '../content/site-wording.js';

export const sentences = (parts: (string | null | false | undefined)[]) =>
  parts.flatMap((part) => (part ? withFullStop(part) : [])).join(' ');

/** A few words by which to know a spill. */
export function speakHeadline(content: AlertContent): string {
  const said = [content.material, spellAmount(content)].flatMap((it) =>
    it ? `, ${forSpeaking(it, 35)}` : [],
  );
  const what = said.length > 0 ? `${said.join('')},` : '';
  return `${KIND_OF_SPILL[content.classification]}${what} at ${forSpeaking(spellPlace(content), 60)}`;
}

/** One spill as it is now. `share` is the part of the call that it may take, from 0 to 1. */
export function speakSpill({ kind, town, incident, news }: MessageContext, share = 1): string {
  const { content, standDown, caseId } = incident;
  const fit = (words: string, length: number) => forSpeaking(words, Math.round(length * share));
  const place = fit(spellPlace(content), 220);
  const latest = news.length > 0 && `New: ${fit(news.toReversed().join('. '), 240)}`;
  if (standDown) {
    const order = forSpeaking(spellStandDown(caseId, standDown, 300 * share), 400);
    const opening = standDown.stillActive.length === 0 && 'Stand down';
    return sentences([opening, `About the ${town.name} spill at ${place}`, order, latest]);
  }

  const amount = spellAmount(content);
  const callback = digitByDigit(spellPhone(content.callback ?? '').slice(0, 20));
  const nearby = nearbyInBrief(content).map((it) => it.replace(/(\d) ft /, '$1 feet '));
  const said = furtherWords(content);
  return sentences([
    kind === 'update' && `An update on a ${town.name} spill that is still active`,
    `Reported ${spellKind(town, content)}: ${fit(spellMaterial(content), 180)}`,
    amount && `Amount: ${fit(amount, 80)}`,
    `Place: ${place}`,
    ...placementInBrief(content).map((it) => fit(it.replace(/(\d) ft /, '$1 feet '), 120)),
    ...describeDangers(content),
    ...speakSubstance(content, share === 1),
    latest,
    ...(share < 1 ? [] : nearby.map((it) => fit(it, 120))),
    ...(share < 1 ? [] : siteInBrief(content).map((it) => fit(it, 80))),
    !latest && said && `They said: ${fit(said, 200)}`,
    callback && `Call back on ${callback}`,
  ]);
}
