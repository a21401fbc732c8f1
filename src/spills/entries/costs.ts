import { type EntityManager, In } from 'typeorm';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { totalCents } from '../../platform/text/money.js';
import { findGroup } from '../linking/group.js';
import { CaseEntry } from './case-entry.entity.js';
import { nameEntry } from './strikable-entries.js';

/** The costs and credits of a spill and of all the reports linked with it, oldest first. */
export async function findCosts(manager: EntityManager, reference: string): Promise<CaseEntry[]> {
  const where = { caseId: In(await findGroup(manager, reference)), kind: 'cost' } as const;
  return manager.find(CaseEntry, { where, order: { enteredAt: 'ASC' } });
}

/** After a cost has been taken away, in a transaction that this undoes. */
export async function refuseIfOvercredited(
  manager: EntityManager,
  reference: string,
): Promise<void> {
  const costs = await findCosts(manager, reference);
  const credit = costs.findLast(({ cents }) => (cents ?? 0) < 0);
  if (!credit || totalCents(costs) >= 0) return;
  throw new ConflictError(
    `“${nameEntry(credit)}” on ${credit.caseId} would then be more than its costs. Strike that out first.`,
  );
}
