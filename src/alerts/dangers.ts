import { folded } from '../platform/text/language.js';

/** The yes-or-no questions that a report asks. */
export const DANGERS = ['injuries', 'stillFlowing', 'reachedDrain'] as const;
export type Danger = (typeof DANGERS)[number];

/** What a reporter's words say of each danger. Null where they say nothing. */
interface Dangers {
  injuries: boolean | null;
  stillFlowing: boolean | null;
  reachedDrain: boolean | null;
  fire: boolean | null;
}

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'g');

const PERSON =
  '(?:man|woman|guy|person|people|someone|somebody|driver|workers?|kids?|child|he|she)';
const BODY = '(?:leg|arm|hand|foot|ankle|neck|head|ribs?|eyes?|throat|skin|lungs|chest|face)s?';
const INJURY = anyOf(
  'hurt|injured|injur(?:y|ies)|unconscious|unresponsive|bleeding|passed out|fainted|casualt(?:y|ies)',
  'dizzy|vomiting|throwing up|choking|coughing|(?:feel|feels|feeling|getting|got|is|are) sick',
  "(?:not|isn'?t|stopped|trouble|difficulty) breathing|(?:can'?t|cannot|can not|hard to) breathe?",
  `${PERSON}(?:'s| is| are| was| were| got| has)? (?:badly )?(?:down|burned|burnt|trapped|dead|collapsed)`,
  `${BODY} (?:is |are )?(?:broken|burn(?:ed|t|ing|s)?|hurts)|(?:broken?|burn(?:ed|t)) (?:\\w+ )?${BODY}`,
  '(?:got|am|badly) burn(?:ed|t)|needs? (?:an )?ambulance|send (?:an )?ambulance',
  'herid[oa]s?|lesionad[oa]s?|lastimad[oa]s?|quemad[oa]s|quemaduras?|se quemo|inconscientes?',
  'desmay\\w+|sangrando|maread[oa]s?|vomitando|atrapad[oa]s?|no (?:\\w+ )?respirar?',
);

const FIRE = anyOf(
  "(?:on|caught|catching|a|there'?s|smoke and|big|huge|no|truck|car|vehicle|tank|building|oil|diesel|fuel|gas|chemical) fire(?! (?:dep|hydrant|truck|engine|station|lane|chief|crew|ext|hose|house|fight))",
  '^fire$|flames|ablaze|ignited|explod(?:ed|ing)|explosion|blew up',
  "(?:it'?s|is|are|not|started) burning(?! (?:my|our|his|her))",
  'fuego|incendio|en llamas|exploto|ardiendo|se esta quemando',
);

const DRAIN =
  '(?:drains?|sewers?|catch ?basins?|manhole|culvert|river|brook|creek|stream|pond|lake|canal|wetlands?)';
const REACHED_DRAIN = anyOf(
  `(?:in|into|down|reach(?:ed|ing|es)?|hit|entering|entered|(?:got|went|made it) to) (?:\\w+ ){0,2}${DRAIN}(?! (?:st|street|rd|road|ave|avenue|dr|drive)\\b)`,
  '(?:al|en el|en la|a la|por el|por la) (?:rio|drenaje|desague|alcantarilla|arroyo|lago|quebrada)',
);

const FLOWING = anyOf(
  '(?<!(?:was|were|stopped|stop) )(?:leaking|flowing|pouring|gushing|spilling|spraying|spewing|dripping)',
  '(?:still|keeps) (?:going|coming|running|spreading)',
  '(?<!estaba )(?:saliendo|goteando|derramando(?:se)?|chorreando|fluyendo)|no (?:para|deja de)',
);
const STOPPED = anyOf(
  "(?<=(?:^|\\b(?:it|it's|its|has|have|leak|flow|not|n't|hasnt) |n't ))stop(?:ped|ping)",
  "(?<=(?:not|n't|wont|cant) )stop|stopped (?:it|leaking|flowing|the leak)|shut (?:it )?off",
  '(?:se|ya|ha) par(?:o|ado)',
);

const QUESTION =
  /(?<=^|[.,;:!?\n]) ?(?:(?:is|are|was|did|has|any|anyone|anybody) |¿)[^.,;:!?\n¿]*\?/g;
const CLAUSE_ENDS = /[.,;:!?\n"]|\b(?:but|pero)\b/;
/** A denial, and at most a few small words. A bare "no" before a subject answers a question. */
const DENIED =
  /(?:\bno|\bsin|(?:\b(?:not|never|nobody|no ?one|none|nothing|without|no longer|nadie|ningun[oa]?|no (?:hay|ha|se|esta|sigue|llego)|(?:is|has|did|wo|ca)nt)|n't)(?: (?:is|are|was|were|has|have|been|be|got|gotten|get|seems?|looks?|yet|any|anyone|anybody|else|one|going|gone|still|think|see|esta|fue|ha|se|llegado|resulto))*) $/;
/** Something that may happen has not. */
const FEARED =
  /\b(?:could|might|may|will|would|before|if|risk of|about to|puede|podria)(?: \w+){0,3} $/;

/** True if any mention stands, false if all are denied, and null if there is none. */
function told(clauses: string[], pattern: RegExp): boolean | null {
  const mentions = clauses.flatMap((clause) =>
    [...clause.matchAll(pattern)].flatMap(({ 0: words, index }) => {
      const before = clause.slice(Math.max(0, index - 60), index);
      if (FEARED.test(before) && pattern !== INJURY) return [];
      const isStillSo = /^(?:still|keeps|it'?s|there'?s) /.test(words) && /\bno $/.test(before);
      const deniesItself = pattern === FIRE && /^(?:no|not) /.test(words);
      return [isStillSo || !(deniesItself || DENIED.test(before))];
    }),
  );
  return mentions.length > 0 ? mentions.includes(true) : null;
}

function splitClauses(text: string): string[] {
  return folded(text)
    .replace(QUESTION, '.')
    .split(CLAUSE_ENDS)
    .map((clause) => clause.trim());
}

export function tellsOfFire(text: string): boolean {
  return told(splitClauses(text), FIRE) === true;
}

/** Reads English and Spanish. */
export function dangersIn(text: string): Dangers {
  const clauses = splitClauses(text);
  const stopped = told(clauses, STOPPED);
  const flowing = told(clauses, FLOWING);
  return {
    injuries: told(clauses, INJURY),
    stillFlowing: flowing ?? (stopped === null ? null : !stopped),
    reachedDrain: told(clauses, REACHED_DRAIN),
    fire: told(clauses, FIRE),
  };
}

/** Whether the words tell of an injury or a fire. */
export function tellsOfHarm(text: string): boolean {
  const { injuries, fire } = dangersIn(text);
  return injuries === true || fire === true;
}
