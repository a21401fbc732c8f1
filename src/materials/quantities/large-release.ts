import type { Quantity } from './quantity.js';
import { toGallons } from './units.js';
import { fold } from '../parsing/words.js';

export interface Amount {
  quantity: Quantity | null;
  amount?: string | null;
  material?: string | null;
  description?: string | null;
}

const LONGEST_READ = 20_000;

/** Amounts that give no figure, with the fewest gallons that each can mean. */
const IN_WORDS: [words: RegExp, gallons: number][] = [
  [/\b(?:tanker|tank truck|rail ?car)[ -]?(?:loads?|full?s?)\b/, 3000],
  [/\b(?:whole|entire|full) (?:tanker|tank truck|rail ?car)\b/, 3000],
  [/\b(?:thousands of|(?:several|few) thousand) gal|\bmiles de galones\b/, 2000],
  [/\b(?:hundreds of|(?:several|few) hundred) gal|\bcientos de galones\b/, 200],
];

/** A figure, where there is one, stands above any words. */
export function amountsTo(gallons: number, { quantity, amount, material, description }: Amount) {
  if (quantity) return toGallons(quantity) >= gallons;
  const said = [amount, material, description].map((text) => text?.slice(0, LONGEST_READ));
  const text = fold(said.join('\n'));
  return IN_WORDS.some(([words, least]) => least >= gallons && words.test(text));
}
