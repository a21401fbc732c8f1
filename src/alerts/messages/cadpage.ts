import type { Message } from '../../platform/outbox/delivery.entity.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { capitalized, clip, oneLine } from '../../platform/text/plain-text.js';
import { nearbyInBrief } from '../../town/drains/wording.js';
import { presentPlace } from '../../town/places/descriptions/same-place.js';
import {
  describeDangers,
  isBurning,
  spellAmount,
  spellCoordinates,
  spellKind,
  spellMaterial,
  spellPlace,
} from '../content/alert-content.js';
import { placementInBrief } from '../content/placement-wording.js';
import { sentences } from './call.js';
import { type MessageContext, spellStatus } from './context.js';
import { substanceForPager } from './substance.js';

const FIELD_NAME = /\b(CALL|PLACE|ADDR|CITY|ID|PRI|DATE|TIME|MAP|UNIT|GPS|INFO)\s*:/gi;

/** E-mail of `NAME: value` lines, as Active911 and other paging apps read it. */
export function cadpageEmail(context: MessageContext): Message {
  const { kind, town, incident, news, acknowledgeUrl } = context;
  const { content, standDown, caseId } = incident;
  const amount = spellAmount(content);
  const spill = capitalized(spellKind(town, content));
  const prefix = {
    alert: '',
    update: 'UPDATE - ',
    'stand-down': standDown?.stillActive.length
      ? 'DUPLICATE, SPILL STILL ACTIVE - '
      : 'STAND DOWN - ',
    drill: '',
  }[kind];
  const harm = standDown ? [] : [isBurning(content) && 'FIRE', content.injuries && 'INJURY'];
  const named = (content.material ?? content.description) && clip(spellMaterial(content), 60);
  const what = [named, ...harm].flatMap((it) => (it ? ` - ${it}` : [])).join('');
  const call = asValue(kind === 'drill' ? 'DRILL - no spill' : prefix + spill + what);
  const info = sentences([
    kind !== 'drill' && spellStatus(context),
    news.length > 0 && `New - ${clip(news.toReversed().join(' / '), 400)}`,
    amount && clip(amount, 80),
    ...describeDangers(content),
    ...substanceForPager(content.guide),
    ...placementInBrief(content),
    ...(standDown ? [] : nearbyInBrief(content)),
    content.callback && `Call back ${clip(spellPhone(content.callback), 40)}`,
    content.description && clip(content.description, 600),
  ]);
  return asCadpage({
    CALL: call,
    PLACE: content.facility && clip(content.facility, 100),
    // An app maps this, so places that were given earlier are left to the description.
    ADDR: clip(presentPlace(spellPlace(content)), 200),
    CITY: town.name,
    ID: caseId,
    GPS: spellCoordinates(content)?.replace(' ', ''),
    INFO: context.isHeld ? info : `${info} ${acknowledgeUrl}`,
  });
}

export function asCadpage(
  fields: { CALL: string } & Record<string, string | null | undefined>,
): Message {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}: ${asValue(value)}` : [],
  );
  return { subject: asValue(fields.CALL), body: lines.join('\n') };
}

/** A reporter's words must not start a line or a field of their own. */
const asValue = (text: string) => oneLine(text).replace(FIELD_NAME, '$1 -');
