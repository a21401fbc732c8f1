/** A number found in a list of tokens, and the place of the token after it. */
export interface Reading {
  value: number;
  next: number;
}

function counting(words: string, first: number, step: number) {
  return words
    .split(' ')
    .flatMap((names, at) => names.split('/').map((name) => [name, first + at * step] as const));
}

const NUMBER_WORDS = new Map([
  ...counting('one/uno/un/una two/dos three/tres four/cuatro five/cinco six/seis', 1, 1),
  ...counting('seven/siete eight/ocho nine/nueve ten/diez eleven twelve/doce', 7, 1),
  ...counting('thirteen/trece fourteen/catorce fifteen/quince sixteen/dieciseis', 13, 1),
  ...counting('seventeen/diecisiete eighteen/dieciocho nineteen/diecinueve', 17, 1),
  ...counting('veintiun/veintiuno veintidos veintitres veinticuatro veinticinco', 21, 1),
  ...counting('veintiseis veintisiete veintiocho veintinueve', 26, 1),
  ...counting('twenty/veinte thirty/treinta forty/fourty/cuarenta fifty/cincuenta', 20, 10),
  ...counting('sixty/sesenta seventy/setenta eighty/ochenta ninety/noventa', 60, 10),
  ...counting('cien/ciento doscientos trescientos cuatrocientos quinientos', 100, 100),
  ...counting('seiscientos setecientos ochocientos novecientos', 600, 100),
]);
const SCALES = new Map([
  ['dozen', 12],
  ['docena', 12],
  ['docenas', 12],
  ['hundred', 100],
  ...counting('thousand/k/mil', 1e3, 0),
  ...counting('million/millon/millones', 1e6, 0),
]);
const FRACTIONS = new Map([
  ...counting('half/medio/media/mitad', 1 / 2, 0),
  ...counting('third/thirds/tercio/tercios', 1 / 3, 0),
  ...counting('quarter/quarters', 1 / 4, 0),
]);
const LONGEST_NUMBER = 10;

function numeral(token: string): number | undefined {
  if (/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(token)) return Number(token.replaceAll(',', ''));
  if (/^(?:\d+|\d*\.\d+|\d+,\d{1,2})$/.test(token)) return Number(token.replace(',', '.'));
  return undefined;
}

/** "1/2", "half", "a half" or "three quarters". */
export function fractionAt(tokens: string[], at: number): Reading | undefined {
  const token = tokens[at] ?? '';
  const [, above, below] = /^(\d)\/([2-8]|10|16)$/.exec(token) ?? [];
  if (Number(above) < Number(below)) return { value: Number(above) / Number(below), next: at + 1 };
  const alone = FRACTIONS.get(token);
  if (alone) return { value: alone, next: at + 1 };
  const parts = token === 'a' ? 1 : NUMBER_WORDS.get(token);
  const part = FRACTIONS.get(tokens[at + 1] ?? '');
  return parts && part && parts * part < 1 ? { value: parts * part, next: at + 2 } : undefined;
}

/** What a number starts with: "1 1/2", "a couple of", "twenty", or the 1 implied by "hundred". */
function leadAt(tokens: string[], at: number): Reading | undefined {
  const token = tokens[at] ?? '';
  const fraction = fractionAt(tokens, at);
  if (fraction) {
    const ofAScale = tokens[fraction.next] === 'a' && SCALES.has(tokens[fraction.next + 1] ?? '');
    return { value: fraction.value, next: fraction.next + (ofAScale ? 1 : 0) };
  }
  if (['couple', 'pair', 'par'].includes(token)) {
    return { value: 2, next: at + (['of', 'de'].includes(tokens[at + 1] ?? '') ? 2 : 1) };
  }
  if (SCALES.has(token)) return { value: 1, next: at };
  const value = ['a', 'an'].includes(token) ? 1 : (numeral(token) ?? NUMBER_WORDS.get(token));
  return value === undefined ? undefined : { value, next: at + 1 };
}

/** "Twenty" has room for "five" and "two hundred" for "fifty", but "two" has none for "five". */
function hasRoom(sofar: number, more: number): boolean {
  return sofar % 10 ** String(more).length === 0;
}

export function numberAt(tokens: string[], start: number): Reading | undefined {
  const lead = leadAt(tokens, start);
  if (!lead) return undefined;
  let { value: group, next } = lead;
  let thousands = 0;
  while (next < start + LONGEST_NUMBER) {
    const joined = ['and', 'y'].includes(tokens[next] ?? '') ? next + 1 : next;
    const scale = SCALES.get(tokens[next] ?? '');
    const fraction = fractionAt(tokens, joined);
    const word = NUMBER_WORDS.get(tokens[joined] ?? '');
    const spelled = numeral(tokens[next - 1] ?? '') === undefined;
    if (scale) {
      [thousands, group] =
        scale < 1e3 ? [thousands, group * scale] : [thousands + group * scale, 0];
      next++;
    } else if (fraction && (joined > next || !spelled)) {
      group += fraction.value;
      next = fraction.next;
    } else if (word && spelled && hasRoom(group, word)) {
      group += word;
      next = joined + 1;
    } else {
      break;
    }
  }
  return { value: thousands + group, next };
}
