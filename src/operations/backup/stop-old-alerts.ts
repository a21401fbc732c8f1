import type { EntityManager } from 'typeorm';
import { AlertStoppedByRestore } from '../../alerts/alert.events.js';
import { DAY, later } from '../../platform/clock/clock.js';
import { append } from '../../platform/ledger/append.js';
import { CaseFile } from '../../platform/ledger/case-file.js';
import type { ChainHead } from '../../platform/ledger/chain.js';
import { LedgerEvent, Nothing } from '../../platform/ledger/ledger-event.js';
import { withdrawLongPast } from '../../platform/outbox/delivery-queries.js';
import { DeliveryOutcomes } from '../../platform/outbox/delivery.events.js';

// What is not urgent may rightly wait over a weekend, so it is judged by when it was next due.
const STOP_ALERTS = `
  WITH stopped AS (
    UPDATE alerts SET next_step_at = NULL, stopped_by = 'restore'
    WHERE asked_at < $1 AND next_step_at IS NOT NULL AND (urgent OR next_step_at < $1)
    RETURNING id, case_id, agency
  ) SELECT id, case_id AS "caseId", agency FROM stopped ORDER BY case_id, agency`;

// Whoever was behind is left so. They are brought up to date if the spill changes again.
const STOP_SENDS = `
  WITH stopped AS (
    UPDATE recipients SET due_at = NULL, pages_sent = pages_due, status = 'failed',
      first_revision = coalesce(first_revision, revision), sent_revision = revision,
      problem = 'Not sent, since it was over a day old when a backup was restored'
    FROM incidents
    WHERE incidents.case_id = recipients.case_id AND due_at IS NOT NULL
      AND (alert_id = ANY($2) OR due_at < $1)
    RETURNING id
  ) SELECT id FROM stopped`;

// Left open, it would be filed as a new report. Ended, it waits for staff to ring back.
const END_CALLS = `
  WITH ended AS (
    UPDATE hotline_calls SET ended_at = last_heard_at
    WHERE ended_at IS NULL AND last_heard_at < $1 RETURNING sid
  ) SELECT sid FROM ended`;

interface OfCase {
  id: string;
  caseId: string;
}

/** Whatever would ring a phone about something over a day old. Anything newer carries on. */
export async function stopOldAlerts(manager: EntityManager, now: Date) {
  const since = later(now, -DAY);
  const alerts = await manager.query<(OfCase & { agency: string })[]>(STOP_ALERTS, [since]);
  const alertIds = alerts.map(({ id }) => id);
  const deliveries = await withdrawLongPast(manager, since, alertIds);
  const sends = await manager.query<unknown[]>(STOP_SENDS, [since, alertIds]);
  const calls = await manager.query<unknown[]>(END_CALLS, [since]);
  await manager.query('UPDATE drills SET reported = true WHERE ends_at < $1', [since]);

  const record = async <Data>(caseId: string, event: LedgerEvent<Data, Nothing>, data: Data) => {
    const [{ town, ...head }] = await manager.query<[ChainHead & { town: string }]>(
      'SELECT town, length, hash FROM ledger_heads WHERE case_id = $1',
      [caseId],
    );
    const file = new CaseFile(caseId, town, manager, now, head);
    file.record(event, data);
    await append(file.manager, [file]);
  };
  for (const { id, caseId, agency } of alerts) {
    await record(caseId, AlertStoppedByRestore, { alert: id, agency });
  }
  for (const { id, caseId } of deliveries) {
    await record(caseId, DeliveryOutcomes.withdrawn, { delivery: id });
  }

  const running = await manager.query<{ caseId: string }[]>(
    'SELECT DISTINCT case_id AS "caseId" FROM alerts WHERE next_step_at IS NOT NULL ORDER BY 1',
  );
  return {
    stopped: alerts,
    withdrawn: deliveries.length + sends.length,
    callsEnded: calls.length,
    carryingOn: running.map(({ caseId }) => caseId),
  };
}
