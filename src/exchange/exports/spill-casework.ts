import { type EntityManager, In } from 'typeorm';
import { Violation } from '../../follow-up/enforcement/violation.entity.js';
import { CaseEntry } from '../../spills/entries/case-entry.entity.js';
import type { ListedSpill } from '../../spills/search/search.service.js';
import { Spill } from '../../spills/spill.entity.js';
import { Party } from '../../town/parties/party.entity.js';
import { separateCarried } from './carried.js';

/** Reads what staff have added to a page of spills, and returns the way to look up each one's. */
export async function loadCasework(manager: EntityManager, spills: ListedSpill[]) {
  const among = In(spills.map(({ reference }) => reference));
  const order = { reference: 'ASC' } as const;
  const parties = await manager.findBy(Party, {
    id: In(spills.flatMap(({ partyId, facilityId }) => [partyId ?? [], facilityId ?? []].flat())),
  });
  const costs = await manager.findBy(CaseEntry, { caseId: among, kind: 'cost' });
  const violations = await manager.find(Violation, { where: { arisesFrom: among }, order });
  const linked = await manager.find(Spill, {
    where: { linkedTo: among },
    select: { reference: true, linkedTo: true },
    order,
  });

  return (spill: ListedSpill) => {
    const { reference, finding } = spill;
    const { carried, otherColumns } = separateCarried(spill.otherColumns);
    const party = parties.find(({ id }) => id === spill.partyId);
    const cents = costs
      .filter(({ caseId }) => caseId === reference)
      .reduce((sum, cost) => sum + (cost.cents ?? 0), Math.round(Number(carried.costs ?? 0) * 100));
    const found = finding
      ? { ...finding, finding: finding.kind, findingReason: finding.reason }
      : carried;
    return {
      party: party?.name ?? carried.party ?? null,
      partyAddress: (party ? party.address : carried.partyAddress) ?? null,
      site: parties.find(({ id }) => id === spill.facilityId)?.name ?? carried.site ?? null,
      finding: found.finding ?? null,
      findingReason: found.findingReason ?? null,
      referredTo: found.referredTo ?? null,
      foundAt: found.foundAt ?? null,
      removedAt: found.removedAt ?? null,
      costs: cents / 100,
      linkedReports: linked.filter((it) => it.linkedTo === reference).map((it) => it.reference),
      enforcement: [
        ...(carried.enforcement?.split('; ') ?? []),
        ...violations.filter((it) => it.arisesFrom === reference).map((it) => it.reference),
      ],
      ...(carried.incidentNumber && { incidentNumber: carried.incidentNumber }),
      firstReference: carried.firstReference ?? reference,
      earlierAlerts: carried.earlierAlerts ?? null,
      earlierDuties: carried.earlierDuties ?? null,
      otherColumns,
    };
  };
}
