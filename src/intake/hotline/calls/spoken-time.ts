import { numberAt } from '../../../materials/quantities/numbers.js';
import type { Calendar } from '../../../platform/calendar/calendar.js';
import { addDays, MONTHS, weekdayOf, WEEKDAYS } from '../../../platform/calendar/dates.js';
import { DAY, HOUR, later, MINUTE } from '../../../platform/clock/clock.js';
import { folded } from '../../../platform/text/language.js';

/** The span of time that some words could mean. Its ends are equal where they name one moment. */
export interface Span {
  earliest: Date;
  latest: Date;
}

const DIAS = 'lunes martes miercoles jueves viernes sabado domingo'.split(' ');
const MESES =
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(
    ' ',
  );

/** Spanish is put into the English words that the rest of this file reads. In order. */
const SYNONYMS: [string, string][] = [
  ['the day before yesterday|day before yesterday|anteayer|antier|antes de ayer', '2 days ago'],
  ['(?:the )?night before last|anteanoche|antenoche|antes de anoche', '2 days ago night'],
  ['last night|anoche', 'yesterday night'],
  ['last evening', 'yesterday evening'],
  ['tonight|esta noche', 'today night'],
  ['(?:this|esta) (?=morning|afternoon|evening|manana|tarde|madrugada)', 'today '],
  [
    'just now|right now|(?:it )?just (?:happened|started|found out|noticed|saw it)|(?:a )?(?:moment|second)s? ago|ahora(?: mismo)?|ahorita|acaba de (?:pasar|ocurrir|suceder|empezar)|acabo de (?:enterarme|verlo)|hace un (?:momento|momentito|instante)',
    'now',
  ],
  ['(?:a )?(?:few|unos(?: pocos)?) (?:minutes|minutos)', '5 minutes'],
  ['(?:an? |one |una )?(?:hour and a half|hora y media)', '90 minutes'],
  ['(?:a )?half(?: an)? hour|media hora', '30 minutes'],
  ['(?:a )?quarter of an hour|un cuarto de hora', '15 minutes'],
  ['ayer', 'yesterday'],
  ['hoy', 'today'],
  ['(?<=la |today )manana|madrugada', 'morning'],
  ['(?<!mas )tarde', 'afternoon'],
  ['noche', 'night'],
  ['noon|midday|mediodia', 'at 12 pm'],
  ['hace', 'ago'],
  ['despues|mas tarde|after(?:wards?)?', 'later'],
  ['minutos?|mins?|minute', 'minutes'],
  ['horas?|hrs?|hour', 'hours'],
  ['dias?|day', 'days'],
  ['semanas?|week', 'weeks'],
  ['pasado', 'last'],
  ['a eso de las?|a las?|around|about|like|approximately|roughly|como', 'at'],
  ...DIAS.map((dia, index): [string, string] => [dia, WEEKDAYS[index] ?? '']),
  ...MESES.map((mes, index): [string, string] => [mes, MONTHS[index] ?? '']),
];
const REPLACEMENTS = SYNONYMS.map(
  ([from, to]) => [new RegExp(`\\b(?:${from})\\b`, 'g'), to] as const,
);

/** Any word beyond these might change the meaning, as "not", "before" and "or" would. */
const FILLERS =
  /\b(?:it|that|this|i|we|was|happened|started|began|spilled|leaked|found|out|noticed|knew|learned|saw|first|think|guess|believe|maybe|probably|um+|uh+|oh|well|so|just|only|ish|on|in|at|the|of|since|early|earlier|late|sometime|past|o'?clock|fue|paso|ocurrio|sucedio|empezo|creo|que|me|entere|lo|supe|vi|pues|el|la|en|por|de|del|al|unos|unas|desde|temprano|aproximadamente)\b/g;

const UNITS: Partial<Record<string, number>> = {
  minutes: MINUTE,
  hours: HOUR,
  days: DAY,
  weeks: 7 * DAY,
};
const PARTS_OF_DAY: Partial<Record<string, [from: string, to: string]>> = {
  morning: ['00:00', '11:59'],
  afternoon: ['12:00', '18:59'],
  evening: ['17:00', '23:59'],
  night: ['18:00', '23:59'],
};
const LONGEST_ANSWER = 200;
/** Anything older was more likely misheard. */
const OLDEST = 120 * DAY;

/**
 * When something happened, as a person says it in English or Spanish. Null unless every word is
 * understood and they name one day, not after `now`. "An hour later" counts from `since`.
 *
 * Date libraries pick a time out of a sentence and guess the rest, and a guess here is a wrong date.
 */
export function readSpokenTime(speech: string, now: Date, calendar: Calendar, since?: Span) {
  if (speech.length > LONGEST_ANSWER) return null;
  const span = readSpan(new Words(speech), now, calendar, since);
  // A caller's watch, or "about nine", may be a little ahead of the call's start.
  if (!span || span.earliest > later(now, 15 * MINUTE)) return null;
  if (span.latest < later(now, -OLDEST)) return null;
  const byNow = (time: Date) => (time < now ? time : now);
  return { earliest: byNow(span.earliest), latest: byNow(span.latest) } satisfies Span;
}

/** An answer's words, from which each part is taken as it is read. */
class Words {
  private text: string;

  constructor(speech: string) {
    const plain = folded(speech)
      .replace(/\b([ap])\.? ?m\b\.?/g, '$1m')
      .replace(/(\d)([ap]m)\b/g, '$1 $2')
      .replace(/(\d)(?:st|nd|rd|th)\b/g, '$1')
      .replace(/[,!?¿¡-]|\.(?!\d)/g, ' ')
      .replace(/\s+/g, ' ');
    this.text = inDigits(REPLACEMENTS.reduce((text, [from, to]) => text.replace(from, to), plain));
  }

  take(pattern: RegExp): (string | undefined)[] | null {
    const found = pattern.exec(this.text);
    if (found) this.text = this.text.replace(pattern, '');
    return found;
  }

  get areAllRead(): boolean {
    return this.text.replace(FILLERS, '').trim() === '';
  }
}

function inDigits(text: string): string {
  const tokens = text.split(' ').filter(Boolean);
  const words = [];
  for (let at = 0; at < tokens.length;) {
    const isArticle = /^(a couple|un par)$/.test(tokens.slice(at, at + 2).join(' '));
    const number = /^\d/.test(tokens[at] ?? '')
      ? undefined
      : numberAt(tokens, at + Number(isArticle));
    words.push(number?.value ?? tokens[at]);
    at = Math.max(number?.next ?? 0, at + 1);
  }
  return words.join(' ');
}

function readSpan(words: Words, now: Date, calendar: Calendar, since?: Span): Span | null {
  const today = calendar.dateOf(now);
  const [, count, unit = ''] = words.take(/([\d.]+) (minutes|hours|days|weeks)\b/) ?? [];
  const length = Number(count) * (UNITS[unit] ?? NaN);
  if (count && words.take(/\blater\b/)) {
    if (!since || !words.areAllRead || !(length <= OLDEST)) return null;
    return { earliest: later(since.earliest, length), latest: later(since.latest, length) };
  }
  if (count && (!words.take(/\b(?:ago|back)\b/) || !(length <= OLDEST))) return null;
  if (count ? unit === 'minutes' || unit === 'hours' : words.take(/\bnow\b/)) {
    const at = later(now, count ? -length : 0);
    return words.areAllRead ? { earliest: at, latest: at } : null;
  }

  if (count && length % DAY !== 0) return null;
  const date = count ? addDays(today, -length / DAY) : readDate(words, today);
  const part = words.take(/\b(?:morning|afternoon|evening|night)\b/)?.[0];
  const times = readTimes(words, part);
  if (date === null || times === null || !words.areAllRead) return null;
  if (!date && !part && times.length === 0) return null;

  const on = (day: string, time: string) => calendar.readMoment(`${day}T${time}`) ?? [];
  if (times.length === 0) {
    const [from, to] = PARTS_OF_DAY[part ?? ''] ?? ['00:00', '23:59'];
    const [earliest, latest] = [from, to].flatMap((time) => on(date ?? today, time));
    return earliest && latest ? { earliest, latest } : null;
  }
  // "Last night at two" is in the small hours of the next day.
  const isNextDay = date && date < today && part === 'night' && (times[0] ?? '') < '12';
  const days = date ? [addDays(date, isNextDay ? 1 : 0)] : [addDays(today, -1), today];
  const moments = days.flatMap((day) => times.flatMap((time) => on(day, time)));
  const past = moments.filter((moment) => moment <= later(now, 15 * MINUTE));
  const latest = past.at(-1);
  // With no day named, it is the last time that the clock showed that hour.
  return latest ? { earliest: (date && past[0]) || latest, latest } : null;
}

/** Undefined where no day is named, and null where more than one could be meant. */
function readDate(words: Words, today: string): string | null | undefined {
  const month = `(${MONTHS.join('|')})`;
  const [, dayFirst, monthLast] = words.take(new RegExp(`\\b(\\d\\d?) (?:of|de) ${month}`)) ?? [];
  const [, name = monthLast, day = dayFirst] =
    words.take(new RegExp(`${month} (?:the )?(\\d\\d?)\\b(?!:)`)) ?? [];
  const weekday = words.take(new RegExp(WEEKDAYS.join('|')))?.[0];
  const saysLast = weekday && words.take(/\blast\b/);
  const near = words.take(/\b(?:today|yesterday)\b/)?.[0];
  if (!name && !weekday && !near) return undefined;

  const fits = (date: string, back: number) =>
    (!name || (MONTHS[Number(date.slice(5, 7)) - 1] === name && +date.slice(8) === Number(day))) &&
    (!weekday || weekdayOf(date) === weekday) &&
    (!near || back === (near === 'today' ? 0 : 1));
  for (let back = saysLast ? 1 : 0; back <= OLDEST / DAY; back++) {
    const date = addDays(today, -back);
    if (!fits(date, back)) continue;
    // On a Wednesday, "Wednesday" may be today or a week ago, and "last Tuesday" yesterday or not.
    const isDoubtful = !name && !near && back <= (saysLast ? 2 : 0);
    return isDoubtful ? null : date;
  }
  return null;
}

/** The times of day that could be meant, earlier first. Null for one that no clock shows. */
function readTimes(words: Words, part?: string): string[] | null {
  const [, hours, minutes = '0', fraction, half] =
    words.take(
      /(?:(?<=\bat )|\b(?=\d\d?(?::\d\d|(?: \d\d)? [ap]m| o'?clock| in the)))(\d\d?)(?:(?:[: ]| y )([0-5]\d)\b|(\.5)\b)?(?: o'?clock)?(?: ([ap])m)?(?![\d.])/,
    ) ?? [];
  if (!hours) return [];
  const hour = Number(hours);
  if (hour > 23) return null;
  const [am, pm] = [hour % 12, (hour % 12) + 12];
  const isAm = half ? half === 'a' : part === 'morning' || (part === 'night' && am < 6);
  const choices = hour > 12 || hour === 0 ? [hour] : half || part ? [isAm ? am : pm] : [am, pm];
  const pad = (number: number | string) => String(number).padStart(2, '0');
  return choices.map((it) => `${pad(it)}:${pad(fraction ? 30 : minutes)}`);
}
