import { z } from 'zod';
import { WEEKDAYS } from '../calendar/dates.js';
import { typedTime } from '../calendar/typed.js';
import { FileError, type YamlFile } from '../files/yaml-file.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import { contactSchema, optional, phoneSchema, waitSchema } from './contact.schema.js';
import type { Roster } from './roster.entity.js';

const DEFAULT_WAIT_SECONDS = 300;

const stepSchema = z
  .strictObject({ wait: optional(waitSchema), contacts: optional(z.array(contactSchema)) })
  .transform(({ wait = DEFAULT_WAIT_SECONDS, contacts = [] }) => ({ waitSeconds: wait, contacts }));

const lowerCase = z.string().trim().toLowerCase();

const drillsSchema = z.strictObject({
  every: lowerCase.pipe(z.enum(['week', 'month'])),
  day: lowerCase.pipe(z.enum(WEEKDAYS.slice(0, 5))),
  at: typedTime,
});

const fileSchema = z.strictObject({
  town: lowerCase,
  hotline: optional(phoneSchema),
  staffedLine: optional(phoneSchema),
  recordCalls: optional(z.union([z.boolean(), z.stringbool()], 'must be true or false')),
  drills: optional(drillsSchema),
  operator: optional(z.array(contactSchema)),
  agencies: z.record(z.string(), optional(z.array(stepSchema))),
});

export function readContactsFile(file: YamlFile, rulebook: Rulebook): Roster {
  const { town: townId, agencies, ...given } = file.parse(fileSchema);
  const town = rulebook.find(townId);
  if (!town) {
    const known = rulebook.towns.map(({ id }) => id).join(', ');
    throw new FileError(file.describe(['town'], `"${townId}" has no town file. Known: ${known}`));
  }

  const roster: Roster = {
    town: town.id,
    hotline: given.hotline ?? null,
    staffedLine: given.staffedLine ?? null,
    recordCalls: given.recordCalls ?? false,
    drills: given.drills ?? null,
    operator: given.operator ?? [],
    agencies: {},
  };
  for (const [typed, ladder = []] of Object.entries(agencies)) {
    const agency = typed.toLowerCase();
    const known = Object.keys(town.agencies);
    if (!known.includes(agency) || agency in roster.agencies) {
      const problem = `must be one of ${known.join(', ')}, and each only once`;
      throw new FileError(file.describe(['agencies', typed], problem));
    }
    roster.agencies[agency] = ladder;
  }
  return roster;
}
