import type { EntityManager } from 'typeorm';
import { spellPlace } from '../../alerts/content/alert-content.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { loadOverflow } from '../../spills/overflows/overflow-facts.js';
import { Spill } from '../../spills/spill.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { spellOverflow } from './overflow-paper.js';

/** `loadOverflow` has the last word on each of these. */
const CANDIDATES = `
  SELECT DISTINCT coalesce(s.linked_to, s.reference) AS reference
  FROM spills s LEFT JOIN findings f ON f.reference = s.reference
  WHERE s.town = $1 AND s.practice = $2 AND NOT s.imported
    AND (f.sewer_overflow OR (s.classification = 'sewage' AND s.facility_kind = 'municipal'))`;

export const INVENTORY_COLUMNS = [
  'Where',
  'Known',
  'Ended',
  'Gallons',
  'It reached',
  'Cause',
  'Done and planned',
];

/** The town's overflows, the latest first. Each has a cell for each of `INVENTORY_COLUMNS`. */
export async function listInventory(manager: EntityManager, town: Town, practice: boolean) {
  const found = await manager.query<{ reference: string }[]>(CANDIDATES, [town.id, practice]);
  const rows = [];
  for (const { reference } of found) {
    const spill = await manager.findOneByOrFail(Spill, { reference });
    const overflow = await loadOverflow(manager, spill, town);
    if (!overflow?.isOverflow || !overflow.knownAt) continue;
    const { endedAt, gallons, reached, water, cause, actions, plans } = spellOverflow(
      overflow,
      town,
    );
    const cells = [
      spellPlace(spill),
      spellMomentOrDay(overflow.knownAt, town.calendar.timeZone),
      endedAt,
      gallons,
      water ?? reached,
      cause,
      [actions, plans].filter(Boolean).join('\n') || null,
    ];
    rows.push({
      reference,
      knownAt: overflow.knownAt,
      cells: cells.map((it) => it ?? 'Not entered'),
    });
  }
  return rows.sort((a, b) => b.knownAt.getTime() - a.knownAt.getTime());
}
