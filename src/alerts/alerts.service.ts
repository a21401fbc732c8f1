import { Injectable } from '@nestjs/common';
import type { Rows } from '../platform/database/rows.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import type { Roster } from '../town/directory/roster.entity.js';
import type { AlertContent } from './content/alert-content.js';
import { Alert } from './alert.entity.js';
import { Incident } from './incident.entity.js';
import { Incidents, type OpenIncident } from './incidents.service.js';
import { HeldIncident, resumeHeld } from './outage/held-incident.js';
import { Recipient } from './recipient.entity.js';
import { askDepartments, newIncident } from './rules/changes.js';

/** A new spill's alerts. */
@Injectable()
export class Alerts {
  constructor(private readonly incidents: Incidents) {}

  /** Asks each department that the ordinance names. With no roster, it is practice. It writes nothing. */
  raise(file: CaseFile, content: AlertContent, roster: Roster | null, quiet = false): OpenIncident {
    const incident = newIncident(file.town, content, roster === null, file.now);
    const raised = this.incidents.open(file, { incident, alerts: [], recipients: [] }, roster);
    if (!quiet) askDepartments(raised);
    return raised;
  }

  /** Takes over an incident that was paged while the database was down. It writes nothing. */
  resume(file: CaseFile, content: AlertContent, roster: Roster | null, held: HeldIncident) {
    const { incident, alerts, recipients } = structuredClone(held);
    const resumed = this.incidents.open(file, { incident, alerts, recipients }, roster);
    resumeHeld(resumed, held, content);
    return resumed;
  }
}

export function addIncidentRows(rows: Rows, raised: OpenIncident[]): Rows {
  return rows
    .add(
      Incident,
      raised.map(({ incident }) => incident),
    )
    .add(
      Alert,
      raised.flatMap(({ alerts }) => alerts),
    )
    .add(
      Recipient,
      raised.flatMap(({ recipients }) => recipients),
    );
}
