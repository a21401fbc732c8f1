// What one phone is sent next, when several spills are waiting for it.
import { later } from '../../platform/clock/clock.js';
import { groupBy } from '../../platform/collections/group-by.js';
import type { Channel } from '../../platform/outbox/delivery.entity.js';
import { GROUP_INTERVAL } from '../../platform/outbox/phones/plan.js';
import type { Transmitted } from '../../platform/outbox/phones/transmission.entity.js';
import type { Recipient } from '../recipient.entity.js';
import { groupKeys } from './group-keys.js';
import { whatIsOwed } from './owed.js';
import { beginSend, type Send } from './sends.js';
import { countGallons, LIFE_AT_RISK } from './severity.js';
import { findAlert, type IncidentState } from './state.js';

/** More would overrun TwiML's 4,000 characters, and anyone's memory. */
const TOPICS_PER_CALL = 3;
const PLACES_PER_SUMMARY = 3;
/** More like reports than this within the group interval are a flood. */
const FLOOD = { identified: 10, unidentified: 5 };
/** The first alert and two more. After those, one report's further places come as one list. */
const ASKS_BEFORE_SUMMING_UP = 3;

type Kind = 'page' | 'update' | 'stand-down' | 'drill' | 'warning';

/** One spill that is waiting for a phone, which several departments may share. */
export interface Waiting {
  state: IncidentState;
  recipients: Recipient[];
  kind: Kind;
  groupKey: string;
  floodKey: string;
}

/** What is said as one: a spill, the reports of one place, or the summary of a flood. */
export interface Topic {
  kind: Kind;
  /** Each holds the reports of one place, gravest first. */
  places: Waiting[][];
  /** Those that a summary only counts. No answer to it covers them. */
  counted: Waiting[];
}

export type PhoneSend = Send & Transmitted & Pick<Waiting, 'kind' | 'floodKey'>;

export interface Recent {
  startedAt: Date;
  contents: PhoneSend[];
}

/** Departments that share a phone share a message. A warning to those downstream is always its own. */
export function listWaiting(state: IncidentState, due: Recipient[]): Waiting[] {
  const warned = due.filter((it) => findAlert(state, it).warning);
  const departments = due.filter((it) => !warned.includes(it));
  return [departments, ...warned.map((it) => [it])].flatMap((recipients) =>
    recipients.length > 0 ? describeWaiting(state, recipients) : [],
  );
}

export function describeWaiting(state: IncidentState, recipients: Recipient[]): Waiting {
  if (findAlert(state, lead(recipients)).warning) {
    return { state, recipients, kind: 'warning', ...groupKeys(state.incident) };
  }
  const { drillEndsAt, standDown } = state.incident;
  const isPage = recipients.some((recipient) => whatIsOwed(state, recipient) === 'page');
  const kind = drillEndsAt ? 'drill' : standDown ? 'stand-down' : isPage ? 'page' : 'update';
  return { state, recipients, kind, ...groupKeys(state.incident) };
}

/**
 * Returns the calls or texts to make now, gravest first, each as its topics. What is held back is
 * given the time at which to look at it again. `recent` is oldest first.
 */
export function planPhone(channel: Channel, waiting: Waiting[], recent: Recent[], now: Date) {
  const hold = (spills: Waiting[], last: Recent | undefined) => {
    const until = last && later(last.startedAt, GROUP_INTERVAL);
    if (!until || until <= now) return false;
    for (const recipient of spills.flatMap((it) => it.recipients)) recipient.notBefore = until;
    return true;
  };
  const heard = withoutStoodDown(recent, waiting);
  const ready = waiting
    .toSorted(byPriority)
    .filter((it) => !hold([it], lastOfSameSpill(it, recent)));

  const topics = ready.filter((it) => !maySumUp(it)).map((it) => nameTopic([[it]]));
  const byPlace = groupBy(ready.filter(maySumUp), (it) => `${it.kind} ${it.groupKey}`);
  const places = [...byPlace.values()]
    .map((place) => place.toSorted(largestFirst))
    .filter((place) => !hold(place, lastOfSamePlace(place, heard)));
  for (const alike of groupBy(places, (place) => findFlood(lead(place))).values()) {
    const first = lead(alike.flat());
    const before = sentOfSameFlood(alike.flat(), first.kind === 'page' ? heard : recent);
    if (before.count >= floodLimit(first) && hold(alike.flat(), before.last)) continue;
    const isFlood = before.count + alike.length > floodLimit(first);
    topics.push(...(isFlood ? summarize(alike) : alike.map((place) => nameTopic([place]))));
  }

  topics.sort((a, b) => byPriority(pickLead(a), pickLead(b)));
  return channel === 'voice' ? nextCall(topics) : topics.map((topic) => [topic]);
}

export function beginPhoneSends(topics: Topic[]): PhoneSend[] {
  const begin = ({ state, recipients, kind, groupKey, floodKey }: Waiting, named: boolean) =>
    recipients.map((it) => ({ ...beginSend(state, it, named), kind, groupKey, floodKey }));
  return topics.flatMap(({ places, counted }) => [
    ...places.flat().flatMap((spill) => begin(spill, true)),
    ...counted.flatMap((spill) => begin(spill, false)),
  ]);
}

export function lead<T>([first]: T[]): T {
  if (first === undefined) throw new Error('A group is never empty.');
  return first;
}

export const pickLead = (topic: Topic) => lead(lead(topic.places));

const nameTopic = (places: Waiting[][], counted: Waiting[] = []): Topic => ({
  kind: lead(lead(places)).kind,
  places,
  counted,
});

const isKnown = ({ recipients }: Waiting) => recipients.some((it) => it.mayKnow);

const isUnheard = ({ state, recipients }: Waiting) =>
  recipients.some((it) => it.toldRevision < state.incident.revision);

function byPriority(a: Waiting, b: Waiting): number {
  const weigh = ({ kind, state: { incident } }: Waiting) => {
    if (kind === 'drill') return -2;
    // A phone that a department shares hears that department's messages first.
    if (kind === 'warning') return -2 + incident.severity / 1000;
    return kind === 'stand-down' ? -1 : incident.severity;
  };
  return weigh(b) - weigh(a) || Number(isUnheard(b)) - Number(isUnheard(a));
}

/** Reports of one place differ only in their amount. Of equals, the latest speaks for the rest. */
function largestFirst({ state: { incident: a } }: Waiting, { state: { incident: b } }: Waiting) {
  const more = (countGallons(b.content) ?? 0) - (countGallons(a.content) ?? 0);
  return more || b.caseId.localeCompare(a.caseId, 'en', { numeric: true });
}

/** Nothing is summed up that puts right what the phone was told before. */
function maySumUp({ kind, state: { incident }, recipients }: Waiting): boolean {
  if (kind === 'stand-down') return incident.standDown?.stillActive.length === 0;
  const hasNothingStale = ({ firstRevision, toldRevision }: Recipient) =>
    [firstRevision ?? incident.revision, toldRevision].includes(incident.revision);
  return kind === 'page' && incident.timesAsked === 1 && recipients.every(hasNothingStale);
}

/** Small updates, and one report's run of new places, reach a phone once in the group interval. */
function lastOfSameSpill(spill: Waiting, recent: Recent[]): Recent | undefined {
  const { caseId, revision, ringRevision, timesAsked } = spill.state.incident;
  const last = recent.findLast(({ contents }) => contents.some((it) => it.caseId === caseId));
  const sent = last?.contents.find((it) => it.caseId === caseId);
  if (sent?.kind !== spill.kind || sent.revision === revision) return undefined;
  if (spill.kind !== 'page')
    return sent.revision >= ringRevision && sent.revision > 1 ? last : undefined;
  return timesAsked > ASKS_BEFORE_SUMMING_UP && sent.floodKey === spill.floodKey ? last : undefined;
}

/** A retry, or a call list's own repeat, is never held: only another report of the same thing is. */
function lastOfSamePlace(place: Waiting[], recent: Recent[]): Recent | undefined {
  const { kind, groupKey } = lead(place);
  if (kind !== 'page') return undefined;
  const own = casesIn(place);
  return recent.findLast(({ contents }) =>
    contents.some((it) => it.kind === kind && it.groupKey === groupKey && !own.has(it.caseId)),
  );
}

function sentOfSameFlood(spills: Waiting[], recent: Recent[]) {
  const [flood, own] = [findFlood(lead(spills)), casesIn(spills)];
  const isAlike = (it: PhoneSend) => findFlood(it) === flood && !own.has(it.caseId);
  const alike = recent.flatMap(({ contents }) => contents.filter(isAlike));
  const last = recent.findLast(({ contents }) => contents.some(isAlike));
  return { count: new Set(alike.map(({ groupKey }) => groupKey)).size, last };
}

const findFlood = ({ kind, floodKey }: Pick<Waiting, 'kind' | 'floodKey'>) =>
  kind === 'stand-down' ? kind : `${kind} ${floodKey}`;

function floodLimit({ kind, state: { incident } }: Waiting): number {
  if (kind === 'stand-down') return FLOOD.unidentified;
  if (incident.severity >= LIFE_AT_RISK) return Infinity;
  return incident.content.classification === 'unknown' ? FLOOD.unidentified : FLOOD.identified;
}

function summarize(places: Waiting[][]): Topic[] {
  const isStandDown = lead(places.flat()).kind === 'stand-down';
  // A stand-down names every place that the phone may have been told of.
  const known = isStandDown ? places.filter((place) => place.some(isKnown)) : [];
  const named = known.length > 0 ? known : places.slice(0, PLACES_PER_SUMMARY);
  const counted = places.filter((place) => !named.includes(place)).flat();
  const topics = [];
  for (let at = 0; at < named.length; at += PLACES_PER_SUMMARY) {
    topics.push(nameTopic(named.slice(at, at + PLACES_PER_SUMMARY), at === 0 ? counted : []));
  }
  return topics;
}

/** The gravest leads. The rest of the call goes first to what the phone has not heard. */
function nextCall([first, ...rest]: Topic[]): Topic[][] {
  if (!first) return [];
  const gravest = pickLead(first);
  const isGraveNews = isUnheard(gravest) && gravest.state.incident.severity >= LIFE_AT_RISK;
  const goesAlone = ({ kind }: Topic) => kind === 'drill' || kind === 'warning';
  if (goesAlone(first) || (isGraveNews && first.kind !== 'stand-down')) return [[first]];
  const others = rest.filter((topic) => !goesAlone(topic));
  const chosen = others
    .toSorted((a, b) => Number(isUnheard(pickLead(b))) - Number(isUnheard(pickLead(a))))
    .slice(0, TOPICS_PER_CALL - 1);
  return [[first, ...others.filter((topic) => chosen.includes(topic))]];
}

/** A page that has since been called off holds nothing back. */
function withoutStoodDown(recent: Recent[], waiting: Waiting[]): Recent[] {
  const sent = recent.flatMap(({ contents }) => contents);
  const over = casesIn(waiting.filter(({ kind }) => kind === 'stand-down'));
  for (const { kind, caseId } of sent) if (kind === 'stand-down') over.add(caseId);
  return recent.map(({ startedAt, contents }) => ({
    startedAt,
    contents: contents.filter(({ caseId }) => !over.has(caseId)),
  }));
}

const casesIn = (spills: Waiting[]) => new Set(spills.map(({ state }) => state.incident.caseId));
