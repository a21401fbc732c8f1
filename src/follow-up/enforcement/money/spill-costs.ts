import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { CaseEntry } from '../../../spills/entries/case-entry.entity.js';
import { findGroup } from '../../../spills/linking/group.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Instrument } from '../instruments/instrument.entity.js';
import { Violation } from '../violation.entity.js';

/** The costs and credits logged on the spill that a case arises from, and on its linked reports. */
export interface SpillCosts {
  /** The references of those reports. */
  spills: string[];
  billable: CaseEntry[];
  /** Those that are billed some other way. */
  others: CaseEntry[];
}

/** One case bills all of a spill's costs, so that a credit goes to whoever was charged. */
export async function findSpillCosts(
  manager: EntityManager,
  { reference, town, arisesFrom }: Violation,
): Promise<SpillCosts> {
  const spill = arisesFrom && (await manager.findOneBy(Spill, { reference: arisesFrom }));
  if (!spill) return { spills: [], billable: [], others: [] };
  const spills = await findGroup(manager, spill.reference);
  const costs = await manager.find(CaseEntry, {
    where: { caseId: In(spills), kind: 'cost' },
    order: { at: 'ASC', enteredAt: 'ASC', cents: 'DESC' },
  });
  if (costs.length === 0) return { spills, billable: [], others: [] };
  const notices = await manager.find(Instrument, {
    select: { terms: true },
    where: { town, reference: Not(reference), kind: 'cost-notice', withdrawnOn: IsNull() },
  });
  const isRetyped = await manager.existsBy(Violation, {
    arisesFrom: In(spills),
    costsRetyped: true,
  });
  const taken = isRetyped ? spills : notices.flatMap(({ terms }) => terms.billed?.spills ?? []);
  const others = costs.filter(({ caseId }) => taken.includes(caseId));
  return { spills, others, billable: costs.filter((cost) => !others.includes(cost)) };
}
