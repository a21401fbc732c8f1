const LEAD = String.raw`(?:at|on|and|near|off|of|by|in|from|to|along|behind|between)`;
const WORD = String.raw`(?!(?:${LEAD}|the|an?|my|our|his|her|their)\b)(?:\p{L}{1,20}|\d{1,3}(?:st|nd|rd|th))`;
const KIND =
  'st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|hwy|highway|pkwy|parkway';
const STREET = new RegExp(
  String.raw`(?<=^|[,&/] ?|\d |\b${LEAD} )(?:${WORD} ){1,2}(?:${KIND})(?=\.?(?:$|[,;]| ?[&/]| ${LEAD}\b))`,
  'giu',
);

/** Only the streets in a place as it was typed, which may also give a house or who lives in it. */
export function streetsIn(location: string | null): string | null {
  const streets = location?.slice(0, 300).replace(/\s+/g, ' ').match(STREET);
  return streets?.slice(0, 2).join(' at ') ?? null;
}
