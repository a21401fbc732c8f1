import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import type { Language } from '../../platform/text/language.js';
import type { OverflowCase } from '../../spills/overflows/overflow-facts.js';
import type { Town } from '../../town/rulebook/town.js';

interface Wording {
  text: string;
  spanish?: string | null;
}

/** It gives its dates, or an overflow that is typed in late would read as today's. */
export function draftAdvisory(overflow: OverflowCase, town: Town): Wording {
  const opening = {
    en: 'Sewage has overflowed from the town’s sewers here.',
    es: 'Aquí se han desbordado aguas residuales del alcantarillado municipal.',
  };
  return draft(opening, overflow, town);
}

/** It repeats the advice, which runs from the overflow's end and can outlast the advisory. */
export function draftEnding({ endedAt }: OverflowCase, town: Town): Wording {
  const opening = {
    en: 'The overflow has stopped, and this advisory has ended.',
    es: 'El desborde ha cesado y este aviso ha finalizado.',
  };
  return draft(opening, { endedAt }, town);
}

function draft(
  opening: Record<Language, string>,
  { knownAt, endedAt }: Partial<Pick<OverflowCase, 'knownAt' | 'endedAt'>>,
  town: Town,
): Wording {
  const { advice, es } = town.program.advisory ?? {};
  const when = (at: Date, language?: 'es') =>
    spellMomentOrDay(at, town.calendar.timeZone, language);
  // A Spanish time ends in "a.m.", whose stop also ends the sentence.
  const join = (...sentences: (string | null | undefined)[]) =>
    sentences.filter(Boolean).join(' ').replaceAll('m..', 'm.');
  return {
    text: join(
      opening.en,
      knownAt && `The town learned of it on ${when(knownAt)}.`,
      endedAt && `It stopped on ${when(endedAt)}.`,
      advice,
    ),
    spanish: join(
      opening.es,
      knownAt && `El municipio lo supo el ${when(knownAt, 'es')}.`,
      endedAt && `Cesó el ${when(endedAt, 'es')}.`,
      es?.advice,
    ),
  };
}

/** Whether its Spanish is that of some earlier English, and of none that reads as this does. */
export function hasStaleSpanish({ text, spanish }: Wording, earlier: Wording[]): boolean {
  const plain = (words: string | null | undefined) => words?.replace(/\s+/g, ' ').trim();
  const sources = earlier.filter((it) => spanish && plain(it.spanish) === plain(spanish));
  return sources.length > 0 && sources.every((it) => plain(it.text) !== plain(text));
}
