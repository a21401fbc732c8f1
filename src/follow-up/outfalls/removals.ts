import type { EntityManager } from 'typeorm';
import { FINDINGS_DISPOSED_OF, FINDINGS_ON_FILE } from '../../spills/findings/counted-findings.js';
import { TO_BE_REMOVED } from '../../spills/findings/finding.entity.js';
import type { Point } from '../../town/places/distance.js';
import type { Removal } from './outfall-status.js';

const REMOVALS = `
  SELECT f.main AS reference, min(f.removed_at) AS at, s.latitude, s.longitude,
    array_agg(f.reference) || f.main
      || ARRAY(SELECT reference FROM spills WHERE linked_to = f.main) AS spills
  FROM (${FINDINGS_ON_FILE} UNION ALL ${FINDINGS_DISPOSED_OF}) f
  LEFT JOIN spills s ON s.reference = f.main
  WHERE f.town = $1 AND f.practice = $2 AND f.removed_at IS NOT NULL
    AND (f.kind = ANY($3) OR (f.sewer_overflow AND f.kind <> 'unfounded'))
  GROUP BY f.main, s.latitude, s.longitude`;

export function loadRemovals(manager: EntityManager, town: string, practice: boolean) {
  return manager.query<(Removal & Point)[]>(REMOVALS, [town, practice, TO_BE_REMOVED]);
}
