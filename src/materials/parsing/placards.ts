// Finds the four digits of a placard among the other numbers of a report.
import { wordSet } from '../../platform/text/language.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { unitAt } from '../quantities/units.js';
import type { Word } from './words.js';

const PREFIXES = wordSet('un na onu');
const PLACARDS = wordSet('placard placards placarded plackard placcard plaquard hazmat rombo');
/** Shops, complaints and catch basins have these too, so the number must be a listed one. */
const SIGNS = wordSet(
  'sign signs diamond panel label marked id cartel letrero placa etiqueta tanker railcar truck',
);
/** "Sign 2014" and "truck 1203" name the thing itself. "The sign says 2014" reads a number off it. */
const MUST_SHOW = wordSet('sign signs truck');
const SHOWS = /^(?:say|said|read|show|has|with|is|was)/;
/** Poles, tanks and railcars have numbers of their own, so one that is not read off them is a guess. */
const NUMBERED = wordSet('id tanker railcar truck');
const READS = /^(?:say|said|read|show|has|with)/;
/** "A 2015 Freightliner" and "un 2014 Honda" are no hydrogen peroxide. */
const YEAR = /^(?:19[5-9]|20[0-4])\d$/;
const VEHICLES =
  wordSet(`model modelo ford chevy chevrolet gmc dodge ram jeep buick cadillac chrysler lincoln
  mercury pontiac toyota honda nissan subaru mazda hyundai kia lexus acura bmw audi mercedes volkswagen vw
  volvo tesla freightliner peterbilt kenworth mack international isuzu hino sedan suv pickup van`);
const HAS_AN_ID = wordSet('basin drain manhole outfall hydrant complaint request case ticket');
/** With one of these before it, a sign is a placard. */
const PLACARD_LOOKS = wordSet('orange diamond hazard warning');
/** What may stand between the placard and its number: "sign on the tanker says". */
const BETWEEN =
  wordSet(`no number numbers num numero code id un says say said saying reads read reading
  like maybe shows showing showed is was are has had with of it that on the a its side back truck tanker tank trailer
  drum railcar dice con el del camion naranja anaranjado rojo`);
const NOT_A_PLACARD_AFTER = wordSet('am pm hours hrs ft feet miles dollars');
const REACH = 8;

const SPOKEN = new Map([
  ...['zero/oh/o/cero', 'one/uno', 'two/dos', 'three/tres', 'four/cuatro', 'five/cinco', 'six/seis']
    .concat('seven/siete', 'eight/ocho', 'nine/nueve', 'ten/diez', 'eleven/once', 'twelve/doce')
    .concat('thirteen/trece', 'fourteen/catorce', 'fifteen/quince', 'sixteen/dieciseis')
    .concat('seventeen/diecisiete', 'eighteen/dieciocho', 'nineteen/diecinueve')
    .flatMap((names, value) => names.split('/').map((name) => [name, String(value)] as const)),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .map((name, at) => [name, `${at + 2}0`] as const),
]);

export interface Placard {
  unNumber: string;
  /** How many words it takes, with what leads up to it. */
  length: number;
  /** It may be some other number. */
  isGuess?: boolean;
}

const toDigits = (key = '') => (/^\d{1,4}$/.test(key) ? key : SPOKEN.get(key));

/** "1005", "10 05", "1,005", "one zero zero five", "ten oh five" or "eighteen twenty four". */
function digitsAt(keys: string[], start: number) {
  let [digits, next] = ['', start];
  const thousands = /^(?:one|two|three) thousand(?: and)? /.exec(
    keys.slice(start, start + 4).join(' '),
  );
  if (thousands) next += thousands[0].split(' ').length - 1;
  while (digits.length < 4) {
    if (digits && keys[next] === ',') next++;
    let part = toDigits(keys[next]);
    if (!part) break;
    const unit = keys[next]?.endsWith('ty') ? (toDigits(keys[next + 1]) ?? '') : '';
    if (/^[1-9]$/.test(unit)) [part, next] = [part.charAt(0) + unit, next + 1];
    [digits, next] = [digits + part, next + 1];
  }
  if (thousands && digits) digits = `${toDigits(keys[start])}${digits.padStart(3, '0')}`;
  // "Placard 1203 30 gallons" ends there, but "1 0 0 5 5" is some longer number.
  const runsOn = next > start + 1 && toDigits(keys[next])?.length === 1 && !unitAt(keys, next + 1);
  return digits.length === 4 && !runsOn ? { digits, next } : undefined;
}

/** An amount, a time or a house number. */
function countsSomething(lexicon: Lexicon, keys: string[], next: number): boolean {
  if (unitAt(keys, next) || NOT_A_PLACARD_AFTER.has(keys[next] ?? '')) return true;
  const after = keys.slice(next, next + 3).map((key) => ({ key }));
  const ending = after.findIndex((word) => lexicon.plays('streetEndings', word));
  const isName = (word: { key: string }) =>
    /^\w/.test(word.key) && !lexicon.plays('functionWords', word) && !lexicon.alarms(word.key);
  return ending > 0 && after.slice(0, ending).every(isName);
}

function numberAfterCue(lexicon: Lexicon, keys: string[], cue: number): Placard | undefined {
  const key = keys[cue] ?? '';
  const isPrefix = PREFIXES.has(key);
  if (!isPrefix && !PLACARDS.has(key) && !SIGNS.has(key)) return undefined;
  let at = cue + 1;
  const leadsOn = () =>
    isPrefix || key === 'id'
      ? /^(?:no|number|numero)$/.test(keys[at] ?? '')
      : BETWEEN.has(keys[at] ?? '');
  while (at - cue < REACH && leadsOn()) at++;
  if (keys[at] === '.') at++;
  // An orange panel can have a hazard number above the substance's: "33 over 1203".
  const [above] =
    /^x?\d{2,3} (?:(?:over|above|and|\/|,) )?(?=\d{4}\b)/.exec(keys.slice(at, at + 3).join(' ')) ??
    [];
  if (above && !isPrefix) at += above.split(' ').length - 1;
  const number = digitsAt(keys, at);
  if (!number || countsSomething(lexicon, keys, number.next)) return undefined;
  const isPlain = !SIGNS.has(key) || PLACARD_LOOKS.has(keys[cue - 1] ?? '');
  const between = keys.slice(cue + 1, at);
  const isShown = !MUST_SHOW.has(key) || between.some((it) => SHOWS.test(it));
  const isLikely =
    isShown && !HAS_AN_ID.has(keys[cue - 1] ?? '') && lexicon.unNumbers[number.digits];
  if (!isPlain && !isLikely) return undefined;
  if (YEAR.test(number.digits) && VEHICLES.has(keys[number.next] ?? '')) return undefined;
  const isGuess = !isPlain && NUMBERED.has(key) && !between.some((it) => READS.test(it));
  return { unNumber: number.digits, length: number.next - cue, isGuess };
}

/** "A 1005 placard" and "1005 on the placard". */
function numberBeforeCue(keys: string[], at: number): Placard | undefined {
  const unNumber = keys[at] ?? '';
  if (!/^\d{4}$/.test(unNumber) || keys[at - 1] === 'at') return undefined;
  const after = keys.slice(at + 1, at + 6).join(' ');
  const [written] =
    /^(?:on (?:the|a|an|its) )?(?:placards?|orange (?:sign|panel))\b/.exec(after) ?? [];
  return written ? { unNumber, length: 1 + written.split(' ').length } : undefined;
}

/** The placards of a text, by the place of their first word. `mayStandAlone` is false of an amount. */
export function findPlacards(lexicon: Lexicon, words: Word[], mayStandAlone: boolean) {
  const keys = words.map(({ key }) => key);
  const placards = new Map<number, Placard>();
  const listedAt = (at: number): Placard | undefined => {
    const { digits = '', next = at } = digitsAt(keys, at) ?? {};
    const isPlacard = lexicon.unNumbers[digits] && !countsSomething(lexicon, keys, next);
    return isPlacard ? { unNumber: digits, length: next - at } : undefined;
  };
  const whole = mayStandAlone ? listedAt(0) : undefined;
  if (whole && keys.length - whole.length <= Number(keys.at(-1) === '.')) placards.set(0, whole);

  let lastEnd = -Infinity;
  for (let at = placards.get(0)?.length ?? 0; at < keys.length; at++) {
    const [, joined] = /^(?:un|na|onu|placard)(\d{4})$/.exec(keys[at] ?? '') ?? [];
    const isSpelled = keys[at] === 'u' && keys[at + 1] === 'n';
    const spelled = isSpelled ? digitsAt(keys, at + 2) : undefined;
    const continues = at === lastEnd + 1 && /^(?:and|y|or|,)$/.test(keys[lastEnd] ?? '');
    const placard =
      (joined ? { unNumber: joined, length: 1 } : undefined) ??
      (spelled && { unNumber: spelled.digits, length: spelled.next - at }) ??
      numberAfterCue(lexicon, keys, at) ??
      numberBeforeCue(keys, at) ??
      (continues ? listedAt(at) : undefined);
    if (!placard) continue;
    placards.set(at, placard);
    // "1005 or 1075" is one placard that was hard to read.
    if (continues && keys[lastEnd] === 'or') {
      for (const either of [...placards.values()].slice(-2)) either.isGuess = true;
    }
    lastEnd = at + placard.length;
    at = lastEnd - 1;
  }
  return placards;
}
