import { type EntityManager, In } from 'typeorm';
import { markStale } from '../../cases/case.entity.js';
import { isWorse } from '../../materials/classification.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Finding } from '../findings/finding.entity.js';
import { Spill } from '../spill.entity.js';

const IN_GROUP = `
  SELECT reference FROM spills, (SELECT coalesce(linked_to, reference) AS main FROM spills WHERE reference = $1) own
  WHERE reference = main OR linked_to = main ORDER BY reference <> main, reference`;

/** The references of a main spill and then of its linked reports. A case with no spill, such as a drill, is alone. */
export async function findGroup(manager: EntityManager, reference: string): Promise<string[]> {
  const rows = await manager.query<{ reference: string }[]>(IN_GROUP, [reference]);
  return rows.length > 0 ? rows.map((it) => it.reference) : [reference];
}

/** The main spill, and then its linked reports, oldest first. */
export async function loadGroup(
  manager: EntityManager,
  reference: string,
): Promise<[Spill, ...Spill[]]> {
  const own = await manager.findOneByOrFail(Spill, { reference });
  const main = own.linkedTo
    ? await manager.findOneByOrFail(Spill, { reference: own.linkedTo })
    : own;
  return [main, ...(await loadLinked(manager, main.reference))];
}

export function loadLinked(manager: EntityManager, reference: string): Promise<Spill[]> {
  const order = { receivedAt: 'ASC', reference: 'ASC' } as const;
  return manager.find(Spill, { where: { linkedTo: reference }, order });
}

/** These spills and all that are linked with them: reports of one event are one record. */
export async function loadGroups(manager: EntityManager, references: string[]): Promise<Spill[]> {
  const spills = await manager.findBy(Spill, { reference: In(references) });
  const mains = In(spills.map(({ reference, linkedTo }) => linkedTo ?? reference));
  return manager.find(Spill, {
    where: [{ reference: mains }, { linkedTo: mains }],
    order: { reference: 'ASC' },
  });
}

/** A fact of one report may start or meet a duty that another carries. */
export async function markGroupStale({ manager, id }: CaseFile): Promise<void> {
  await markStale(manager, ...(await findGroup(manager, id)));
}

/** The first of them, unless another is worse. */
export function worstOf<Classed extends Pick<Spill, 'classification'>>(
  first: Classed,
  ...others: Classed[]
): Classed {
  return others.reduce(
    (worst, it) => (isWorse(it.classification, worst.classification) ? it : worst),
    first,
  );
}

/** A spill's own finding or, failing that, the earliest among its linked reports. */
export async function findFinding(manager: EntityManager, spill: Spill): Promise<Finding | null> {
  const findings = await manager.find(Finding, {
    where: {
      reference: In(spill.linkedTo ? [spill.reference] : await findGroup(manager, spill.reference)),
    },
    order: { foundAt: 'ASC', reference: 'ASC' },
  });
  return findings.find(({ reference }) => reference === spill.reference) ?? findings[0] ?? null;
}
