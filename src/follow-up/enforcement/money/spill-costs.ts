import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { CaseEntry } from '../../../spills/case-entry.entity.js';
import { findGroup } from '../../../spills/group.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Instrument } from '../instruments/instrument.entity.js';
import { Violation } from '../violation.entity.js';

/**
 * The costs and credits logged on the spill that a case arises from, and on the reports linked with
 * it, less those that another case's notice has billed.
 */
export async function findSpillCosts(manager: EntityManager, { reference, arisesFrom }: Violation) {
  const spill = arisesFrom && (await manager.findOneBy(Spill, { reference: arisesFrom }));
  if (!spill) return [];
  const costs = await manager.find(CaseEntry, {
    where: { caseId: In(await findGroup(manager, spill)), kind: 'cost', retyped: false },
    order: { at: 'ASC', enteredAt: 'ASC', cents: 'DESC' },
  });
  if (costs.length === 0) return [];
  const notices = await manager.find(Instrument, {
    select: { terms: true },
    where: {
      town: spill.town,
      reference: Not(reference),
      kind: 'cost-notice',
      withdrawnOn: IsNull(),
    },
  });
  const billed = new Set(notices.flatMap(({ terms }) => terms.spillCostIds ?? []));
  return costs.filter(({ id }) => !billed.has(id));
}
