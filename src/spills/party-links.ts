import { type EntityManager, In } from 'typeorm';
import { PrivateLink } from '../cases/private-links/private-link.entity.js';
import { Party } from '../town/parties/party.entity.js';
import { isFromParty } from './is-from-party.js';
import { Report } from './report.entity.js';

/**
 * The ids of every link, live or revoked, through which one holder has sent things. A party's
 * include its own reporter's. A reporter's never include the party's: anyone can type its address.
 */
export async function linksOfHolder(
  manager: EntityManager,
  references: string[],
  { partyId, reportId }: Partial<Pick<PrivateLink, 'partyId' | 'reportId'>>,
): Promise<string[]> {
  const links = await manager.findBy(PrivateLink, { caseId: In(references) });
  if (!partyId)
    return links.filter((link) => !reportId || link.reportId === reportId).map(({ id }) => id);
  const party = await manager.findOneByOrFail(Party, { id: partyId });
  const reports = await manager.findBy(Report, { reference: In(references) });
  const theirs = reports.filter(
    (report) => report.partyId === partyId || isFromParty(report, party),
  );
  return links
    .filter((link) => link.partyId === partyId || theirs.some(({ id }) => id === link.reportId))
    .map(({ id }) => id);
}
