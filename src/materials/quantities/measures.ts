import { fractionAt, numberAt, type Reading } from './numbers.js';
import { type Quantity, unitAt } from './units.js';

/** A quantity found in a list of tokens, and the place of the token after it. */
export interface Measure extends Quantity {
  next: number;
  /** "Half of a 275-gallon tank" or "two 5-gallon pails", as against one container's size. */
  counted?: boolean;
}

const CONTAINER =
  '(?:drum|barrel|bucket|pail|can|jug|tote|bag|sack|bottle|container|tank|cylinder|tub|carboy|' +
  'tambore?|barrile?|cubeta|balde|bolsa|saco|botella|bidone?|tanque|lata)';
const ONE_CONTAINER = new RegExp(`^(?:[a-z]+ )?${CONTAINER}\\b`);
const CONTAINERS = new RegExp(`^(?:[a-z]+ )?${CONTAINER}s\\b`);
const CONTAINERS_OF = new RegExp(`^${CONTAINER}s? (?:of|de|at|,|\\() `);
const RANGE = new Set(['-', 'to', 'or', 'and', 'a', 'o', 'y']);
const FILLER = /^(?:of|de|an?|un|una|the|full|whole|more|plus|ish|or|so|steel|plastic|[-+])$/;

export function textAt(tokens: string[], at: number, length = 4): string {
  return tokens.slice(Math.max(at, 0), at + length).join(' ');
}

/** A range counts as its top. */
function topAt(tokens: string[], at: number): Reading | undefined {
  const low = numberAt(tokens, at);
  if (!low || !RANGE.has(tokens[low.next] ?? '')) return low;
  const high = numberAt(tokens, low.next + 1);
  return high && high.value > low.value ? high : low;
}

function pastFillers(tokens: string[], from: number): number {
  let at = from;
  while (at < from + 3 && FILLER.test(tokens[at] ?? '')) at++;
  return at;
}

/** "30 gallons", "half a drum", "a gallon and a half". */
function simpleAt(tokens: string[], at: number, read = topAt): Measure | undefined {
  const number = read(tokens, at);
  const size = number && unitAt(tokens, pastFillers(tokens, number.next));
  if (!size) return undefined;
  const joined = ['and', 'y'].includes(tokens[size.next] ?? '');
  const fraction = joined ? fractionAt(tokens, size.next + 1) : undefined;
  const extra = fraction && !unitAt(tokens, pastFillers(tokens, fraction.next)) ? fraction : null;
  const amount = (number.value + (extra?.value ?? 0)) * size.amount;
  return { amount, unit: size.unit, next: extra?.next ?? size.next };
}

/** "Two 55-gallon drums", "2 x 5 gal", "half of a 275 gallon tank", "dos cubetas de 5 galones". */
function countedAt(tokens: string[], at: number, read: typeof topAt): Measure | undefined {
  const count = read(tokens, at);
  if (!count) return undefined;
  const times = tokens[count.next] === 'x';
  const named = CONTAINERS_OF.test(textAt(tokens, count.next));
  const skipped = named ? 2 : Number(times || ['(', ')', ','].includes(tokens[count.next] ?? ''));
  const each = simpleAt(tokens, pastFillers(tokens, count.next + skipped), numberAt);
  if (!each) return undefined;
  const after = textAt(tokens, each.next);
  const isPart = count.value < 1 && ONE_CONTAINER.test(after);
  const isEach = named && (tokens[count.next + 1] === 'de' || /^(?:each|apiece)\b/.test(after));
  if (!times && !isPart && !isEach && !(count.value > 1 && CONTAINERS.test(after)))
    return undefined;
  return { ...each, amount: count.value * each.amount, counted: count.value !== 1 };
}

/** "20 of its 275 gallons". */
function shareAt(tokens: string[], at: number): Measure | undefined {
  const share = topAt(tokens, at);
  const link = share && /^(?:out )?of (?:the |its )?(?=\d)/.exec(textAt(tokens, share.next));
  const whole = link && numberAt(tokens, share.next + link[0].trim().split(' ').length);
  const size = whole && unitAt(tokens, whole.next);
  if (!size || share.value >= whole.value) return undefined;
  const amount = (share.value < 1 ? share.value * whole.value : share.value) * size.amount;
  return { ...size, amount };
}

export function measureAt(tokens: string[], at: number): Measure | undefined {
  return (
    countedAt(tokens, at, numberAt) ??
    countedAt(tokens, at, topAt) ??
    shareAt(tokens, at) ??
    simpleAt(tokens, at)
  );
}
