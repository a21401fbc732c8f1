import type { Spot } from '../../../town/places/geometry.js';

const LINK =
  /\b(?:https?:\/\/|geo:(?=-?\d)|(?:www|maps)\.(?=\w+\.\w)|(?:goo\.gl|w3w\.co|(?:google|waze|bing)\.com|(?:osm|openstreetmap)\.org)\/)\S+/gi;
const MAP =
  /^geo:|^(?:https?:\/\/)?(?:[\w-]+\.)*(?:maps\.apple(?:\.com)?|maps\.google\.[a-z.]+|(?:google\.[a-z.]+|bing\.com)\/maps|waze\.com|(?:osm|openstreetmap)\.org)(?:[/?#]|$)/i;

const DEGREES = String.raw`(-?\d{1,3}\.\d+)`;
const PAIR = String.raw`${DEGREES}\s*,\s*${DEGREES}`;

/** The pin comes before the middle of the map, and where a route starts is never the place. */
const IN_A_LINK = [
  `!3d${DEGREES}!4d${DEGREES}`,
  `[?&]mlat=${DEGREES}&mlon=${DEGREES}`,
  `[?&]sp=point\\.${DEGREES}_${DEGREES}`,
  `[?&](?:q|query|coordinate|daddr|destination|to|where1)=(?:loc:\\s*|ll\\.)?${PAIR}`,
  `/(?:place|search|dir/[^/]*)/${PAIR}`,
  `[?&](?:ll|latlng|center)=${PAIR}`,
  `^geo:${PAIR}`,
  `^(?!.*/dir/).*/@${PAIR}`,
  `[?&]cp=${DEGREES}~${DEGREES}`,
  `[#&]map=[\\d.]+/${DEGREES}/${DEGREES}`,
].map((pattern) => new RegExp(pattern, 'i'));

/** A longitude with no sign and no letter has most likely lost its minus, and is left as words. */
const SIGNED =
  /(?<![\d.-])(-?\d{1,2}\.\d{3,})°?[\s,;]+(?:(?:longitude|longitud|long?|lng)[\s:=]*)?(-\d{1,3}\.\d{3,})°?/gi;
const ANGLE = String.raw`(\d{1,3}\.\d{3,}|\d{1,3}(?=\s?[°º]\s?\d))\s?[°º]?\s?(?:([0-5]?\d(?:\.\d+)?)['′’]\s?(?:([0-5]?\d(?:\.\d+)?)(?:["″”]|'')\s?)?)?`;
const LETTERED = new RegExp(String.raw`(?<![\d.-])${ANGLE}([NS])[\s,;]*${ANGLE}([EWO])\b`, 'gi');

/** The position that a text gives, by a map link or as coordinates. No link is ever fetched. */
export function positionIn(text: string): Spot | null {
  const inLinks = (text.match(LINK) ?? []).filter((link) => MAP.test(link)).map(positionInLink);
  return inLinks.find((it) => it !== null) ?? coordinatesIn(text.replace(LINK, '\n'));
}

/** A phone shares its location as a vCard (RFC 6350) with a map link or a GEO line. */
export function positionInCard(card: string): Spot | null {
  if (!/^\s*BEGIN:VCARD/i.test(card)) return null;
  const unfolded = card.replace(/\r?\n[ \t]/g, '').replace(/\\([,;:])/g, '$1');
  const lines = unfolded.match(/^(?:\w+\.)?(?:URL|GEO)[;:].*/gim) ?? [];
  return positionIn(lines.map((line) => line.slice(line.indexOf(':') + 1)).join('\n'));
}

/** The classifier passes over a link that is on a line of its own. */
export function linksApart(text: string): string {
  return text.replace(/\s?(https?:\/\/\S+)\s?/g, '\n$1\n').trim();
}

/** The words that are left to name a place, a material or an amount. */
export function withoutLinksOrCoordinates(text: string): string {
  const rest = text.replace(LINK, '\n');
  return (coordinatesIn(rest) ? rest.replace(SIGNED, '\n').replace(LETTERED, '\n') : rest).trim();
}

function positionInLink(link: string): Spot | null {
  // Not decodeURIComponent, which throws on a link that was cut short.
  const plain = link
    .replace(/%(2[0-9a-f]|3[ad]|40|7e)/gi, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    )
    .replaceAll('+', ' ');
  const found = IN_A_LINK.map((pattern) => {
    const [, latitude, longitude] = pattern.exec(plain) ?? [];
    return onEarth(Number(latitude), Number(longitude));
  });
  return found.find((it) => it !== null) ?? null;
}

function coordinatesIn(text: string): Spot | null {
  const [signed] = text.matchAll(SIGNED);
  if (signed) return onEarth(Number(signed[1]), Number(signed[2]));
  const [lettered] = text.matchAll(LETTERED);
  return lettered ? onEarth(angle(lettered.slice(1, 5)), angle(lettered.slice(5))) : null;
}

function angle([degrees, minutes = '0', seconds = '0', side = '']: (string | undefined)[]): number {
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return Number(size.toFixed(6)) * (/[NE]/i.test(side) ? 1 : -1);
}

/** A phone with no fix gives 0, 0. */
function onEarth(latitude: number, longitude: number): Spot | null {
  const isReal = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
  return isReal && (latitude !== 0 || longitude !== 0) ? { latitude, longitude } : null;
}
