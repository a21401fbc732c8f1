import type { EntityManager } from 'typeorm';
import { type FindingKind, TO_BE_REMOVED } from '../../spills/casework/finding.entity.js';
import { parametersOf, type Scope } from './permit-year.js';

/** One finding for each spill and its linked reports: the main one's, or else the earliest. */
const COUNTED = `
  WITH counted AS (
    SELECT DISTINCT ON (main.reference)
      f.reference, f.kind, f.found_at, f.removed_at, f.gallons_per_day, s.location,
      f.kind = ANY($5) AS illicit,
      f.sewer_overflow AND f.kind <> 'unfounded' AS overflow,
      f.sewer_overflow OR 'sewage' IN (s.classification, main.classification) AS sewage,
      f.found_at >= $3 AND f.found_at < $4 AS found_in_year,
      f.removed_at >= $3 AND f.removed_at < $4 AS removed_in_year
    FROM findings f
    JOIN spills s ON s.reference = f.reference
    JOIN spills main ON main.reference = coalesce(s.linked_to, s.reference)
    WHERE f.town = $1 AND s.practice = $2 AND NOT s.imported
    ORDER BY main.reference, s.linked_to IS NOT NULL, f.found_at, f.reference
  )`;

interface Definition {
  label: string;
  /** The figure and its list of records share this, and so cannot disagree. */
  where: string;
  gallons?: boolean;
}

const FLOW = 'illicit AND removed_in_year AND gallons_per_day > 0';

export const FIGURES = {
  identified: { label: 'Illicit discharges identified', where: 'illicit AND found_in_year' },
  removed: { label: 'Illicit discharges removed', where: 'illicit AND removed_in_year' },
  'identified-to-date': {
    label: 'Illicit discharges identified to date',
    where: 'illicit AND found_at < $4',
  },
  'removed-to-date': {
    label: 'Illicit discharges removed to date',
    where: 'illicit AND removed_at < $4',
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
  foundAt: Date;
  removedAt: Date | null;
  gallonsPerDay: number | null;
}

export async function figuresOf(manager: EntityManager, scope: Scope) {
  const definitions = Object.entries<Definition>(FIGURES);
  const columns = definitions.map(([id, { where, gallons }]) => {
    const total = gallons ? 'sum(gallons_per_day::numeric)' : 'count(*)';
    return `coalesce(${total} FILTER (WHERE ${where}), 0)::float8 AS "${id}"`;
  });
  const [totals] = await manager.query<[Record<string, number>]>(
    `${COUNTED} SELECT ${columns.join(', ')} FROM counted`,
    [...parametersOf(scope), TO_BE_REMOVED],
  );
  return definitions.map(([id, { label }]) => ({ id, label, value: totals[id] ?? 0 }));
}

export function recordsOf(manager: EntityManager, scope: Scope, figure: FigureId) {
  return manager.query<FigureRecord[]>(
    `${COUNTED}
    SELECT reference, kind, left(location, 200) AS location, found_at AS "foundAt",
      removed_at AS "removedAt", gallons_per_day AS "gallonsPerDay"
    FROM counted WHERE ${FIGURES[figure].where} ORDER BY found_at, reference`,
    [...parametersOf(scope), TO_BE_REMOVED],
  );
}
