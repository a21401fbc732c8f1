// The changes that a form can make to a roster. Each reads what was typed with the file's schemas.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  FieldError,
  InvalidInputError,
  NotFoundError,
} from '../../platform/errors/domain-error.js';
import {
  contactSchema,
  DEFAULT_WAIT_SECONDS,
  optional,
  waitSchema,
} from '../../town/directory/contact.schema.js';
import { linesSchema } from '../../town/directory/contacts-file.js';
import { findContact, listPlaces } from '../../town/directory/edition.js';
import { MOST_OVERRIDES, periodSchema } from '../../town/directory/hours.schema.js';
import type { Override, Roster } from '../../town/directory/roster.entity.js';
import type { Town } from '../../town/rulebook/town.js';

const MOST_STEPS = 20;
const MOST_ON_A_STEP = 50;

const SUBJECTS: Record<string, string> = {
  voice: 'The number to call',
  sms: 'The number to text',
  email: 'This',
  staffedLine: 'The staffed line',
  hours: 'The hours',
  every: 'The schedule',
  at: 'The drill',
  from: 'The start',
  to: 'The end',
};

function read<Schema extends z.ZodType>(schema: Schema, typed: object): z.output<Schema> {
  const result = schema.safeParse(typed);
  if (result.success) return result.data;
  const errors = result.error.issues.map(({ path, message }) => {
    // Only a contact with no address at all is wrong as a whole.
    if (path.length === 0)
      return { field: 'voice', message: 'Give at least one way to reach them.' };
    const field = String(path.at(-1));
    return { field, message: `${SUBJECTS[field] ?? `The ${field}`} ${message}.` };
  });
  throw new InvalidInputError(errors);
}

export function setLines(roster: Roster, typed: object): void {
  const { hotline = null, staffedLine = null, ...given } = read(linesSchema, typed);
  const { recordCalls = false, drills = null } = given;
  Object.assign(roster, { hotline, staffedLine, recordCalls, drills });
}

export function addStep(roster: Roster, town: Town, agency = '', wait?: string): void {
  const schema = z.object({ wait: optional(waitSchema) });
  const waitSeconds = read(schema, { wait }).wait ?? DEFAULT_WAIT_SECONDS;
  const known = Object.keys(town.agencies);
  if (!known.includes(agency)) throw new FieldError('agency', `Use one of: ${known.join(', ')}.`);
  const ladder = (roster.agencies[agency] ??= []);
  if (ladder.length >= MOST_STEPS) {
    throw new InvalidInputError(`A call list may have ${MOST_STEPS} steps at most.`);
  }
  ladder.push({ id: randomUUID(), waitSeconds, contacts: [] });
}

export function changeStep(roster: Roster, id: string, wait?: string, position?: string): void {
  const { ladder, step } = findStep(roster, id);
  const range = `must be from 1 to ${ladder.length}`;
  const place = z.coerce.number(range).int(range).min(1, range).max(ladder.length, range);
  const schema = z.object({ wait: optional(waitSchema), position: optional(place) });
  const given = read(schema, { wait, position });
  step.waitSeconds = given.wait ?? step.waitSeconds;
  if (!given.position) return;
  ladder.splice(ladder.indexOf(step), 1);
  ladder.splice(given.position - 1, 0, step);
}

export function removeStep(roster: Roster, id: string): void {
  const { ladder, step } = findStep(roster, id);
  if (step.contacts.length > 0) {
    throw new InvalidInputError('Move or remove the contacts on this step first.');
  }
  ladder.splice(ladder.indexOf(step), 1);
}

/** Adds a contact or, given an id, replaces that one and moves it to the step. */
export function saveContact(roster: Roster, typed: { step?: string }, id?: string): void {
  const { step, ...details } = typed;
  const was = id === undefined ? undefined : requireContact(roster, id);
  const given = read(contactSchema, details);
  const contact = { ...given, id: id ?? randomUUID(), overrides: was?.contact.overrides };
  const place = listPlaces(roster).find((each) => each.id === (step ?? was?.place.id));
  if (!place) throw new FieldError('step', 'Choose the step that they are on.');

  if (was?.place.id === place.id) {
    place.contacts[place.contacts.indexOf(was.contact)] = contact;
    return;
  }
  if (place.contacts.length >= MOST_ON_A_STEP) {
    throw new FieldError('step', `A step may have ${MOST_ON_A_STEP} contacts at most.`);
  }
  if (was) removeContact(roster, contact.id);
  place.contacts.push(contact);
}

export function removeContact(roster: Roster, id: string): void {
  const { place, contact } = requireContact(roster, id);
  place.contacts.splice(place.contacts.indexOf(contact), 1);
}

export function readOverride(town: Town, typed: Partial<Record<keyof Override, string>>): Override {
  const kind = z.enum(['off', 'covering'], 'must be off or covering');
  const period = read(periodSchema(town.calendar), { from: typed.from, to: typed.to });
  return { ...read(z.object({ kind }), typed), ...period };
}

export function addOverride(roster: Roster, id: string, override: Override, now: Date): void {
  const { contact } = requireContact(roster, id);
  const isToCome = ({ to }: Override) => new Date(to) > now;
  if (!isToCome(override)) throw new FieldError('to', 'The end has already passed.');
  removeOverride(roster, id, override);
  contact.overrides = [...(contact.overrides ?? []).filter(isToCome), override];
  if (contact.overrides.length > MOST_OVERRIDES) {
    throw new FieldError('from', `A contact may have ${MOST_OVERRIDES} sets of dates at most.`);
  }
}

export function removeOverride(roster: Roster, id: string, { kind, from, to }: Override): void {
  const { contact } = requireContact(roster, id);
  contact.overrides = contact.overrides?.filter(
    (each) => each.kind !== kind || each.from !== from || each.to !== to,
  );
}

export function requireContact(roster: Roster, id: string) {
  const found = findContact(roster, id);
  if (!found) throw new NotFoundError('There is no such contact. They may have been removed.');
  return found;
}

function findStep(roster: Roster, id: string) {
  for (const ladder of Object.values(roster.agencies)) {
    const step = ladder.find((each) => each.id === id);
    if (step) return { ladder, step };
  }
  throw new NotFoundError('There is no such step. It may have been removed.');
}
