// An incident that the database could not take. It lives by the same rules, in memory and on disk.

import { DAY, later } from '../../platform/clock/clock.js';
import { HELD_AT } from '../../platform/ledger/ledger-event.js';
import { Roster } from '../../town/directory/roster.entity.js';
import { Town } from '../../town/rulebook/town.js';
import { AlertContent } from '../content/alert-content.js';
import { AlertsUpdated } from '../alert.events.js';
import { advance, catchUp, isDue } from '../rules/advance.js';
import { askDepartments, newIncident, raiseRevision } from '../rules/changes.js';
import { addAlert, currentRecipients, IncidentRows, IncidentState } from '../rules/state.js';

/** Its rows, and the entries that its ledger is owed. */
export interface HeldIncident extends IncidentRows {
  entries: { type: string; data: object; personal?: unknown }[];
}

export function openHeld(held: HeldIncident, town: Town, roster: Roster | null, now: Date) {
  const { incident, alerts, recipients, entries } = held;
  const record: IncidentState['record'] = ({ type }, data, personal) =>
    void entries.push({ type, data: { ...data, [HELD_AT]: state.now }, personal });
  const state: IncidentState = {
    ...{ incident, alerts, recipients, town, roster, now, record },
    alarms: [],
    isHeld: true,
  };
  return state;
}

export function raiseHeld(
  content: AlertContent,
  revision: number,
  town: Town,
  roster: Roster,
  now: Date,
) {
  const incident = { ...newIncident(town.id, content, false, now), revision };
  const held: HeldIncident = { incident, alerts: [], recipients: [], entries: [] };
  askDepartments(openHeld(held, town, roster, now));
  return held;
}

/** Nobody can answer yet, so a department that has been reached is not paged any further. */
export function advanceHeld(state: IncidentState): void {
  catchUp(state);
  for (const alert of state.alerts) {
    if (!currentRecipients(state, alert).some(({ reached }) => reached)) continue;
    Object.assign(alert, { nextStepAt: later(state.now, DAY), timerSetAt: state.now });
  }
  advance(state);
}

export function isAnythingDue({ alerts, recipients }: HeldIncident, now: Date): boolean {
  return (
    alerts.some(({ nextStepAt }) => nextStepAt !== null && nextStepAt <= now) ||
    recipients.some((it) => isDue(it, now))
  );
}

/** After a restart, nothing is known of a call that was still ringing. */
export function redialUnfinished({ recipients }: HeldIncident): void {
  for (const it of recipients) {
    const isUnfinished = it.status === 'sent' && it.toldRevision < it.sentRevision;
    if (it.channel === 'voice' && isUnfinished) it.pagesDue++;
  }
}

/** `state` is made of the held rows. Each call list starts again, in messages that can be answered. */
export function resumeHeld(state: IncidentState, held: HeldIncident, content: AlertContent): void {
  replayEntries(state, held);
  state.incident.content = content;
  catchUp(state);
  for (const alert of state.alerts) alert.nextStepAt = null;
  raiseRevision(state, 'Same spill as sent in the outage. You can answer it now.', true);
  askDepartments(state);
}

/** The database had the spill after all, so departments may know it by two references. */
export function absorbHeld(state: IncidentState, held: HeldIncident): void {
  const { incident } = state;
  const { caseId, revision } = held.incident;
  replayEntries(state, held);
  const isSame = caseId === incident.caseId;
  // A dispatch system ignores a revision that is lower than one it has had.
  if (isSame) incident.revision = Math.max(incident.revision, revision);
  const news = isSame
    ? 'The outage is over. Answers work again.'
    : `Same spill as ${caseId}, which was sent in an outage.`;
  incident.heldUntil = null;
  raiseRevision(state, news, !isSame);
  state.record(AlertsUpdated, { revision: incident.revision }, { news });
  // Whoever was paged was promised a page that they could answer.
  const unasked = held.alerts.filter(
    ({ agency }) => !state.alerts.some((it) => it.agency === agency),
  );
  for (const { agency } of unasked) addAlert(state, agency);
  if (unasked.length > 0) askDepartments(state);
}

function replayEntries({ record }: IncidentState, { entries }: HeldIncident): void {
  for (const { type, data, personal } of entries) record({ type }, data, personal);
}
