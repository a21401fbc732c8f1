// A new incident, and news of one. `advance` then works out who is owed what.
import { isDeepStrictEqual } from 'node:util';
import { DAY, later } from '../../platform/clock/clock.js';
import { GROUP_INTERVAL } from '../../platform/outbox/phones/plan.js';
import { clip } from '../../platform/text/plain-text.js';
import { cannotWait, isLargeRelease } from '../../town/rulebook/urgency.js';
import { type AlertContent, spellPlace } from '../content/alert-content.js';
import type { Alert } from '../alert.entity.js';
import { AlertRaised, AlertsUpdated } from '../alert.events.js';
import { tellsOfHarm } from '../content/dangers.js';
import type { Incident } from '../incident.entity.js';
import { isLongPast } from './owed.js';
import {
  countGallons,
  isFarLarger,
  isUrgent,
  isWorseClass,
  LIFE_AT_RISK,
  outdatesCall,
  namesPoisonGas,
  putsLifeAtRisk,
  rateSeverity,
} from './severity.js';
import { addAlert, currentRecipients, type IncidentState } from './state.js';

const NEWS_KEPT = 25;
export const LONGEST_NEWS = 2000;

export function newIncident(town: string, content: AlertContent, practice: boolean, now: Date) {
  const incident: Incident = {
    caseId: content.reference,
    town,
    practice,
    drillEndsAt: null,
    content,
    severity: rateSeverity(content),
    news: [],
    standDown: null,
    dispatchNumber: null,
    revision: 1,
    urgentRevision: 1,
    ringRevision: 1,
    raisedRevision: 1,
    closedRevision: null,
    askedAt: now,
    timesAsked: 0,
    askedGallons: null,
    heldUntil: null,
  };
  return incident;
}

/**
 * Asks every department for an answer to the present revision, and pages everyone told so far. This
 * undoes a stand-down or a closing, which were decided on older news.
 */
export function askDepartments(state: IncidentState): void {
  const { incident, town, now } = state;
  const { agencies, routine = [], cite } = town.alerts[incident.content.classification];
  const { revision } = incident;
  if (incident.standDown) incident.raisedRevision = revision;
  Object.assign(incident, {
    urgentRevision: revision,
    ringRevision: revision,
    closedRevision: null,
    standDown: null,
    heldUntil: null,
    askedAt: now,
    timesAsked: incident.timesAsked + 1,
    askedGallons: countGallons(incident.content),
  } satisfies Partial<Incident>);

  for (const agency of agencies) {
    if (!state.alerts.some((alert) => alert.agency === agency)) addAlert(state, agency);
  }
  const order = Object.keys(town.agencies);
  state.alerts.sort((a, b) => order.indexOf(a.agency) - order.indexOf(b.agency));
  const isOnlyLarge = isLargeRelease(town, incident.content) && incident.severity < LIFE_AT_RISK;
  for (const alert of state.alerts) {
    // Those who were called out before the class was lowered are not woken again for its size.
    if (isOnlyLarge && !agencies.includes(alert.agency)) continue;
    const canWait = routine.includes(alert.agency) && incident.severity < LIFE_AT_RISK;
    const urgent = isUrgent(state) && !canWait;
    // A call list that nobody has answered keeps its step and its timer, so news cannot stall it.
    const carriesOn = alert.nextStepAt !== null && (alert.urgent || !urgent);
    if (!carriesOn) restart(state, alert, urgent);
    const { id, agency } = alert;
    state.record(AlertRaised, { alert: id, agency, urgent: alert.urgent, cite, revision });
    for (const recipient of currentRecipients(state, alert)) {
      recipient.pagesDue++;
      Object.assign(recipient, { reached: null, reachedAt: null });
      if (!carriesOn) Object.assign(recipient, { inDoubt: false, failures: 0, failingSince: null });
    }
  }
}

/** Staff recorded it without paging, and no department has been asked since. */
export const isQuiet = ({ timesAsked }: Pick<Incident, 'timesAsked'>) => timesAsked === 0;

/** For this long, something that staff found may still be an emergency. */
export const isRecentFind = (foundAt: Date, now: Date) => foundAt >= later(now, -3 * DAY);

function restart({ now }: IncidentState, alert: Alert, urgent: boolean): void {
  Object.assign(alert, {
    urgent,
    askedAt: now,
    step: -1,
    repeated: false,
    nextStepAt: now,
    timerSetAt: now,
    ranOutAt: null,
    stoppedBy: null,
    acknowledgedAt: null,
    acknowledgedBy: null,
    acknowledgedVia: null,
  } satisfies Partial<Alert>);
}

export interface Change {
  content: AlertContent;
  /** What changed, in words. With none, it is nothing that a responder would care about. */
  news: string | null;
  from: 'reporter' | 'staff';
  /** The reporter has named another place. */
  elsewhere?: boolean;
  /** The reporter is still on the line, and one call should not be six messages. */
  moreToCome?: boolean;
  /** The linked report whose class this one is taking, and which has paged for that class itself. */
  classFrom?: Pick<IncidentState, 'incident' | 'alerts'>;
}

/** Returns whether the news was grave, and so the departments have been asked again. */
export function revise(state: IncidentState, change: Change): boolean {
  const { incident, now } = state;
  const { content, news, moreToCome } = change;
  const before = incident.content;
  const isOld = isOldNews(state, change);
  const grave = !isOld && isGrave(state, change);
  const isHeld = moreToCome && spellPlace(content) === spellPlace(before);
  if (!isHeld) incident.heldUntil = null;
  Object.assign(incident, { content, severity: rateSeverity(content) });
  if (!grave && (news === null || isDeepStrictEqual(content, before))) return false;

  raiseRevision(state, news, !isOld && outdatesCall(content, before));
  state.record(AlertsUpdated, { revision: incident.revision }, { news });
  if (grave) askDepartments(state);
  else if (isHeld) incident.heldUntil ??= later(now, GROUP_INTERVAL);
  return grave;
}

/** A linked report's class undoes no stand-down or closing, and wakes nobody for what is long past. */
function isOldNews(state: IncidentState, { classFrom }: Change): boolean {
  if (!classFrom) return false;
  const { standDown, closedRevision } = state.incident;
  if (standDown || closedRevision !== null) return true;
  return isLongPast(state) && isLongPast({ ...state, ...classFrom });
}

/** Grave news is a worse class, another place, fire, injury, a poison gas, or a large or far larger amount. */
function isGrave(state: IncidentState, change: Change): boolean {
  const { content, news, from, elsewhere } = change;
  const { content: before, askedGallons, standDown, closedRevision } = state.incident;
  if (from === 'staff' && isQuiet(state.incident)) return breaksQuiet(state, change);
  if (isWorseClass(content, before) || elsewhere) return true;
  // Staff who put last week's record straight are not telling of an emergency.
  if (from === 'staff' && isLongPast(state)) return false;
  if (putsLifeAtRisk(content, before)) return true;
  // The words must be new too, since an earlier release may have read less in the same ones.
  const hasNewWords =
    content.material !== before.material || content.description !== before.description;
  if (hasNewWords && namesPoisonGas(content, before)) return true;
  const hasGrown = countGallons(content) !== countGallons(before);
  const wakes = cannotWait(state.town, content);
  if (wakes && !cannotWait(state.town, before)) return true;
  if (wakes && wakesAnother(state, content)) return true;
  if (wakes && hasGrown && isFarLarger(content, askedGallons)) return true;
  // A reporter who says it again after being called off is not to be taken as old news.
  if (from === 'staff' || (!standDown && closedRevision === null)) return false;
  return tellsOfHarm(news ?? '');
}

/**
 * Staff chose to page nobody for what they knew then, and not for a danger that they learn of later.
 * Sewage is what they go out to find, and a linked report has paged for its own class.
 */
function breaksQuiet({ incident, now }: IncidentState, { content, classFrom }: Change): boolean {
  const before = incident.content;
  if (classFrom || !isRecentFind(new Date(content.receivedAt), now)) return false;
  return (
    (isWorseClass(content, before) && content.classification !== 'sewage') ||
    putsLifeAtRisk(content, before) ||
    namesPoisonGas(content, before)
  );
}

/** Even a milder class may be urgent for a department that could wait before. */
function wakesAnother({ town, incident }: IncidentState, content: AlertContent): boolean {
  const { agencies, routine = [] } = town.alerts[content.classification];
  const waited = town.alerts[incident.content.classification].routine ?? [];
  return waited.some((agency) => agencies.includes(agency) && !routine.includes(agency));
}

export function raiseRevision(state: IncidentState, news: string | null, rings: boolean): void {
  const { incident } = state;
  const revision = ++incident.revision;
  if (rings && incident.closedRevision === null) incident.ringRevision = revision;
  if (news) {
    incident.news = [...incident.news, { revision, text: clip(news, LONGEST_NEWS) }].slice(
      -NEWS_KEPT,
    );
  }
  // What was put off is looked at again, since it may now be graver.
  for (const recipient of state.recipients) recipient.notBefore = null;
}
