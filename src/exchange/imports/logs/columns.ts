import { unitAt } from '../../../materials/quantities/units.js';

export const FIELDS = {
  date: 'Date it happened',
  time: 'Time it happened',
  reported: 'Date reported',
  reportedTime: 'Time reported',
  location: 'Place',
  city: 'City or town',
  latitude: 'Latitude',
  longitude: 'Longitude',
  material: 'Material',
  amount: 'Amount',
  unit: 'Unit of the amount',
  description: 'Description',
  facility: 'Facility',
  id: "The log's own id",
};
export type Field = keyof typeof FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as Field[];

/** Each field's column, counted from 0. */
export type Mapping = Partial<Record<Field, number>>;

interface Rule {
  /** The best sign first. */
  signs: RegExp[];
  unless?: RegExp;
}

const any = (words: string) => new RegExp(`\\b(${words.replaceAll(', ', '|')})\\b`);
const both = (a: RegExp, b: RegExp) => new RegExp(`(?=.*${a.source})(?=.*${b.source})`);

const DATE = any('date, datetime, timestamp, dt, fecha');
const TIME = any('time, hour, hora');
const HAPPENED = any(
  'incident, inc, spill, event, occur\\w*, release, discharge, start\\w*, began',
);
const TOLD = any('report\\w*, rpt, receiv\\w*, notif\\w*, call\\w*, logged');
const LATER = any(
  'clos\\w*, end\\w*, stop\\w*, resol\\w*, clean\\w*, updat\\w*, modif\\w*, edit\\w*, due, complet\\w*, arriv\\w*, follow\\w*, inspect\\w*, response, zone, by, to, scene, spent, duration',
);
const AMOUNT = any('amount, amt, quantity, qty, volume, vol, size, cantidad');
const MEASURE = any('gal, gals, gallons?, lit(er|re)s, barrels, bbls?, pounds, lbs, kg');
const ABOUT = 'id, code, no, number, flag, y n, yes no, unknown';

/** In the order in which fields take their columns. */
const RULES: Record<Field, Rule> = {
  reported: {
    signs: [both(DATE, TOLD), /^(when )?(reported|received|notified)( on| at)?$/],
    unless: LATER,
  },
  date: {
    signs: [
      both(DATE, HAPPENED),
      /^(when )?occurred( on| at)?$/,
      /^date( time)?$/,
      both(DATE, any('discover\\w*, observ\\w*, found, seen')),
      DATE,
      /^(when|day|discovered|opened|created)( on| at)?$/,
    ],
    unless: new RegExp(`${LATER.source}|${TOLD.source}`),
  },
  reportedTime: { signs: [both(TIME, TOLD)], unless: LATER },
  time: { signs: [both(TIME, HAPPENED), TIME], unless: LATER },
  latitude: { signs: [any('latitude?, lat'), /^(point |gps )?y( coord\w*)?$|^la? ?deg/] },
  longitude: {
    signs: [any('longitude?, lon, lng'), any('long'), /^(point |gps )?x( coord\w*)?$|^lo ?deg/],
    unless: any('how, term, description'),
  },
  unit: {
    signs: [
      /^((amount|quantity|qty|volume|vol|spill|spilled|release|material|product) )?(units?|uom|measure)( of measure\w*)?$/,
    ],
  },
  amount: {
    signs: [
      both(any('total'), AMOUNT),
      both(any('total'), MEASURE),
      both(AMOUNT, any('spill\\w*, release\\w*, discharged')),
      AMOUNT,
      MEASURE,
      /^(total spilled|how much)/,
    ],
    unless: any(
      `${ABOUT}, rec, recov\\w*, capacity, tank, container, fine, penalty, cost, paid, pipe, diameter, treated, flow, stored, rain\\w*`,
    ),
  },
  material: {
    signs: [
      any('materials?, substances?, pollutants?, contaminants?'),
      any('products?, commodity, chemicals?'),
      /\b(oil|fuel|discharge|waste) (type|name)\b|^type of (oil|fuel|discharge|waste)|^what (was )?(spilled|released)/,
      /^(what|spill type|type of spill|oil|fuel)$/,
    ],
    unless: any(`${ABOUT}, class, category, cas, pipe, recov\\w*`),
  },
  location: {
    signs: [
      any('location, address, addr, loc, where, ubicacion'),
      any('street, intersection, place, site, road'),
      any('area, locality'),
    ],
    unless: any(
      `${ABOUT}, type, e ?mail, mailing, reporter, caller, owner, party, city, town, state, zip`,
    ),
  },
  city: {
    signs: [any('city, town, municipality, village')],
    unless: any(`${ABOUT}, mailing, owner, party`),
  },
  description: {
    signs: [
      any('description, desc, narrative, what happened'),
      any('summary, details?, synopsis'),
      any('comments?, notes?, remarks?'),
    ],
  },
  facility: {
    signs: [any('facility, business, company')],
    unless: any(`${ABOUT}, type, kind, phone, address`),
  },
  id: {
    signs: [
      /(incident|inc|spill|case|report|event|log|record|tracking|reference|ref) ?(id|no|num|number)$|^(inc|case|ref|reference|rtn)$/,
      /^(id|no|number|object ?id|fid)$/,
    ],
  },
};

const LONGEST_HEADING = 80;
const NUMBER_SIGN = /(^|incident|spill|case|report|event|log|record|tracking) ?#$/i;

export function splitWords(heading: string): string {
  const apart = heading
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (apart.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).join(' ');
}

/** `chosen` is kept as it is, and null in it leaves a field without a column. */
export function recognise(
  headings: string[],
  chosen: Partial<Record<Field, number | null>> = {},
): Mapping {
  const names = headings.map((heading) =>
    heading[LONGEST_HEADING] ? '' : splitWords(heading.replace(NUMBER_SIGN, '$1 no')),
  );
  const mapping: Mapping = {};
  const taken = new Set(Object.values(chosen));
  for (const [field, { signs, unless }] of Object.entries(RULES) as [Field, Rule][]) {
    const found = signs
      .map((sign) =>
        names.findIndex((name, at) => !taken.has(at) && sign.test(name) && !unless?.test(name)),
      )
      .find((at) => at >= 0);
    const column = field in chosen ? chosen[field] : found;
    if (typeof column === 'number') taken.add((mapping[field] = column));
  }
  // With no column for the day, "Incident time" holds the whole moment.
  if (mapping.date === undefined && mapping.reported === undefined) {
    const { time, reportedTime, ...rest } = mapping;
    return { ...rest, date: time, reported: reportedTime };
  }
  return mapping;
}

/** The unit that a heading such as "Total spilled (Gallons)" names. */
export function unitIn(heading: string): string | undefined {
  const words = splitWords(heading).split(' ');
  for (const at of words.keys()) {
    const unit = unitAt(words, at);
    if (unit) return words.slice(at, unit.next).join(' ');
  }
  return undefined;
}
