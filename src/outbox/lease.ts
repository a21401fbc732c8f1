import type { EntityManager } from 'typeorm';
import type { LeasedDelivery } from './delivery.entity.js';

/** A lane is one address on one channel. A receiver that hangs fills its own lane and no other. */
export const SENDS_PER_LANE = 8;

const LEASE = `
  WITH due AS (
    SELECT id, seq, urgent, due_at, channel || ' ' || address AS lane
    FROM deliveries
    WHERE due_at <= $1 AND coalesce(($3::jsonb ->> (channel || ' ' || address))::int, 0) < $4
    ORDER BY urgent DESC, due_at, seq
    LIMIT 200
    FOR UPDATE SKIP LOCKED
  ), queued AS (
    SELECT id, coalesce(($3::jsonb ->> lane)::int, 0)
      + row_number() OVER (PARTITION BY lane ORDER BY urgent DESC, due_at, seq) AS place
    FROM due
  ), leased AS (
    UPDATE deliveries SET due_at = $2, attempts = attempts + 1
    WHERE id IN (SELECT id FROM queued WHERE place <= $4)
    RETURNING *
  )
  SELECT id, town, case_id AS "caseId", alert_id AS "alertId", name, channel, address, secret,
    message, urgent, status, attempts, due_at AS "dueAt", expires_at AS "expiresAt", problem
  FROM leased ORDER BY seq`;

/** Takes the due deliveries that their lanes have room for. If we die, they are due at `until`. */
export function leaseDue(
  manager: EntityManager,
  lease: { now: Date; until: Date },
  sendsInLane: Record<string, number>,
): Promise<LeasedDelivery[]> {
  const parameters = [lease.now, lease.until, JSON.stringify(sendsInLane), SENDS_PER_LANE];
  return manager.query<LeasedDelivery[]>(LEASE, parameters);
}
