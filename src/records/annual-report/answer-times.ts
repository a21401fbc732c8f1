import type { EntityManager } from 'typeorm';
import { pagesOf } from '../../platform/database/pages.js';
import { IN_SPAN, type Scope, toParameters } from './permit-year.js';

/** A few spills at a time, because on the embedded database an alert waits for the query in hand. */
const ASKED = `
  WITH page AS (
    SELECT reference, received_at, coalesce(linked_to, reference) AS spill FROM spills s
    WHERE ${IN_SPAN} AND NOT imported AND (received_at, reference) > ($5, $6)
    ORDER BY received_at, reference LIMIT 100
  )
  SELECT reference, received_at::text AS "receivedAt", spill, agency, urgent,
    raised_at AS "raisedAt", (
      SELECT min(given_at) FROM acknowledgements WHERE case_id = reference AND alert_id = alert.id
    ) AS "acknowledgedAt"
  FROM page LEFT JOIN LATERAL (
    SELECT * FROM alerts WHERE case_id = reference AND warning IS NULL OFFSET 0) alert ON true
  ORDER BY received_at, reference`;

interface Row {
  reference: string;
  receivedAt: string;
  spill: string;
  agency: string | null;
  urgent: boolean;
  raisedAt: Date;
  acknowledgedAt: Date | null;
}

/** One department's part in one spill. `answeredAt` is infinite if it never answered. */
interface Asked {
  agency: string;
  urgent: boolean;
  askedAt: number;
  answeredAt: number;
}

/** From a department's first alert of a spill to its first answer. A drill is not a spill. */
export async function answerTimes(manager: EntityManager, scope: Scope) {
  const asked = await askedIn(manager, scope);
  const agencies = [...new Set(asked.map(({ agency }) => agency))].sort();
  return [true, false].flatMap((urgent) =>
    agencies.flatMap((agency) => {
      const own = asked.filter((it) => it.agency === agency && it.urgent === urgent);
      return own.length > 0 ? { agency, urgent, ...summarize(own) } : [];
    }),
  );
}

async function askedIn(manager: EntityManager, scope: Scope): Promise<Asked[]> {
  const asked = new Map<string, Asked>();
  const pages = pagesOf<Row>((last) =>
    manager.query(ASKED, [
      ...toParameters(scope),
      last?.receivedAt ?? '-infinity',
      last?.reference ?? '',
    ]),
  );
  for await (const rows of pages) {
    for (const { spill, agency, urgent, raisedAt, acknowledgedAt } of rows) {
      if (!agency) continue;
      const before = asked.get(`${spill} ${agency}`);
      asked.set(`${spill} ${agency}`, {
        agency,
        urgent: urgent || before?.urgent === true,
        askedAt: Math.min(raisedAt.getTime(), before?.askedAt ?? Infinity),
        answeredAt: Math.min(acknowledgedAt?.getTime() ?? Infinity, before?.answeredAt ?? Infinity),
      });
    }
  }
  return [...asked.values()];
}

function summarize(asked: Asked[]) {
  const seconds = asked
    .map(({ askedAt, answeredAt }) => (answeredAt - askedAt) / 1000)
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const middle = seconds.slice((seconds.length - 1) >> 1, (seconds.length >> 1) + 1);
  return {
    alerts: asked.length,
    unanswered: asked.length - seconds.length,
    medianSeconds: middle.length > 0 ? middle.reduce((a, b) => a + b) / middle.length : null,
    slowestSeconds: seconds.at(-1) ?? null,
  };
}
