const LEAD = String.raw`(?:at|on|and|near|off|of|by|in|from|to|along|behind|between)`;
const WORD = String.raw`(?!(?:${LEAD}|the|an?|my|our|his|her|their)\b)(?:\p{L}{1,20}|\d{1,3}(?:st|nd|rd|th))`;
const KIND =
  'st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|ct|court|hwy|highway|pkwy|parkway';
const STREET = String.raw`(?:${WORD}\.? ){1,2}(?:${KIND})\b`;
const AFTER_A_NUMBER = new RegExp(String.raw`(?<=\b\d{1,5}\p{L}? )${STREET}`, 'iu');
const A_CROSSING = new RegExp(String.raw`^(${STREET})\.? (?:at|and|&|/) (${STREET})\.?$`, 'iu');
const ONE_STREET = new RegExp(
  String.raw`^(?:${WORD} ){1,2}(?:st|street|ave|avenue|rd|road)(?=\.?$)`,
  'iu',
);

/** Only what can be nothing but a street: a place may also name a person, such as Mary Lane. */
export function streetsIn(location: string | null): string | null {
  const place = location?.slice(0, 300).replace(/\s+/g, ' ') ?? '';
  const crossing = A_CROSSING.exec(place)?.slice(1).join(' at ');
  return crossing ?? (AFTER_A_NUMBER.exec(place) ?? ONE_STREET.exec(place))?.[0] ?? null;
}
