import type { EntityManager } from 'typeorm';
import { FINDINGS_DISPOSED_OF, FINDINGS_ON_FILE } from '../../spills/findings/counted-findings.js';
import { type FindingKind, TO_BE_REMOVED } from '../../spills/findings/finding.entity.js';
import type { EarlierTotals } from './earlier/earlier-totals.entity.js';
import { type Scope, toParameters } from './permit-year.js';

/**
 * One finding for each spill and its linked reports: the main one's, or else the earliest. Unless
 * that overrules them, it takes on the removal, and any overflow, that the others recorded.
 */
const COUNTED = `
  WITH merged AS (
    SELECT DISTINCT ON (f.main)
      f.reference, f.kind, s.location,
      CASE WHEN f.kind = ANY($5) THEN min(f.found_at) FILTER (WHERE f.kind = ANY($5)) OVER spill
        ELSE f.found_at END AS found_at,
      coalesce(f.removed_at, min(f.removed_at) OVER spill) AS removed_at,
      coalesce(f.gallons_per_day, max(f.gallons_per_day) OVER spill) AS gallons_per_day,
      bool_or(f.sewer_overflow) OVER spill AS sewer_overflow,
      bool_or(f.classed_sewage) OVER spill AS classed_sewage, s.reference IS NULL AS is_disposed_of
    FROM (${FINDINGS_ON_FILE} UNION ALL ${FINDINGS_DISPOSED_OF}) f
    LEFT JOIN spills s ON s.reference = f.reference
    WHERE f.town = $1 AND f.practice = $2
    WINDOW spill AS (PARTITION BY f.main)
    ORDER BY f.main, f.reference <> f.main, f.found_at, f.reference
  ), counted AS (
    SELECT *, kind = ANY($5) AS illicit,
      sewer_overflow AND kind <> 'unfounded' AS overflow,
      sewer_overflow OR classed_sewage AS sewage,
      found_at >= $3 AND found_at < $4 AS found_in_year,
      removed_at >= $3 AND removed_at < $4 AS removed_in_year,
      $6::timestamptz AS earlier_totals_end
    FROM merged
  )`;

interface Definition {
  label: string;
  /** The figure and its list of records share this, and so cannot disagree. */
  where: string;
  gallons?: boolean;
  /** It starts from this one of the totals from before Spillway. */
  earlier?: 'identified' | 'removed';
}

const FLOW = 'illicit AND removed_in_year AND gallons_per_day > 0';

export const FIGURES = {
  identified: { label: 'Illicit discharges identified', where: 'illicit AND found_in_year' },
  removed: { label: 'Illicit discharges removed', where: 'illicit AND removed_in_year' },
  'identified-to-date': {
    label: 'Illicit discharges identified to date',
    where: 'illicit AND found_at < $4 AND found_at >= earlier_totals_end',
    earlier: 'identified',
  },
  'removed-to-date': {
    label: 'Illicit discharges removed to date',
    where: 'illicit AND removed_at < $4 AND removed_at >= earlier_totals_end',
    earlier: 'removed',
  },
  'sewage-removed': {
    label: 'Gallons a day of sewage removed',
    where: `${FLOW} AND sewage`,
    gallons: true,
  },
  'other-flow-removed': {
    label: 'Gallons a day of other flow removed',
    where: `${FLOW} AND NOT sewage`,
    gallons: true,
  },
  'overflows-identified': {
    label: 'Sewer overflows identified',
    where: 'overflow AND found_in_year',
  },
  'overflows-removed': { label: 'Sewer overflows removed', where: 'overflow AND removed_in_year' },
} satisfies Record<string, Definition>;
export type FigureId = keyof typeof FIGURES;

export interface FigureRecord {
  reference: string;
  kind: FindingKind;
  location: string | null;
  isDisposedOf: boolean;
  foundAt: Date;
  removedAt: Date | null;
  gallonsPerDay: number | null;
}

function listParameters(scope: Scope, earlier: EarlierTotals | null) {
  const end = earlier ? scope.town.calendar.endOf(earlier.through) : '-infinity';
  return [...toParameters(scope), TO_BE_REMOVED, end];
}

/** What a figure has from before Spillway. */
export function carriedInto(figure: FigureId, totals: EarlierTotals | null): number {
  const { earlier }: Definition = FIGURES[figure];
  return earlier && totals ? totals[earlier] : 0;
}

export async function countFigures(
  manager: EntityManager,
  scope: Scope,
  earlier: EarlierTotals | null,
) {
  const definitions = Object.entries<Definition>(FIGURES);
  const columns = definitions.map(([id, { where, gallons }]) => {
    const total = gallons ? 'sum(gallons_per_day::numeric)' : 'count(*)';
    return `coalesce(${total} FILTER (WHERE ${where}), 0)::float8 AS "${id}"`;
  });
  const [totals] = await manager.query<[Record<string, number>]>(
    `${COUNTED} SELECT ${columns.join(', ')} FROM counted`,
    listParameters(scope, earlier),
  );
  return definitions.map(([id, { label }]) => ({
    id,
    label,
    value: (totals[id] ?? 0) + carriedInto(id as FigureId, earlier),
  }));
}

export function findRecords(
  manager: EntityManager,
  scope: Scope,
  figure: FigureId,
  earlier: EarlierTotals | null,
) {
  return manager.query<FigureRecord[]>(
    `${COUNTED}
    SELECT reference, kind, left(location, 200) AS location,
      is_disposed_of AS "isDisposedOf", found_at AS "foundAt",
      removed_at AS "removedAt", gallons_per_day AS "gallonsPerDay"
    FROM counted WHERE ${FIGURES[figure].where} ORDER BY found_at, reference`,
    listParameters(scope, earlier),
  );
}
