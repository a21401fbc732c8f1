// Warnings to people downstream. They are kept informed like anyone else, but are never asked to answer.
import { listSubstances } from '../../materials/substances/guide.js';
import { DAY, later } from '../../platform/clock/clock.js';
import { sha256 } from '../../platform/text/secrets.js';
import { listDestinations } from '../../town/directory/destinations.js';
import { DOWNSTREAM } from '../../town/directory/roster-draft.js';
import type { Contact, Water } from '../../town/directory/roster.entity.js';
import { isSameWater } from '../../town/directory/water-names.js';
import type { Warning, WarningAlert } from '../alert.entity.js';
import {
  DownstreamWarned,
  WarningTakenOver,
  WarningWithdrawn,
} from '../downstream/downstream.events.js';
import { buildDownstreamFacts, listTracedWaters } from '../downstream/facts.js';
import type { Recipient } from '../recipient.entity.js';
import { refreshRecipients } from './contacts.js';
import { findTextRecipients } from './owed.js';
import {
  addRecipient,
  currentRecipients,
  findRecipient,
  type IncidentRows,
  type IncidentState,
  newAlert,
} from './state.js';

/** Stands in for everyone downstream until contacts are loaded. Nothing is sent to it. */
const PRACTICE_CONTACT: Contact = {
  name: 'Water intake',
  voice: '+14135550103',
  sms: '+14135550103',
};

/** The waters that have someone to warn. */
export function listWaters({
  incident,
  roster,
}: Pick<IncidentState, 'incident' | 'roster'>): Water[] {
  if (incident.drillEndsAt) return [];
  if (!incident.practice) return (roster?.downstream ?? []).filter((it) => it.contacts.length > 0);
  const names = [...listTracedWaters(incident.content), 'Practice River'];
  return names.map((name) => ({ name, contacts: [PRACTICE_CONTACT] }));
}

export function findWarning({ warnings = [] }: Pick<IncidentRows, 'warnings'>, water: string) {
  return warnings.find(({ warning }) => isSameWater(warning.water, water));
}

export const isStanding = (alert: WarningAlert | undefined) =>
  alert !== undefined && ['active', 'stood-down'].includes(alert.warning.status);

/** Returns false if they have been warned already. */
export function warn(state: IncidentState, water: string, by: string): boolean {
  if (isStanding(findWarning(state, water))) return false;
  const alert = raise(state, water);
  state.record(DownstreamWarned, { alert: alert.id, water }, { by });
  return true;
}

/** For a mistaken press. Only those who may have heard of the warning hear of this. */
export function withdrawWarning(state: IncidentState, water: string, by: string): boolean {
  const alert = findWarning(state, water);
  if (alert?.warning.status !== 'active') return false;
  announce(state, alert, { status: 'withdrawn' });
  state.record(WarningWithdrawn, { alert: alert.id, water: alert.warning.water }, { by });
  return true;
}

/** A duplicate report's warnings pass to the report that stays active, whose news they then get. */
export function handOverWarnings(from: IncidentState, to: IncidentState): void {
  for (const old of (from.warnings ?? []).filter(isStanding)) {
    const { water } = old.warning;
    const { caseId } = from.incident;
    const existing = findWarning(to, water);
    const alert = existing && isStanding(existing) ? existing : raise(to, water, caseId);
    if (alert !== existing || alert.warning.continues === caseId) {
      to.record(WarningTakenOver, { alert: alert.id, water, from: caseId });
    }
    for (const was of currentRecipients(from, old)) {
      const recipient = findRecipient(to, alert, was) ?? addRecipient(to, alert, was, 0);
      recipient.mayKnow ||= was.mayKnow;
      recipient.pagesDue ||= alert.warning.revision;
      was.pagesDue = was.pagesSent;
    }
    old.warning = { ...old.warning, status: 'moved', movedTo: to.incident.caseId };
  }
}

function raise(state: IncidentState, water: string, continues?: string): WarningAlert {
  let alert = findWarning(state, water);
  if (!alert) {
    const warning: Warning = { water, status: 'withdrawn', revision: 0, activeSince: 0, facts: '' };
    alert = { ...newAlert(state, DOWNSTREAM), urgent: true, warning };
    (state.warnings ??= []).push(alert);
  }
  alert.askedAt = state.now;
  announce(state, alert, { status: 'active', continues, movedTo: undefined });
  return alert;
}

/** Brings a warning's recipients and status into line with the contacts and the spill. */
export function followSpill(state: IncidentState, alert: WarningAlert): void {
  const { incident, now } = state;
  const { water, status, facts } = alert.warning;
  const waters = listWaters(state);
  const own = waters.find(({ name }) => isSameWater(name, water));
  // If the water has been renamed, those who were warned are still to be found under its new name.
  refreshRecipients(
    state,
    alert,
    (own ? [own] : waters).flatMap(({ contacts }) => contacts),
  );
  if (!isStanding(alert)) return;

  const isOver = incident.standDown?.stillActive.length === 0;
  const isOpen = !isOver && incident.closedRevision === null;
  if (isOver !== (status === 'stood-down')) {
    announce(state, alert, { status: isOver ? 'stood-down' : 'active' });
  } else if (isOpen && facts !== hashFacts(state, water)) announce(state, alert, {});

  if (!isOpen) return;
  const isRecent = later(alert.askedAt, DAY) > now;
  for (const to of listDestinations(isRecent ? (own?.contacts ?? []) : [])) {
    const recipient = findRecipient(state, alert, to) ?? addRecipient(state, alert, to, 0);
    recipient.pagesDue ||= alert.warning.revision;
  }
}

function announce(state: IncidentState, alert: WarningAlert, change: Partial<Warning>): void {
  const revision = alert.warning.revision + 1;
  const activeSince = change.status === 'active' ? revision : alert.warning.activeSince;
  const facts = hashFacts(state, alert.warning.water);
  alert.warning = { ...alert.warning, ...change, revision, activeSince, facts };
  const isActive = alert.warning.status === 'active';
  for (const recipient of state.recipients.filter(({ alertId }) => alertId === alert.id)) {
    if (!isActive && !recipient.mayKnow) recipient.pagesDue = recipient.pagesSent;
    else if (change.status || !getsNewsByText(state, recipient)) {
      // With no sent revision, the next try is a new message and not a retry of the last.
      const afresh = { sentRevision: 0, notBefore: null, failures: 0, failingSince: null };
      Object.assign(recipient, { pagesDue: revision, ...afresh } satisfies Partial<Recipient>);
    }
  }
}

const getsNewsByText = (state: IncidentState, recipient: Recipient) =>
  recipient.channel === 'voice' && findTextRecipients(state, recipient).length > 0;

/** Stored objects come back with their keys in another order, so only their values are hashed. */
function hashFacts({ incident }: IncidentState, water: string): string {
  const { guide, quantity, latitude, longitude, ...facts } = buildDownstreamFacts(
    incident.content,
    water,
  );
  const numbers = listSubstances(guide).map(({ unNumber, certain }) => [unNumber, certain]);
  // Three decimals are about 100 meters. Nobody is rung because a pin was nudged.
  const point = [latitude?.toFixed(3), longitude?.toFixed(3)];
  return sha256(JSON.stringify([facts, point, numbers, quantity?.amount, quantity?.unit])).slice(
    0,
    24,
  );
}
