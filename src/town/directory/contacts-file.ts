import { z } from 'zod';
import type { Calendar } from '../../platform/calendar/calendar.js';
import { WEEKDAYS } from '../../platform/calendar/dates.js';
import { typedTime } from '../../platform/calendar/typed.js';
import { FileError, type YamlFile } from '../../platform/files/yaml-file.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import {
  contactSchema,
  DEFAULT_WAIT_SECONDS,
  optional,
  phoneSchema,
  waitSchema,
} from './contact.schema.js';
import { MOST_OVERRIDES, periodSchema } from './hours.schema.js';
import type { Contact, Roster } from './roster.entity.js';

export const DRILL_DAYS = WEEKDAYS.slice(0, 5);

const lowerCase = z.string('is missing').trim().toLowerCase();

const drillsSchema = z.strictObject({
  every: lowerCase.pipe(z.enum(['week', 'month'], 'must be week or month')),
  day: lowerCase.pipe(z.enum(DRILL_DAYS, 'must be a day from Monday to Friday')),
  at: typedTime,
});

export const linesSchema = z.strictObject({
  hotline: optional(phoneSchema),
  staffedLine: optional(phoneSchema),
  recordCalls: optional(z.union([z.boolean(), z.stringbool()], 'must be true or false')),
  drills: optional(drillsSchema),
});

function contactsSchema(calendar: Calendar) {
  const periods = optional(z.array(periodSchema(calendar)).max(MOST_OVERRIDES));
  const contact = contactSchema
    .safeExtend({ off: periods, covering: periods })
    .transform(({ off = [], covering = [], ...details }): Contact => {
      const overrides = [
        ...off.map((period) => ({ kind: 'off' as const, ...period })),
        ...covering.map((period) => ({ kind: 'covering' as const, ...period })),
      ];
      return overrides.length > 0 ? { ...details, overrides } : details;
    });
  return optional(z.array(contact));
}

function fileSchema(calendar: Calendar) {
  const contacts = contactsSchema(calendar);
  const step = z
    .strictObject({ wait: optional(waitSchema), contacts })
    .transform(({ wait = DEFAULT_WAIT_SECONDS, contacts = [] }) => ({
      waitSeconds: wait,
      contacts,
    }));
  const agencies = z.record(z.string(), optional(z.array(step)));
  return linesSchema.extend({ town: lowerCase, operator: contacts, agencies });
}

export function readContactsFile(file: YamlFile, rulebook: Rulebook): Roster {
  // The town comes first, since its time zone is needed to read the rest.
  const townId = file.parse(z.object({ town: lowerCase })).town;
  const town = rulebook.find(townId);
  if (!town) {
    const known = rulebook.towns.map(({ id }) => id).join(', ');
    throw new FileError(file.describe(['town'], `"${townId}" has no town file. Known: ${known}`));
  }

  const { agencies, ...given } = file.parse(fileSchema(town.calendar));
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
