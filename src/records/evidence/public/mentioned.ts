import { type EntityManager, In } from 'typeorm';
import type { ParsedEntry } from '../../../platform/ledger/history.js';
import { findGroup } from '../../../spills/linking/group.js';
import { Report } from '../../../spills/reports/report.entity.js';
import type { Party } from '../../../town/parties/party.entity.js';
import { PartiesMerged, PartySaved } from '../../../town/parties/party.events.js';

export type PartyDetails = Pick<
  Party,
  'name' | 'kind' | 'address' | 'contactName' | 'phone' | 'email'
>;

/** Those whom a case's words may name, beyond its present parties and its own reporters. */
export interface Mentioned {
  /** Each party that it ever had, with each set of details that the party ever had. */
  parties: PartyDetails[];
  reports: Report[];
}

const holding = (values: string[]) => [...new Set(values)].map((it) => `%"${it}"%`);

/** A party is added on the chain of the case that first named it, or else on the town's. */
const DETAILS_SAVED = `
  SELECT personal.text::json AS details FROM ledger_heads
    JOIN ledger_entries entry USING (case_id) JOIN ledger_personal personal USING (case_id, seq)
  WHERE town = $1 AND entry.text LIKE ANY ($2) AND entry.text LIKE ANY ($3)
  ORDER BY case_id, seq`;

export async function loadMentioned(
  manager: EntityManager,
  { id, town }: { id: string; town: string },
  present: Party[],
  entries: ParsedEntry[],
): Promise<Mentioned> {
  const ids = [
    ...present.flatMap((it) => [it.id, ...(it.formerIds ?? [])]),
    ...entries.flatMap(({ data, personal }) =>
      [data.party, data.partyId, data.facility, data.applicantId]
        .concat(personal?.violatorIds, personal?.ownerId)
        .filter((it) => typeof it === 'string'),
    ),
  ];
  const saved = await manager.query<{ details: PartyDetails }[]>(DETAILS_SAVED, [
    town,
    holding([PartySaved.added, PartySaved.changed, PartiesMerged].map(({ type }) => type)),
    holding(ids),
  ]);
  const origin = entries[0]?.data.arisesFrom;
  const group = await findGroup(manager, typeof origin === 'string' ? origin : id);
  return {
    parties: saved.map(({ details }) => details).filter(({ name }) => name),
    reports: await manager.find(Report, {
      where: { reference: In(group) },
      order: { receivedAt: 'ASC', id: 'ASC' },
    }),
  };
}
