import type { EntityManager } from 'typeorm';
import { type Lease, type Parcel, SENDS_PER_LANE } from './parcel.js';

const LEASE = `
  WITH due AS (
    SELECT id, seq, urgent, due_at, channel || ' ' || address AS lane
    FROM deliveries
    WHERE due_at <= $1 AND (channel IN ('email', 'webhook') OR expires_at <= $1)
      AND coalesce(($3::jsonb ->> (channel || ' ' || address))::int, 0) < $4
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
  SELECT id, name, channel, address, secret, message, urgent, false AS answerable,
    coalesce(expires_at <= $1, false) AS expired,
    json_build_array(json_build_object('id', id, 'caseId', case_id)) AS deliveries
  FROM leased ORDER BY seq`;

/** Takes the e-mails and webhooks that their lanes have room for, and whatever has expired. */
export function leaseWritten(manager: EntityManager, lease: Lease): Promise<Parcel[]> {
  const { now, until, sendsInLane } = lease;
  return manager.query<Parcel[]>(LEASE, [now, until, JSON.stringify(sendsInLane), SENDS_PER_LANE]);
}
