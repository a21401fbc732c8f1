// Names the substances of a report, each with its guide and its federal reportable quantity.
import { CHEMTREC, type Guide, type GuideEntry, guideUrl, numberUrl } from './guide.js';
import type { Substance } from './guide.js';
import { rankHazard } from './hazards.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { findMentions, listPieces, type Mention, namesMore } from './mentions.js';
import type { Passage } from '../parsing/passage.js';
import { compareToReportable } from './reportable-quantity.js';
import type { Reading } from '../lexicon/substance-names.js';
import type { Quantity } from '../quantities/units.js';

const MOST_SUBSTANCES = 5;
const PERCENT =
  /(?<![\d.])(\d{1,3}(?:\.\d{1,3})?) ?(?:%|percent\b|por ciento\b)(?! (?:full|sure))/i;
/** "A 150 lb chlorine cylinder" says what it holds, and not how much is out. */
const CONTAINER_SIZE =
  /\d[ -]?(?:lb|pound|gal|gallon|ton)\.? (?:(?!of |from |in |out )\w+ ){0,2}(?:cylinder|drum|tank|tote|container)/i;

interface Found {
  reading: Reading;
  /** What it may be, the likeliest first. */
  numbers: string[];
  certain: boolean;
  isGuess: boolean;
}

function buildEntry(lexicon: Lexicon, unNumber: string): GuideEntry {
  const { guide = null, name = null, hazard = null } = lexicon.unNumbers[unNumber] ?? {};
  const links = { url: numberUrl(unNumber), guideUrl: guide && guideUrl(guide) };
  return { unNumber, guide, name, hazard, ...links };
}

function chooseReading({ readings }: Mention, words: string): Reading | undefined {
  const isSaid = (cues: string[]) =>
    cues.some((cue) => words.includes(` ${cue} `) || words.includes(` ${cue}s `));
  return readings.find(({ beside, unless = [] }) => !beside || (isSaid(beside) && !isSaid(unless)));
}

/** One for each substance. A surer mention settles a looser one: "ammonia, placard 2672". */
function gather(mentions: Mention[], words: string): Found[] {
  const readings = new Map<Reading[], Reading | undefined>();
  const all = new Map<string, Found>();
  for (const mention of mentions) {
    const { stance, isNumber } = mention;
    if (stance === 'aside') continue;
    if (!readings.has(mention.readings))
      readings.set(mention.readings, chooseReading(mention, words));
    const reading = readings.get(mention.readings);
    if (!reading) continue;
    const key = `${isNumber} ${reading.numbers.join()} ${reading.name}`;
    const earlier = all.get(key);
    // What is said and then denied may be a correction or only "no smell yet", so it stays as a guess.
    if (stance === 'denied' && earlier) Object.assign(earlier, { certain: false, isGuess: true });
    if (stance === 'denied' || (earlier && stance === 'guessed')) continue;
    const isGuess = stance === 'guessed';
    all.set(key, {
      reading,
      numbers: reading.numbers,
      certain: reading.certain && !isGuess,
      isGuess,
    });
  }

  const bySureness = [...all.values()].sort(
    (a, b) => Number(b.certain) - Number(a.certain) || a.numbers.length - b.numbers.length,
  );
  const found: Found[] = [];
  for (const it of bySureness) {
    const same = found.find(({ numbers: [first = ''] }) => it.numbers.includes(first));
    if (!same) found.push(it);
    else if (it.reading.name && it.certain) same.reading = it.reading;
  }
  return found;
}

/** `passages` are the material, the description and the amount. `text` is all that the report says, as it was written. */
export function identify(
  passages: Passage[],
  text: string,
  quantity: Quantity | null,
): Guide | null {
  const byField = passages.map((passage) => ({ passage, mentions: findMentions(passage) }));
  const mentions = byField.flatMap((field) => field.mentions);
  const lexicon = passages[0]?.lexicon;
  if (!lexicon || mentions.length === 0) return null;
  const pieces = passages.flatMap(listPieces);
  const words = ` ${pieces.map(({ key }) => key).join(' ')} `;
  const found = gather(mentions, words);

  const isDiluted = pieces.some((_, at) => lexicon.substances.cues.mixtures.longestAt(pieces, at));
  // An amount in its own field is of the material in its own field, whatever else is described.
  const [material, , amount] = byField;
  const isPaired = material?.mentions.length && amount?.passage.terms.length;
  const measured = isPaired ? [material, amount] : byField;
  const inAmount = gather(
    measured.flatMap((field) => field.mentions),
    words,
  );
  const isOfOne =
    inAmount.length === 1 && !measured.some((it) => namesMore(it.passage, it.mentions));
  const isAllOf = (number: string) =>
    isOfOne && !isDiluted && inAmount[0]?.numbers.includes(number);
  const percent = Math.min(100, Number(PERCENT.exec(text)?.[1])) || undefined;
  const isSolution = percent !== undefined || /\bsoluti?on|\bsoluci[oó]n/i.test(text);

  const mayBeSize = !amount?.passage.terms.length && CONTAINER_SIZE.test(text);

  const describe = ({ reading, numbers, certain }: Found): Substance => {
    const listingOf = (number: string) =>
      reading.reportable ?? lexicon.reportableQuantities[number];
    // Caustic soda by the pound is the solid, and by the gallon the solution.
    const isDry = certain && quantity?.unit === 'lb' && !isSolution;
    const dry = isDry ? numbers.find((number) => !listingOf(number)?.percent) : undefined;
    const unNumber = dry ?? numbers[0] ?? '';
    const entry = buildEntry(lexicon, unNumber);
    const listing = listingOf(unNumber);
    const isOfUnknownStrength = isSolution && !percent && !listing?.percent;
    const isPlain = certain && isAllOf(unNumber) === true && !isOfUnknownStrength && !mayBeSize;
    return {
      ...entry,
      name: reading.name ?? entry.name,
      certain,
      alternatives: reading.certain ? [] : numbers.slice(1).map((it) => buildEntry(lexicon, it)),
      reportableQuantity: listing
        ? compareToReportable(listing, { quantity, percent, isPlain })
        : null,
    };
  };
  const [first, ...others] = found
    .map((it) => ({ isGuess: it.isGuess, substance: describe(it) }))
    .sort(
      (a, b) =>
        Number(a.isGuess) - Number(b.isGuess) ||
        rankHazard(a.substance.hazard) - rankHazard(b.substance.hazard),
    )
    .slice(0, MOST_SUBSTANCES)
    .map(({ substance }) => substance);
  return first ? { ...first, chemtrec: CHEMTREC, others } : null;
}
