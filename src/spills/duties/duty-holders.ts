import { type EntityManager, In, IsNull } from 'typeorm';
import { Duty } from '../../cases/duties/duty.entity.js';
import { groupBy } from '../../platform/collections/group-by.js';
import { nameKey } from '../../town/parties/duplicates.js';
import { loadGroup } from '../linking/group.js';
import { Report } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';

type Claim = Pick<Report, 'reference' | 'role' | 'partyId' | 'facilityName' | 'receivedAt'>;
type Member = Pick<Spill, 'reference' | 'partyId'>;

/**
 * Sorts the reports of one spill by who answers for them, so that each party owes each duty once.
 * The first of each set carries its duties: the one on which staff named the party or, until they
 * do, the earliest notice. `group` has the main spill first, and `reports` the earliest.
 */
export function sortByParty<Linked extends Member>(group: Linked[], reports: Claim[]): Linked[][] {
  const claims = reports.filter(({ role }) => role === 'responsible');
  const named = groupBy(
    group.filter(({ partyId }) => partyId),
    ({ partyId }) => partyId,
  );
  const claimed: { firm: string; cases: Linked[] }[] = [];
  for (const reference of new Set(claims.map((claim) => claim.reference))) {
    const spill = group.find((it) => it.reference === reference);
    if (!spill || spill.partyId) continue;
    const own = claims.filter((claim) => claim.reference === reference);
    const [party] = own.map(({ partyId }) => named.get(partyId)).filter(Boolean);
    if (party) {
      party.push(spill);
      continue;
    }
    // Two firms may answer for one spill. Callers are taken for one unless they name different ones.
    const firm = nameKey(own.find((claim) => claim.facilityName)?.facilityName ?? '');
    const same = claimed.find((it) => !it.firm || !firm || it.firm === firm);
    if (same) Object.assign(same, { firm: same.firm || firm, cases: [...same.cases, spill] });
    else claimed.push({ firm, cases: [spill] });
  }
  return [...named.values(), ...claimed.map(({ cases }) => cases)];
}

/**
 * The reports for which the same party answers as for `own`, their `holder` first. What staff log
 * for a party counts for this one on the reports in `loggedOn`: any but another party's.
 */
export function pickParty<Linked extends Member>(group: Linked[], reports: Claim[], own: Linked) {
  const parties = sortByParty(group, reports);
  const theirs = parties.find((cases) => cases.includes(own)) ?? [own];
  const loggedOn = group
    .filter((it) => theirs.includes(it) || !parties.flat().includes(it))
    .map((it) => it.reference);
  return { theirs, holder: theirs[0] ?? own, loggedOn };
}

/** As `pickParty`, with the spill's whole group and its reports. */
export async function loadParty(manager: EntityManager, reference: string) {
  const group = await loadGroup(manager, reference);
  const reports = await manager.find(Report, {
    where: { reference: In(group.map((it) => it.reference)) },
    order: { receivedAt: 'ASC', reference: 'ASC' },
  });
  const own = group.find((it) => it.reference === reference) ?? group[0];
  return { group, reports, ...pickParty(group, reports, own) };
}

/** The duties that stand on a report, wherever among its linked reports they are carried. */
export async function findDutiesOf(manager: EntityManager, reference: string): Promise<Duty[]> {
  const { holder } = await loadParty(manager, reference);
  return manager.findBy(Duty, { caseId: In([reference, holder.reference]), withdrawnAt: IsNull() });
}
