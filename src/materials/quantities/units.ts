export interface Quantity {
  amount: number;
  unit: 'gal' | 'lb';
}

const LITRE = 1 / 3.785411784;
const KILOGRAM = 1 / 0.45359237;
const CUBIC_FOOT = 1728 / 231;
const POUNDS_OF_WATER_PER_GALLON = 8.34;

const SIZES: [names: string, amount: number, unit: Quantity['unit']][] = [
  ['gal, gallon, galon, galones, gallion, gln, gl, us gal, us gallon', 1, 'gal'],
  ['imperial gallon', 4.54609 * LITRE, 'gal'],
  ['quart, qt, cuarto de galon, cuartos de galon', 1 / 4, 'gal'],
  ['pint, pt, pinta', 1 / 8, 'gal'],
  ['cup, cupful, taza', 1 / 16, 'gal'],
  ['ounce, oz, fl oz, fluid ounce, onza', 1 / 128, 'gal'],
  ['tablespoon, tbsp, cucharada', 1 / 256, 'gal'],
  ['teaspoon, tsp, cucharadita', 1 / 768, 'gal'],
  ['l, liter, litre, litro, ltr, lt', LITRE, 'gal'],
  ['ml, cc, milliliter, millilitre, mililitro', LITRE / 1000, 'gal'],
  ['cubic meter, cubic metre, cu m, metro cubico, metros cubicos', LITRE * 1000, 'gal'],
  ['cubic foot, cubic feet, cu ft', CUBIC_FOOT, 'gal'],
  ['cubic yard, cu yd', CUBIC_FOOT * 27, 'gal'],
  ['barrel, bbl, barril, barriles', 42, 'gal'],
  ['drum, tambor, tambores, tambo', 55, 'gal'],
  ['lb, pound, libra', 1, 'lb'],
  ['kg, kilo, kilogram, kilogramo', KILOGRAM, 'lb'],
  ['gram, gramo', KILOGRAM / 1000, 'lb'],
  ['ton, short ton', 2000, 'lb'],
  ['long ton', 2240, 'lb'],
  ['tonne, metric ton, metric tonne, tonelada', KILOGRAM * 1000, 'lb'],
];

const UNITS = new Map(
  SIZES.flatMap(([names, amount, unit]) =>
    names.split(', ').flatMap((name) => [name, `${name}s`].map((key) => [key, { amount, unit }])),
  ),
);
const LONGEST_NAME = 3;
const OUNCES_OF_A_SOLID = /^(?:oz|ounces?) of (?:\w+ )?(?:mercury|powder|granules|pellets|salt)\b/;

/** The size of the unit named at a place, and the place of the token after it. */
export function unitAt(tokens: string[], at: number): (Quantity & { next: number }) | undefined {
  if (OUNCES_OF_A_SOLID.test(tokens.slice(at, at + 4).join(' '))) {
    return { amount: 1 / 16, unit: 'lb', next: at + 1 };
  }
  for (let next = Math.min(at + LONGEST_NAME, tokens.length); next > at; next--) {
    const size = UNITS.get(tokens.slice(at, next).join(' '));
    if (size) return { ...size, next };
  }
  return undefined;
}

/** A weight is taken to be as dense as water. */
export function toGallons({ amount, unit }: Quantity): number {
  return unit === 'gal' ? amount : amount / POUNDS_OF_WATER_PER_GALLON;
}
