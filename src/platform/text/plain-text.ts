// Control characters stop PostgreSQL (NUL) and Twilio's XML (vertical tab, U+FFFF). The direction
// overrides would let a reporter's words reorder the words around them.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Noncharacter_Code_Point}\u202A-\u202E\u2066-\u2069]/gu;

/** What a person typed, made safe to store and to put in any message. */
export function plainText(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, '\n').replace(UNPRINTABLE, ' ').trim();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** At most `length` UTF-16 units, marked when cut, and never cut through an emoji or an amount. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = text.slice(0, Math.max(0, length - 3)).replace(/[\uD800-\uDBFF]$/, '');
  // "3..." would be read as three, where it was 3,000.
  const splitsNumber = /^[,.]?\d/.test(text.slice(kept.length, kept.length + 2));
  return `${(splitsNumber ? kept.replace(/(?<=\s)\d[\d,.]*$/, '') : kept).trimEnd()}...`;
}

export function spellList(items: string[], language = 'en'): string {
  return new Intl.ListFormat(language).format(items);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function spellNumber(number: number): string {
  return number.toLocaleString('en-US');
}

export function withFullStop(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
