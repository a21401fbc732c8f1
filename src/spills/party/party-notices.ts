import { type EntityManager, In, IsNull } from 'typeorm';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { folded } from '../../platform/text/language.js';
import type { Party } from '../../town/parties/party.entity.js';
import { findGroup, loadGroup } from '../linking/group.js';
import { Report } from '../reports/report.entity.js';
import { Spill } from '../spill.entity.js';
import { isFromParty } from './party-links.js';

/**
 * Ties to a party the reports in which someone said that they were responsible. Unless staff say
 * which it is, that takes the party's own address or name, or a notice that names no other firm.
 */
export async function tieNotices(
  manager: EntityManager,
  spill: Spill,
  party: Party,
  theirs?: boolean,
) {
  const claims = {
    reference: In(await findGroup(manager, spill.reference)),
    role: 'responsible',
  } as const;
  const seemsTheirs = (report: Report) =>
    isFromParty(report, party) ||
    (report.facilityName
      ? folded(report.facilityName) === folded(party.name)
      : report.channel !== 'web' && report.channel !== 'api');
  const untied = await manager.findBy(
    Report,
    theirs === undefined ? { ...claims, partyId: IsNull() } : claims,
  );
  const tied = untied.filter((report) => theirs ?? seemsTheirs(report));
  if (theirs === false)
    await manager.update(Report, { ...claims, partyId: party.id }, { partyId: null });
  await manager.update(Report, { id: In(tied.map(({ id }) => id)) }, { partyId: party.id });
  return manager.existsBy(Report, { ...claims, partyId: party.id });
}

/** After an unlinking. A report of some other spill is no notice from this one's party. */
export async function untieNotices({ manager, id, now }: CaseFile): Promise<void> {
  const group = await loadGroup(manager, id);
  const reports = await manager.findBy(Report, { reference: In(group.map((it) => it.reference)) });
  const strays = reports.filter(
    ({ partyId }) => partyId && !group.some((it) => it.partyId === partyId),
  );
  await manager.update(Report, { id: In(strays.map((it) => it.id)) }, { partyId: null });

  // Left with no notice, a party would be counted as knowing from when a witness did.
  const silent = group.filter(
    ({ partyId, partyNamedAt }) =>
      partyId &&
      !partyNamedAt &&
      !reports.some((it) => it.role === 'responsible' && it.partyId === partyId),
  );
  await manager.update(
    Spill,
    { reference: In(silent.map((it) => it.reference)) },
    { partyNamedAt: now },
  );
}
