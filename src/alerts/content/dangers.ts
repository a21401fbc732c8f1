import { folded } from '../../platform/text/language.js';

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
/** Anyone at all, for the words that would as well tell of a lost key. */
const ANYONE = `(?:${PERSON}|lady|boy|girl|son|daughter|toddler|baby|children|teen(?:ager)?|student|wife|husband|mother|mom|father|dad|friend|neighbor|(?:bi)?cyclist|rider|pedestrian|jogger|passenger|i|we)`;
/** "The man down the street" and "send someone down here" tell of no man down. */
const A_WAY = '(?:(?:the|my|our) (?:street|road|block|hill|way)|here|to)\\b';
const BODY = '(?:leg|arm|hand|foot|ankle|neck|head|ribs?|eyes?|throat|skin|lungs|chest|face)s?';
/** A broken head is a sprinkler's. */
const BONE = '(?:leg|arm|hand|foot|ankle|neck|rib|chest|face)s?';
const INJURY = anyOf(
  'hurt|injured|injur(?:y|ies)|unconscious|unresponsive|bleeding|passed out|fainted|casualt(?:y|ies)',
  'dizzy|vomiting|throwing up|coughing|choking(?! (?:the|off|out|up|it)\\b)',
  '(?:feel|feels|feeling|getting|got|is|are) sick(?! (?:of|and tired|& tired)\\b)',
  "(?:not|isn'?t|stopped|trouble|difficulty) breathing|(?:can'?t|cannot|can not|hard to) breathe?",
  `${PERSON}(?:'s| is| are| was| were| got| has)? (?:badly )?(?:down(?! ${A_WAY})|burned|burnt|trapped|dead|collapsed)`,
  `(?:${ANYONE}|${BODY})(?:'s|'m| am| is| are| was| were| got| has| have)?(?: just| still)? (?:stuck|caught|wedged|pinned|swept|sucked|drowning|(?:fell|fallen|went|slipped) (?:in|into|down|through))(?! (?:the (?:street|road)|to)\\b)`,
  `(?:with|and) (?:an? |the |my |two )?${ANYONE} (?:is |are )?(?:still )?(?:inside|in it)`,
  '(?:nino|nina|hijo|hija|hombre|mujer|persona|senor|senora) (?:se )?(?:cayo|atorad[oa]|atoro|ahoga\\w*)',
  `${BODY} (?:is |are )?(?:burn(?:ed|t|ing|s)?|hurts)|burn(?:ed|t) (?:\\w+ )?${BODY}`,
  `${BONE} (?:is |are )?broken|broken? (?:[a-z]+ )?${BONE}`,
  '(?:got|am|badly) burn(?:ed|t)|needs? (?:an )?ambulance|send (?:an )?ambulance',
  'herid[oa]s?|lesionad[oa]s?|lastimad[oa]s?|quemad[oa]s|quemaduras?|se quemo|inconscientes?',
  'desmay\\w+|sangrando|maread[oa]s?|vomitando|atrapad[oa]s?|no (?:\\w+ )?respirar?',
);

const FIRE = anyOf(
  "(?:on|caught|catching|a|there'?s|smoke and|big|huge|no|truck|car|vehicle|tank|building|oil|diesel|fuel|gas|chemical) fire(?! (?:dep|hydrant|plug|hazard|risk|truck|engine|station|lane|chief|crew|ext|hose|house|fight))",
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
  /\b(?:could|might|may|will|would|before|if|risk of|in case of|event of|about to|puede|podria)(?: [\w']+){0,3} $/;

/** "Someone may be hurt" tells of an injury. "Before someone gets hurt" does not. */
const FEARED_INJURY = new RegExp(
  [
    "(?:\\b(?:could|can|might|may|will|would|before|until|if|going to|gonna|want|hope|waiting for)|'ll)(?: [\\w']+){0,7} (?:gets?|getting|cause|causes)",
    '\\b(?:could|can|will|would|going to|gonna)(?: (?:fall|trip|slip) and)?',
    '\\b(?:almost|nearly) (?:got|gotten)|\\b(?:risk of|prevent|avoid)',
  ]
    .map((lead) => `(?:${lead})(?: (?:an?|really|badly|seriously|serious))* $`)
    .join('|'),
);
const NEARLY = /\b(?:almost|nearly|could have|could've) $/;

/** True if any mention stands, false if all are denied, and null if there is none. */
function told(clauses: string[], pattern: RegExp): boolean | null {
  const mentions = clauses.flatMap((clause) =>
    [...clause.matchAll(pattern)].flatMap(({ 0: words, index }) => {
      const before = clause.slice(Math.max(0, index - 60), index);
      if ((pattern === INJURY ? FEARED_INJURY : FEARED).test(before)) return [];
      if (words.startsWith('broke') && NEARLY.test(before)) return [];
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
