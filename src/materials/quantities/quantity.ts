import { type Measure, measureAt, textAt } from './measures.js';
import { numberAt } from './numbers.js';
import type { Quantity } from './units.js';
import { fold } from '../parsing/words.js';

export type { Quantity };

interface Description {
  quantity?: string | null;
  material?: string | null;
  description?: string | null;
}

const TOKEN = /\d{1,15}(?:[,./:]\d{1,15}){0,5}|(?<![\p{L}\d.])\.\d{1,15}|\p{L}{1,40}|[^\s]/gu;

const LABELS_A_NUMBER = /(?:[$#]|\$ [\d.]+|\b(?:na|no \.|number|route|rte?|exit|i -|few|several))$/;
const NOT_AN_AMOUNT =
  /^(?:(?:of )?pressure|psi|test|st|street|rd|road|ave|lane|ln|way|hill|(?:dump |box )truck|pickup)\b/;
const HOLDS =
  /\b(?:holds?|holding|capacity|capacidad|carrying|carries|hauling|loaded with|tanque de)(?: (?:of|is|de|about|around|approximately|up|to|a|:)){0,3}$/;
const VESSEL =
  /^(?:(?!(?:of|from|in|out|de|del|the|[a-z]+ed) )[a-z]+ ){0,2}(?:tanks?|tanker|truck|trailer|ust|ast|capacity|on board|onboard|aboard)\b|^(?:left|remain\w*)\b/;
const LIMIT_OR_CLEANUP =
  /\b(?:(?:threshold|pressure|reportable quantity|rq) (?:of|is)|(?:down|flushed|rinsed|diluted) with|recover(?:ed)?|(?:billed|charged)(?: \w+)? for|(?:i|we) used|usage (?:of|is|was))(?: (?:about|around|approximately))?$/;
const RECOVERED = /^(?:of (?:(?![a-z]+ed |and )[a-z/]+ ){1,4})?(?:was |were )?recovered\b/;
const FIGURE_OF_SPEECH = /^(?:a ton of|una tonelada de)\b/;
const RATE =
  /^(?:of \w+ )?(?:per|an?|each|every|\/|por|al|cada) (sec|seg|min|h(?=ou?r|r|\b)|day|dia)/;
const DURATION =
  /\b(?:for|por|durante) (?:about |around )?(\d+|an?) (sec|seg|min|h(?=ou?r|r|\b)|day|dia)/;
const SECONDS: Record<string, number> = {
  sec: 1,
  seg: 1,
  min: 60,
  h: 3600,
  day: 86400,
  dia: 86400,
};

function tokenize(text: string): string[] {
  const spelledOut = fold(text.replace(/[¼-¾⅐-⅞]/g, ' $& '))
    .replaceAll('⁄', '/')
    .replace(/[–—]/g, '-')
    .replaceAll('×', 'x')
    .replace(/(?<=\d)-(?=\d\/\d|[a-z])|(?<=[a-z]{2})-(?=[a-z])/g, ' ')
    .replace(/(?<=\d) (?=000\b)/g, ',')
    .replace(/(?<=[1-9]\d{0,2})\.(?=\d{3} (?:litros|galones|barriles|libras|kilos))/g, ',')
    .replace(/\b(?:un|onu)[ -]?\d{4}\b/g, ';')
    .replace(/(?<![a-z])m3\b/g, ' cubic meter')
    .replace(
      /(?<![a-z])gp([mhd])\b/g,
      (_, per) => ` gal per ${per === 'm' ? 'min' : per === 'h' ? 'h' : 'day'}`,
    )
    .replace(/\b(gals?|lbs?|oz|fl|cu)\./g, '$1');
  return spelledOut.match(TOKEN) ?? [];
}

/** What a measure is to be multiplied by: 1, or for a rate the time it ran (0 if not given). */
function timesOver(after: string): number {
  const [, per] = RATE.exec(after) ?? [];
  if (!per) return 1;
  const [, count, span] = DURATION.exec(after) ?? [];
  return ((Number(count) || 1) * (SECONDS[span ?? ''] ?? 0)) / (SECONDS[per] ?? 1);
}

/** A tank's size, a legal limit, or what the cleanup used or took back. */
function isAside(measure: Measure, before: string, after: string): boolean {
  if (LIMIT_OR_CLEANUP.test(before) || RECOVERED.test(after)) return true;
  return HOLDS.test(before) || (!measure.counted && VESSEL.test(after));
}

function amountsIn(text: string | null | undefined) {
  const tokens = tokenize(text ?? '');
  const amounts: (Quantity & { aside: boolean })[] = [];
  for (let at = 0; at < tokens.length;) {
    const number = numberAt(tokens, at);
    const before = number ? textAt(tokens, at - 5, 5) : '';
    const measure = number && !LABELS_A_NUMBER.test(before) ? measureAt(tokens, at) : undefined;
    if (!measure) {
      at = Math.max(number?.next ?? 0, at + 1);
      continue;
    }
    const after = textAt(tokens, measure.next, 10);
    const amount = measure.amount * timesOver(after);
    if (amount > 0 && !NOT_AN_AMOUNT.test(after) && !FIGURE_OF_SPEECH.test(textAt(tokens, at))) {
      amounts.push({ amount, unit: measure.unit, aside: isAside(measure, before, after) });
    }
    at = measure.next;
  }
  return amounts;
}

/** The largest of the amounts that are in the same unit as the first. */
function largest(amounts: Quantity[]): Quantity | null {
  const [first] = amounts;
  if (!first) return null;
  const most = amounts
    .filter(({ unit }) => unit === first.unit)
    .reduce((sofar, { amount }) => Math.max(sofar, amount), 0);
  return { amount: Number(most.toPrecision(most < 1e4 ? 6 : 12)), unit: first.unit };
}

/** A tank's size is not the amount spilled, unless it is all that was given as the amount. */
export function readQuantity({ quantity, material, description }: Description): Quantity | null {
  const stated = amountsIn(quantity);
  const released = (amounts: typeof stated) => largest(amounts.filter(({ aside }) => !aside));
  return (
    released(stated) ??
    largest(stated) ??
    released(amountsIn(material)) ??
    released(amountsIn(description))
  );
}
