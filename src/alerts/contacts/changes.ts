// The changes that a form can make to a roster.
import { randomUUID } from 'node:crypto';
import {
  FieldError,
  type FieldProblem,
  InvalidInputError,
  NotFoundError,
} from '../../platform/errors/domain-error.js';
import { CHANNELS } from '../../platform/outbox/delivery.entity.js';
import type { Parser } from '../../platform/text/parser.js';
import { afterEdit, wasAsked } from '../../platform/web/edits.js';
import { wasSent } from '../../platform/web/fields.js';
import { CADPAGE_NEEDS_EMAIL, parseMoment } from '../../town/directory/contact-parsers.js';
import { findContact, listPlaces } from '../../town/directory/roster-draft.js';
import {
  type Contact,
  DEFAULT_WAIT_SECONDS,
  MOST_OVERRIDES,
  type Override,
  type Roster,
} from '../../town/directory/roster.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { ContactInput, DatesInput, LinesInput, NewStep, StepChange } from './contacts.dto.js';
import { findWater } from '../../town/directory/water-names.js';

const MOST_STEPS = 20;
const MOST_WATERS = 100;
const MOST_ON_A_STEP = 50;

export function setLines(roster: Roster, input: LinesInput): void {
  const { every, day, at, recordCalls = false } = input;
  Object.assign(roster, afterEdit(roster, input, ['hotline', 'staffedLine']));
  if (wasAsked(input, 'recordCalls')) roster.recordCalls = recordCalls;
  if (wasSent(input, 'every')) roster.drills = every ? { every, day, at } : null;
}

export function addStep(roster: Roster, input: NewStep, town: Town): void {
  const agency = input.agency?.toLowerCase() ?? '';
  const known = Object.keys(town.agencies);
  if (!known.includes(agency)) throw new FieldError('agency', `Use one of: ${known.join(', ')}.`);
  const callList = (roster.agencies[agency] ??= []);
  if (callList.length >= MOST_STEPS) {
    throw new InvalidInputError(`A call list may have ${MOST_STEPS} steps at most.`);
  }
  callList.push({
    id: randomUUID(),
    waitSeconds: input.wait ?? DEFAULT_WAIT_SECONDS,
    contacts: [],
  });
}

export function changeStep(roster: Roster, id: string, input: StepChange): void {
  const { callList, step } = findStep(roster, id);
  const position = Number(input.position ?? callList.indexOf(step) + 1);
  if (!Number.isInteger(position) || position < 1 || position > callList.length) {
    throw new FieldError('position', `The position must be from 1 to ${callList.length}.`);
  }
  step.waitSeconds = input.wait ?? step.waitSeconds;
  callList.splice(callList.indexOf(step), 1);
  callList.splice(position - 1, 0, step);
}

export function removeStep(roster: Roster, id: string): void {
  const { callList, step } = findStep(roster, id);
  if (step.contacts.length > 0) {
    throw new InvalidInputError('Move or remove the contacts on this step first.');
  }
  callList.splice(callList.indexOf(step), 1);
}

/** Adds a contact or, given an id, changes that one and moves it to the step. */
export function saveContact(roster: Roster, input: ContactInput, id?: string): void {
  const was = id === undefined ? undefined : requireContact(roster, id);
  const contact = {
    ...readContact(was ? withKept(was.contact, input) : input),
    id: id ?? randomUUID(),
    overrides: was?.contact.overrides,
  };
  const place = listPlaces(roster).find((each) => each.id === (input.step ?? was?.place.id));
  if (!place) throw new FieldError('step', 'Choose the step that they are on.');

  if (place.water)
    Object.assign(contact, { hours: undefined, rotation: undefined, overrides: undefined });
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

/** A number that a program leaves out must not drop off the call list. */
function withKept({ rotation, ...contact }: Contact, input: ContactInput): ContactInput {
  const known = { ...contact, rotationWeeks: rotation?.weeks, rotationStarts: rotation?.starts };
  const kept = Object.entries(known).filter(([field]) => !wasSent(input, field));
  // The form shows a contact with no hours as always on call, which is the same.
  if (!contact.hours && input.hours === 'always') kept.push(['hours', undefined]);
  return Object.assign(new ContactInput(), input, Object.fromEntries(kept));
}

function readContact(input: ContactInput): Contact {
  const { name, voice, sms, email, webhook, hours } = input;
  if (!CHANNELS.some((channel) => input[channel])) {
    throw new FieldError('voice', 'Give at least one way to reach them.');
  }
  if (input.format === 'cadpage' && !email) {
    throw new FieldError('format', `The format ${CADPAGE_NEEDS_EMAIL}.`);
  }
  const secret = webhook && input.secret;
  const format = webhook || input.format === 'cadpage' ? input.format : undefined;
  const { rotationWeeks: weeks, rotationStarts: starts } = input;
  if (weeks && !starts)
    throw new FieldError('rotationStarts', 'Say when one of their weeks starts.');
  const rotation = weeks && starts ? { weeks, starts } : undefined;
  return { name, voice, sms, email, webhook, secret, format, hours, rotation };
}

export function removeContact(roster: Roster, id: string): void {
  const { place, contact } = requireContact(roster, id);
  place.contacts.splice(place.contacts.indexOf(contact), 1);
}

export function readOverride({ calendar }: Town, input: DatesInput): Override {
  const errors: FieldProblem[] = [];
  const read = (field: 'from' | 'to', subject: string, parse: Parser<string>) => {
    const typed = [input[field], input[`${field}Time`]].join(' ').trim();
    const result = input[field] ? parse(typed) : { problem: 'needs a date' };
    if ('value' in result) return result.value;
    errors.push({ field, message: `${subject} ${result.problem}.` });
  };
  const from = read('from', 'The start', parseMoment(calendar, 'startOf'));
  const to = read('to', 'The end', parseMoment(calendar, 'endOf'));
  if (!from || !to) throw new InvalidInputError(errors);
  if (to <= from) throw new FieldError('to', 'The end must be after the start.');
  return { kind: input.kind, from, to };
}

export function addOverride(roster: Roster, id: string, override: Override, now: Date): void {
  const { contact } = requireOnCall(roster, id);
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

/** Those downstream have no hours, and get no drills. */
export function requireOnCall(roster: Roster, id: string) {
  const found = requireContact(roster, id);
  if (found.place.water)
    throw new InvalidInputError('A contact downstream has no dates and gets no tests.');
  return found;
}

/** Adds a water or, given an id, renames that one. */
export function saveWater(roster: Roster, name: string, id?: string): void {
  const was = id === undefined ? undefined : requireWater(roster, id);
  const same = findWater(roster, name);
  if (same && same !== was) throw new FieldError('name', `${same.name} is listed already.`);
  if (was) was.name = name;
  else if (
    (roster.downstream ??= []).push({ id: randomUUID(), name, contacts: [] }) > MOST_WATERS
  ) {
    throw new InvalidInputError(`A town may list ${MOST_WATERS} waters at most.`);
  }
}

export function removeWater(roster: Roster, id: string): void {
  const water = requireWater(roster, id);
  if (water.contacts.length > 0) throw new InvalidInputError('Move or remove its contacts first.');
  roster.downstream = roster.downstream?.filter((it) => it !== water);
}

function requireWater(roster: Roster, id: string) {
  const water = roster.downstream?.find((it) => it.id === id);
  if (!water) throw new NotFoundError('There is no such water. It may have been removed.');
  return water;
}

function findStep(roster: Roster, id: string) {
  for (const callList of Object.values(roster.agencies)) {
    const step = callList.find((each) => each.id === id);
    if (step) return { callList, step };
  }
  throw new NotFoundError('There is no such step. It may have been removed.');
}
