import { forEachPaced } from '../pace.js';
import { isName } from '../descriptions/place-patterns.js';
import { WATERS } from '../descriptions/vocabulary.js';
import { isEverydayWord, isUnpronounceable } from './english.js';
import { NAMES_AT_ONCE, type Place } from './places.js';
import { isPlainSlip, slipBetween, withoutDoubles } from './slips.js';
import { NICKNAMES, ROUTE_WORDS, TITLES } from './spellings.js';
import { ORDINALS } from './spoken-numbers.js';
import { joinKeys, joinWords, type Token } from './tokens.js';

/** How well words fit a name. A doubtful fit is a candidate, unless a cross street bears it out. */
export const Fit = { exact: 0, close: 1, doubtful: 2 };

export interface Named {
  place: Place;
  fit: number;
  /** It is only a part of the name, and means nothing without the street's type. */
  partial?: boolean;
}

const SHORTEST_MISTYPED = 3;
const LONG_NAME = 8;

/** Finds places by name. Spaces do not count, so "De Wolfe" and "Lake View" are found either way. */
export class NameIndex {
  private readonly names = new Map<string, Named[]>();
  /** Whole names by their first letter and by their last, since one slip leaves one of them. */
  private readonly byEnd = new Map<string, { name: string; single: string }[]>();

  static async of(places: Place[]): Promise<NameIndex> {
    const index = new NameIndex();
    await forEachPaced(
      places,
      (place) => {
        for (const name of wholeNames(place)) index.add(name, { place, fit: Fit.exact });
        for (const [name, named] of otherNames(place)) index.add(name, { place, ...named });
      },
      NAMES_AT_ONCE,
    );
    return index;
  }

  private add(name: string, named: Named): void {
    const known = this.names.get(name) ?? [];
    const isWhole = ({ fit }: Named) => fit === Fit.exact;
    if (isWhole(named) && !known.some(isWhole) && !/^\d+(..)?$/.test(name)) {
      for (const end of endsOf(name)) {
        const alike = this.byEnd.get(end) ?? [];
        alike.push({ name, single: withoutDoubles(name) });
        this.byEnd.set(end, alike);
      }
    }
    if (known.at(-1)?.place !== named.place) known.push(named);
    this.names.set(name, known);
  }

  spelled(key: string, word: string): Named[] {
    const nicknamed = this.names.get(NICKNAMES.get(word) ?? '') ?? [];
    return [
      ...(this.names.get(key) ?? []),
      ...(word === key ? [] : (this.names.get(word) ?? [])),
      ...nicknamed.map((it) => ({ ...it, fit: Math.max(it.fit, Fit.close) })),
    ];
  }

  /** Names that are a slip away, or that begin so. */
  resembling(typed: string): Named[] {
    if (typed.length < SHORTEST_MISTYPED || /^\d/.test(typed)) return [];
    const found = new Map<string, Omit<Named, 'place'>>();
    const single = withoutDoubles(typed);
    for (const end of endsOf(typed)) {
      for (const other of this.byEnd.get(end) ?? []) {
        const { name } = other;
        const isNear =
          slipBetween(typed, name) !== null ||
          (single === other.single && typed !== name) ||
          (name.length >= LONG_NAME && slipBetween(single, other.single) !== null);
        if (isNear) found.set(name, { fit: isMistyped(typed, name) ? Fit.close : Fit.doubtful });
        else if (name.length > typed.length && name.startsWith(typed))
          found.set(name, { fit: Fit.doubtful, partial: true });
      }
    }
    return [...found].flatMap(([name, how]) =>
      (this.names.get(name) ?? []).flatMap(({ place, fit }) =>
        fit === Fit.exact ? { place, ...how } : [],
      ),
    );
  }
}

const endsOf = (name: string) => [`${name.charAt(0)}-`, `-${name.slice(-1)}`];

/** "Grape" is no slip for "Grace", but "Bank" may be one for "Banks". */
function isMistyped(typed: string, name: string): boolean {
  if (`${typed}s` === name) return true;
  return !isEverydayWord(typed) && (isPlainSlip(typed, name) || isUnpronounceable(typed));
}

function wholeNames({ name, kind }: Place): string[] {
  if (kind === 'water' && name.every(({ key }) => WATERS.has(key))) return [];
  const [first] = name;
  const isOrdinal = kind === 'street' && name.length === 1 && /^\d+$/.test(first?.key ?? '');
  const spoken = isOrdinal && [...ORDINALS].find(([, value]) => String(value) === first?.key);
  return [joinKeys(name), joinWords(name), ...(spoken ? [spoken[0]] : [])];
}

function otherNames({ name, kind, type }: Place): [string, Omit<Named, 'place'>][] {
  const [first, last] = [name[0], name.at(-1)];
  if (!first || !last || first === last) return [];
  const close = { fit: Fit.close };
  if (kind !== 'street') {
    // "Kennedy School" and "Kennedy Elementary" for the John F. Kennedy Elementary School.
    const at = name.findLastIndex(({ key }) => isName(key));
    const [own, sorts] = [name.slice(0, at + 1), name.slice(at + 1)];
    const endings = [sorts, ...sorts.map((sort) => [sort])].filter((it) => it.length > 0);
    const shorter = endings.flatMap((ending) => [
      [...own, ...ending],
      [...own.slice(-1), ...ending],
    ]);
    if (own.length > 1) shorter.push(own);
    return (at < 0 ? [] : shorter).map((words) => [joinKeys(words), close]);
  }
  if (last.kind === 'number' && !type && name.slice(0, -1).every(isRouteWord))
    return ['route', 'highway', 'i', 'interstate', 'us', 'sr'].map((word) => [
      word + last.key,
      close,
    ]);

  const untitled = name.filter(({ key }) => !TITLES.has(key));
  const initials = untitled.length >= 3 ? untitled.map(({ key }) => key.charAt(0)).join('') : '';
  const part = { fit: Fit.doubtful, partial: true };
  const names: [string, Omit<Named, 'place'>][] = [
    [joinKeys(untitled), close],
    [initials, close],
    // "Alewife Parkway" can be little but Alewife Brook Parkway. "Oak St" need not be Oak Hill St.
    [first.key, first.key.length >= 7 && !isEverydayWord(first.key) ? { ...part, ...close } : part],
    [untitled.at(-1)?.key ?? '', part],
  ];
  return names.filter(([it]) => it.length >= 3);
}

/** Two letters are a state's: "MA 2". */
const isRouteWord = ({ key }: Token) => ROUTE_WORDS.has(key) || key.length === 2;
