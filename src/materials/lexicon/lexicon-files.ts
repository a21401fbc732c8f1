import { join } from 'node:path';
import { z } from 'zod';
import { YamlFile } from '../../platform/files/yaml-file.js';
import { phraseList } from './phrases.js';
import { HAZARD_NAMES } from '../substances/hazards.js';

const lists = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, phraseList])) as Record<Name, typeof phraseList>;

const substances = z.strictObject(lists('names'));

const hazardous = z.strictObject(lists('names', 'dangers', 'stems', 'endings'));

const harmless = z.array(
  z.strictObject({
    names: phraseList,
    trust: z.enum(['high', 'usual', 'low', 'none']).default('usual'),
    evident: z.boolean().default(false),
    explains: phraseList.default([]),
  }),
);

const signs = z.strictObject(
  lists('signs', 'accidents', 'traits', 'remarks', 'colors', 'sources', 'doubts', 'hedges'),
);

const senses = z.array(
  z.strictObject({
    ...lists('words', 'beside'),
    within: z.int().min(1).max(20),
    innocent: z.boolean().default(false),
  }),
);

const upkeep = z.strictObject(
  lists('drains', 'fixtures', 'waterworks', 'faults', 'weakFaults', 'belongings', 'nuisances'),
);

const grammar = z.strictObject({
  ...lists('denials', 'denialFillers', 'withinDenial', 'afterDenial', 'alternatives'),
  ...lists('negations', 'fillers', 'beforeIdleLike', 'hedgeFillers', 'pronouns'),
  ...lists('determiners', 'mixers', 'origins', 'releases', 'surroundings', 'settings', 'landmarks'),
  ...lists('locatives', 'placeEndings', 'nameBeginnings', 'paintedThings', 'functionWords'),
  ...lists('greetings', 'introductions', 'employers', 'givenNames'),
  ...lists('sewerAttendants', 'sewerWork', 'additions', 'streetEndings', 'undeniable'),
  ...lists('namers', 'beings', 'states', 'auxiliaries', 'fears', 'answers', 'shortStreetEndings'),
  ...lists('washings', 'leaks', 'vessels', 'plumbing', 'fluids', 'looks', 'holders', 'relatives'),
  ...lists('destinations', 'flows', 'inlets', 'entries', 'mishaps', 'unnamed', 'placings'),
  ...lists('keepers', 'surfaces', 'liquidMeasures'),
});

const plain = z.strictObject(lists('english', 'spanish', 'spanishVerbs'));

const unNumber = z.coerce.string().regex(/^\d{4}$/, 'must be four digits');

const unNumbers = z.record(
  unNumber,
  z.strictObject({
    guide: z.coerce.string().regex(/^1\d\dP?$/, 'must be a guide number such as 128 or 116P'),
    name: z.string(),
    hazard: z.enum(HAZARD_NAMES),
    is: z.enum(['oil', 'hazardous', 'danger']).default('hazardous'),
  }),
);

const reportable = z.strictObject({
  listed: z.string(),
  pounds: z.number().positive(),
  lbPerGal: z.number().positive().optional(),
  percent: z.number().positive().max(100).optional(),
});

const substanceNames = z.strictObject({
  names: z.record(unNumber, phraseList),
  groups: z.array(
    z.strictObject({
      names: phraseList,
      beside: phraseList.optional(),
      unless: phraseList.optional(),
      numbers: z.array(unNumber).min(1),
      certain: z.boolean().default(false),
      name: z.string().optional(),
      reportable: reportable.optional(),
    }),
  ),
  ...lists('general', 'premises', 'uses', 'passedOver', 'guesses', 'mixtures'),
});

export function readLexiconFiles(folder: string) {
  const file = (name: string) => YamlFile.read(join(folder, `${name}.yaml`));
  return {
    oil: file('oil').parse(substances),
    hazardous: file('hazardous').parse(hazardous),
    sewage: file('sewage').parse(substances),
    harmless: file('harmless').parse(harmless),
    signs: file('signs').parse(signs),
    senses: file('senses').parse(senses),
    upkeep: file('upkeep').parse(upkeep),
    grammar: file('grammar').parse(grammar),
    plain: file('plain').parse(plain),
    unNumbers: file('un-numbers').parse(unNumbers),
    substances: file('substances').parse(substanceNames),
    reportableQuantities: file('reportable-quantities').parse(z.record(unNumber, reportable)),
  };
}

export type LexiconFiles = ReturnType<typeof readLexiconFiles>;
