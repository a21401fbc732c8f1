import { daysBetween } from '../../platform/calendar/dates.js';
import { spellDate, spellDuration, spellMoment } from '../../platform/calendar/spell.js';
import { capitalized, spellList } from '../../platform/text/plain-text.js';
import type { FacilityKind } from '../../town/rulebook/facts.js';
import type { Town } from '../../town/rulebook/town.js';
import { type Duty, wordingOf } from './duty.entity.js';

/** Someone who owes a case's duties. A firm that only a report names has no id. */
export interface Obligor {
  id?: string;
  name: string;
  kind?: FacilityKind | null;
}

/** A duty that runs for one of several parties has that party's id in its key. */
export function partiesTo({ key }: Duty, parties: Obligor[]): Obligor[] {
  const own = parties.filter(({ id }) => id && key.includes(id));
  return own.length > 0 ? own : parties;
}

export function whoOwes(duty: Duty, town: Town, parties: Obligor[]): string {
  const { who } = duty.rule;
  if (who === 'town') return town.name;
  const names = partiesTo(duty, parties).map(({ name }) => name);
  if (names.length > 0) return spellList(names);
  return who === 'anyone' ? 'Whoever knew of it' : `The ${who.replaceAll('-', ' ')}`;
}

/** A clock's title speaks to whoever owes it. This is the same title, for anyone else to read. */
export function neutralTitle({ rule }: Pick<Duty, 'rule'>): string {
  return rule.title.replace(/\byour\b/g, 'the');
}

/** "Written confirmation" or "Keep a written record on site": what staff call a duty, with nobody named. */
export function staffName({ rule }: Pick<Duty, 'rule'>): string {
  const [, name] = /^(?:owes(?: its| the)?|must|may) (.+)/.exec(rule.thirdPerson ?? '') ?? [];
  return name ? capitalized(name) : neutralTitle({ rule });
}

/** For a letter: "Acme Plating" is required to "confirm its notice in writing". */
export function spellRequired(duty: Duty, town: Town, parties: Obligor[]) {
  const [only, another] = partiesTo(duty, parties);
  const its = only && !another && only.kind !== 'residential' ? 'its' : 'their';
  const title = duty.rule.title.replace(/\byour\b/g, its);
  return { who: whoOwes(duty, town, parties), what: uncapitalized(title) };
}

const uncapitalized = (text: string) =>
  text.replace(/^\p{Lu}(?!\p{Lu})/u, (it) => it.toLowerCase());

/** "Acme Plating owes its written confirmation", with no full stop. */
function spellOwed(duty: Duty, town: Town, parties: Obligor[]): string {
  const named: Obligor[] =
    duty.rule.who === 'town' ? [{ name: town.name }] : partiesTo(duty, parties);
  const isOneBody = named.length === 1 && named[0]?.kind !== 'residential';
  const words = predicate(duty, town);
  const agreed = isOneBody ? words : words.replace(/\bits\b/g, 'their');
  const who = capitalized(whoOwes(duty, town, parties));
  return `${who} ${named.length > 1 ? agreed.replace(/^owes\b/, 'owe') : agreed}`;
}

function predicate(duty: Duty, town: Town): string {
  const { rule } = duty;
  const given = wordingOf(duty, town).thirdPerson;
  if (given) return given;
  const title = uncapitalized(neutralTitle(duty));
  // An order's own dates are numbered, as "Milestone 2" is, and so have no verb.
  if (/^\p{L}+ \d+$/u.test(title)) return `owes ${title}`;
  return `${rule.kind === 'right' ? 'may' : 'must'} ${title}`;
}

/** "13 days late", "due today" or "due by Monday, January 4, 2027". */
export function spellTiming({ rule, dueAt, dueDate }: Duty, { calendar }: Town, now: Date): string {
  if (rule.due === 'immediately') return rule.noDeadline ? 'with no deadline' : 'due at once';
  const isHourly = rule.due.unit === 'hours';
  const when = isHourly ? spellMoment(dueAt, calendar.timeZone) : spellDate(dueDate);
  if (rule.kind !== 'deadline') return `until ${when}`;
  const days = daysBetween(dueDate, calendar.dateOf(now));
  if (now < dueAt) return days === 0 && !isHourly ? 'due today' : `due by ${when}`;
  if (isHourly || days < 1) return `${spellDuration(now.getTime() - dueAt.getTime())} late`;
  return `${days.toLocaleString('en-US')} ${days === 1 ? 'day' : 'days'} late`;
}

/** "Acme Plating owes its written confirmation, 13 days late". */
export function spellUnmet(duty: Duty, town: Town, parties: Obligor[], now: Date): string {
  const owed = `${spellOwed(duty, town, parties)}, ${spellTiming(duty, town, now)}`;
  const silence = town.permits?.steps['application.deemed-approved'];
  if (!silence?.onlyIfOverdue.includes(duty.clock)) return owed;
  const warning = now < duty.dueAt ? 'Missing this date approves' : 'This now approves';
  return `${owed}. ${warning} the application, once the Clerk certifies it (${silence.cite})`;
}
