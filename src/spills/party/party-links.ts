import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { PrivateLink } from '../../cases/private-links/private-link.entity.js';
import type { Holder } from '../../cases/private-links/private-links.service.js';
import { dialable } from '../../platform/text/phone-number.js';
import { Party } from '../../town/parties/party.entity.js';
import { findGroup } from '../linking/group.js';
import { Report } from '../reports/report.entity.js';
import { Spill } from '../spill.entity.js';

/**
 * The ids of every link, live or revoked, through which one holder has sent things. A party's
 * include its own reporter's, on any report of the spill. A reporter's never include the party's:
 * anyone can type its address.
 */
export async function linksOfHolder(
  manager: EntityManager,
  cases: string[],
  { partyId, reportId }: Partial<Pick<PrivateLink, 'partyId' | 'reportId'>>,
): Promise<string[]> {
  const references = partyId && cases[0] ? await findGroup(manager, cases[0]) : cases;
  const links = await manager.findBy(PrivateLink, { caseId: In(references) });
  const party = partyId ? await manager.findOneByOrFail(Party, { id: partyId }) : null;
  const reports = party ? await manager.findBy(Report, { reference: In(references) }) : [];
  return pickLinksOf(links, reports, party, reportId).map(({ id }) => id);
}

/** As `linksOfHolder`, among rows that have been read already. */
export function pickLinksOf(
  links: PrivateLink[],
  reports: Report[],
  party: Party | null,
  reportId?: string | null,
) {
  if (!party) return links.filter((link) => !reportId || link.reportId === reportId);
  const theirs = reports.filter((it) => it.partyId === party.id || isFromParty(it, party));
  return links.filter(
    (link) => link.partyId === party.id || theirs.some(({ id }) => id === link.reportId),
  );
}

/** The one report that a holder may read, as its own words. */
export function findOwnReport(reports: Report[], party: Party | null, reportId?: string | null) {
  return reports.find((report) => (party ? isFromParty(report, party) : report.id === reportId));
}

export interface FirmSpill {
  spill: Spill;
  /** Which of the firm's parties it is filed under: its site, where that is one of them. */
  site: Party;
  /** Null where it happened at the firm's site, but somebody else answers for it. */
  holder: Holder | null;
}

/** The spills that staff have tied to any of these parties, newest first. A claim is not enough. */
export async function findSpillsOf(
  manager: EntityManager,
  parties: Party[],
  only: Partial<Pick<Spill, 'reference' | 'practice'>> = {},
): Promise<FirmSpill[]> {
  const byId = new Map<string | null, Party>(parties.map((party) => [party.id, party]));
  const ids = In(parties.map(({ id }) => id));
  // A notice that staff linked to the party's spill still has a page of its own.
  const notices = new Map<string, Report>();
  for (const report of await manager.findBy(Report, { partyId: ids })) {
    const party = byId.get(report.partyId);
    if (party && isFromParty(report, party)) notices.set(report.reference, report);
  }
  const linked = [...notices.keys()].filter((it) => (only.reference ?? it) === it);
  const spills = await manager.find(Spill, {
    where: [
      { ...only, partyId: ids },
      { ...only, facilityId: ids },
      { ...only, reference: In(linked), partyId: IsNull(), linkedTo: Not(IsNull()) },
    ],
    order: { receivedAt: 'DESC', reference: 'DESC' },
  });
  const answerable = new Map<string | null, string | null>(
    spills.map((it) => [it.reference, it.partyId]),
  );
  return spills.flatMap((spill) => {
    const named = byId.get(spill.partyId);
    const notice = spill.partyId ? undefined : notices.get(spill.reference);
    // A linked report is not listed beside the main spill that carries its duties.
    const partyId = named?.id ?? notice?.partyId;
    if (partyId && answerable.get(spill.linkedTo) === partyId) return [];
    const site = byId.get(spill.facilityId) ?? named ?? byId.get(notice?.partyId ?? null);
    const holder = named ? { partyId: named.id } : notice ? { reportId: notice.id } : null;
    return site ? [{ spill, site, holder }] : [];
  });
}

/** Anyone can say that they are responsible. It counts once staff give the party their address. */
export function isFromParty({ role, reporterEmail, reporterPhone }: Report, party: Party): boolean {
  const sameEmail = party.email !== null && reporterEmail === party.email;
  const samePhone = party.phone !== null && dialable(reporterPhone ?? '') === party.phone;
  return role === 'responsible' && (sameEmail || samePhone);
}
