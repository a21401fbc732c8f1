import type { EntityManager } from 'typeorm';
import { Spill } from './spill.entity.js';

/** The references of a spill and of all the reports linked with it. */
export async function findGroup(
  manager: EntityManager,
  { reference, linkedTo }: Pick<Spill, 'reference' | 'linkedTo'>,
) {
  const main = linkedTo ?? reference;
  const linked = await manager.find(Spill, {
    where: { linkedTo: main },
    select: { reference: true },
  });
  return [main, ...linked.map((spill) => spill.reference)];
}
