// What the substance is and where to read about it, at the length that each channel can take.
import {
  CHEMTREC,
  FUEL_GUIDE,
  type Guide,
  type GuideEntry,
  guideUrl,
  listSubstances,
  numberUrl,
  type Substance,
} from '../../materials/substances/guide.js';
import { HAZARDS } from '../../materials/substances/hazards.js';
import { digitByDigit } from '../../platform/text/speech.js';
import { type Language, sayIn } from '../../platform/text/language.js';
import { capitalized } from '../../platform/text/plain-text.js';
import type { AlertContent } from '../content/alert-content.js';

const digits = ({ unNumber }: GuideEntry) => unNumber.replace(/\D/g, '');

/** The guide itself where it is known, and else the page that gives it for any number. */
export const linkToGuide = (entry: GuideEntry) =>
  entry.guide ? guideUrl(entry.guide) : numberUrl(entry.unNumber);

/** "Chlorine (UN1017): toxic corrosive gas". */
export function nameSubstance(substance: Substance, language: Language = 'en'): string {
  const say = sayIn(language);
  const { name, hazard, certain } = substance;
  const what = name ? `${name} (UN${digits(substance)})` : `UN${digits(substance)}`;
  const doubt = certain === false ? say('possibly ', 'posiblemente ') : '';
  return capitalized(`${doubt}${what}${hazard ? `: ${say(hazard, HAZARDS[hazard].es)}` : ''}`);
}

export function spellAlternatives({ alternatives = [] }: Substance, language: Language = 'en') {
  const say = sayIn(language);
  const each = alternatives.map(({ name, guide }) => `${name} (${say('guide', 'guía')} ${guide})`);
  if (each.length === 0) return null;
  return `${say('The name could also mean', 'El nombre también podría ser')} ${each.join(say(' or ', ' o '))}`;
}

/** It never says that the amount falls short. */
export function spellReportable({ reportableQuantity }: Substance, language: Language = 'en') {
  if (!reportableQuantity) return null;
  const say = sayIn(language);
  const { pounds, reached } = reportableQuantity;
  const verdict = {
    yes: say('. The amount reported REACHES it', '. La cantidad reportada LA ALCANZA'),
    possibly: say(
      '. The amount reported may reach it',
      '. La cantidad reportada podría alcanzarla',
    ),
  };
  return `${pounds.toLocaleString('en-US')} lb${reached ? verdict[reached] : ''}`;
}

export function substanceRows(guide: Guide | null, language: Language = 'en') {
  const say = sayIn(language);
  const rows = listSubstances(guide).flatMap((it, at): [string, string | null][] => [
    [
      at === 0 ? say('Substance', 'Sustancia') : say('Also named', 'También se nombró'),
      [nameSubstance(it, language), spellAlternatives(it, language)].filter(Boolean).join('. '),
    ],
    [
      say('Emergency Response Guidebook', 'Guía de Respuesta en Caso de Emergencia'),
      `${it.guide ? `${say('Guide', 'Guía')} ${it.guide}` : say('Look it up at', 'Consulte')} ${linkToGuide(it)}`,
    ],
    [
      say('Federal reportable quantity', 'Cantidad notificable federal'),
      spellReportable(it, language),
    ],
  ]);
  return guide ? rows.concat([['CHEMTREC', CHEMTREC]]) : [];
}

/** "Chlorine: toxic corrosive gas, ERG guide 124", for a tag or a text. */
export function substanceInBrief(substance: Substance): string {
  const { name, hazard, guide, certain } = substance;
  const what = `${certain === false ? 'possibly ' : ''}${name ?? `UN${digits(substance)}`}`;
  const facts = [hazard, guide && `ERG guide ${guide}`].filter(Boolean).join(', ');
  return capitalized(facts ? `${what}: ${facts}` : what);
}

type Content = Pick<AlertContent, 'guide' | 'classification'>;

/** A fuel's guide is known to every crew, so it takes no room from the place or the map. */
const isRoutine = ({ guide, classification }: Content) =>
  classification === 'oil' && listSubstances(guide).every((it) => it.guide === FUEL_GUIDE);

/** A text's sentences: those that rank with the dangers, and those that go in if there is room. */
export function substanceForText(content: Content): { needed: string[]; spare: string[] } {
  const { guide } = content;
  if (!guide) return { needed: [], spare: [] };
  if (isRoutine(content)) return { needed: [], spare: [`ERG guide ${guide.guide}`] };
  const spare = [
    ...(guide.others ?? []).map((it) => `Also named: ${substanceInBrief(it)}`),
    ...noteReached(guide),
    `CHEMTREC ${CHEMTREC}`,
  ];
  return { needed: [substanceInBrief(guide)], spare };
}

function noteReached(guide: Guide): string[] {
  const isReached = listSubstances(guide).some((it) => it.reportableQuantity?.reached === 'yes');
  return isReached ? ['Federal reportable quantity reached'] : [];
}

/** A call's sentences. `inFull` is false where several spills share the call. */
export function speakSubstance(content: Content, inFull: boolean): string[] {
  const { guide } = content;
  if (!guide) return [];
  const speak = (it: Substance) =>
    substanceInBrief(it)
      .replace(/UN(\d{4})/, (_, number: string) => `Placard ${digitByDigit(number)}`)
      .replace(/ERG guide (\d+)(P?)/, (_, number: string, p: string) =>
        `guide ${digitByDigit(number)} ${p}`.trim(),
      );
  if (!inFull || isRoutine(content)) return [speak(guide)];
  return [
    speak(guide),
    ...(guide.others ?? []).slice(0, 2).map((it) => `Also named: ${speak(it)}`),
    ...noteReached(guide),
    `Chemtrec is on ${digitByDigit(CHEMTREC)}`,
  ];
}

/** A paging app's sentences. Its one link is the responder's page, which leads to the guide. */
export function substanceForPager(guide: Guide | null): string[] {
  if (!guide) return [];
  return [
    ...listSubstances(guide).map(substanceInBrief),
    ...noteReached(guide),
    `CHEMTREC ${CHEMTREC}`,
  ];
}
