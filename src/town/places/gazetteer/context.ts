// The words around a name, which tell whether it is meant as one.
import { wordSet } from '../../../platform/text/language.js';
import * as vocabulary from '../descriptions/vocabulary.js';
import { isEverydayWord } from './english.js';
import { DIRECTIONS } from './spellings.js';
import type { Token } from './tokens.js';

const { FILLERS, LANDMARKS, NOT_NAMES, PREPOSITIONS, SORTS_OF_PLACE, WATERS } = vocabulary;

/** These lead up to a place. */
export const LEADS = wordSet(`
  at on near by behind outside beside opposite along off of from to between corner is its address
  en cerca frente detras junto sobre de del la el al`);
export const ARTICLES = wordSet('the a an my our your his her their this that some any every no');
export const UNIT_WORDS = wordSet(
  'apartment unit suite ste floor fl room number building bldg rear',
);

const JOINING_WORDS = new Set([
  ...PREPOSITIONS,
  ...FILLERS,
  ...wordSet(
    'between / or with is was has there theres its it i we and but near past right now please',
  ),
]);

/** Whether a name could start just after this, or end just before it. */
export function isEdge(token: Token | undefined): boolean {
  return !token || token.kind === 'pause' || JOINING_WORDS.has(token.key);
}

/** A word that a report may well use for the scene itself: water, school, river. */
export function isSceneWord({ word }: Token): boolean {
  return (
    word !== 'main' && [LANDMARKS, NOT_NAMES, SORTS_OF_PLACE, WATERS].some((it) => it.has(word))
  );
}

/** Nothing in how it is written says that it is a name. */
export function isOrdinary(name: Token[]): boolean {
  return name.every(({ word, capitalized }) => !capitalized && isEverydayWord(word));
}

const STATES = wordSet(`
  al ak az ar ca co ct de dc fl ga hi id il ia ks ky la md ma mi mn ms mo mt ne nv nh nj nm ny nc nd
  oh pa ri sc sd tn tx ut vt va wa wv wi wy mass conn`);
const TOWN_ENDING =
  /...(ville|ton|town|field|ford|bury|boro|borough|burgh?|ham|port|mont|dale|[cs]h?ester)$/;
const LONGEST_TOWN = 3;

export const isState = (token?: Token) => STATES.has(token?.word ?? '');
const isZip = (token?: Token) => /^\d{5}(-\d{4})?$/.test(token?.word ?? '');

/**
 * Whether the words from `start` on look like the name of a town, and not of this one. No list of
 * towns is at hand, so a neighborhood or a firm may be taken for one, which only makes a match unsure.
 */
export function namesOtherTown(tokens: Token[], start: number, town: string): boolean {
  const name: Token[] = [];
  let end = start;
  for (const token of tokens.slice(start, start + LONGEST_TOWN)) {
    if (token.kind !== 'word' || isEdge(token) || (isState(token) && end > start)) break;
    name.push(token);
    end++;
  }
  const written = name.map(({ word }) => word).join('');
  if (written.length < 4 || (town && written.includes(town))) return false;
  if (name.some((token) => isSceneWord(token) || UNIT_WORDS.has(token.key))) return false;
  const next = tokens[end]?.key === ',' ? end + 1 : end;
  const isLast = (at: number) => (tokens[at]?.kind ?? 'pause') === 'pause';
  if (
    isZip(tokens[next]) ||
    (isState(tokens[next]) && (isLast(next + 1) || isZip(tokens[next + 1])))
  )
    return true;

  const follows = tokens[start - 1];
  const isIn = follows?.key === 'in' || follows?.key === 'en';
  const isTownLike = ({ word, capitalized }: Token) =>
    !isEverydayWord(word) && (capitalized || isIn || TOWN_ENDING.test(word));
  if (isIn)
    return name.slice(0, 2).some(isTownLike) || (name.every((it) => it.capitalized) && isLast(end));
  // Two words are more often a firm's name, unless they start as "West Springfield" does.
  const own = name.filter(({ key }) => !DIRECTIONS.has(key) && key !== 'new');
  return isLast(end) && own.length === 1 && own.some(isTownLike);
}
