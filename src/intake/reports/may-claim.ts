import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { findGroup } from '../../spills/linking/group.js';
import { Report } from '../../spills/reports/report.entity.js';
import { Spill } from '../../spills/spill.entity.js';

/** Once someone else answers for the spill, a claim would open their duties to a witness. */
export async function mayClaim(
  manager: EntityManager,
  { id, reference }: Report,
): Promise<boolean> {
  const group = In(await findGroup(manager, reference));
  const isNamed = await manager.existsBy(Spill, { reference: group, partyId: Not(IsNull()) });
  return (
    !isNamed &&
    !(await manager.existsBy(Report, { reference: group, id: Not(id), role: 'responsible' }))
  );
}
