// Linked reports of one spill each keep their own incident. In each group the main spill is first.
import { announce, standDown } from './changes.js';
import type { IncidentState } from './state.js';

function listActive(group: IncidentState[], leaving: IncidentState[] = []): string[] {
  const active = group.filter((state) => !state.incident.standDown && !leaving.includes(state));
  return active.map(({ incident }) => incident.caseId);
}

export function standDownReports(
  group: IncidentState[],
  chosen: IncidentState[],
  by: string,
  reason: string,
) {
  for (const state of chosen) standDown(state, by, reason, listActive(group, chosen));
  followLinkedReports(group);
}

/** A stand-down says whether the rest of its spill is active, and under which report. That must stay true. */
export function followLinkedReports(group: IncidentState[]): void {
  const active = listActive(group);
  for (const state of group) {
    const { standDown } = state.incident;
    if (!standDown) continue;
    const [named] = standDown.stillActive;
    if (named ? active.includes(named) : active.length === 0) continue;
    announce(state);
    standDown.stillActive = active;
  }
}
