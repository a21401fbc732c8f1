import { describePlacement } from '../../alerts/content/placement-wording.js';
import type { statusJson } from '../../spills/api/spill-json.js';
import type { loadCasework } from './spill-casework.js';

type Exported = ReturnType<typeof statusJson> &
  Omit<ReturnType<Awaited<ReturnType<typeof loadCasework>>>, 'incidentNumber'>;

/** A program may count on their order, so new ones go last. */
export const SPILL_COLUMNS =
  `reference town receivedAt occurredAt knownAt location latitude longitude material
  amount unit description classification urgent injuries stillFlowing reachedDrain facility channel
  finding assignee linkedTo closedAt alerts duties practice imported otherColumns
  placement drainsTo amountAsWritten locationAsWritten coordinatesAsWritten occurredAtAsWritten
  knownAtAsWritten receivedAtAsWritten occurredOn receivedOn dateOnly party partyAddress site
  facilityKind findingReason referredTo foundAt removedAt costs outcome stoodDownAt incidentNumber
  linkedReports enforcement decidingWords readFromWords firstReference earlierAlerts earlierDuties
  otherColumnsJson`.split(/\s+/);

/** Lists may be missing from what an earlier release exported. */
export function flattenSpill(spill: Partial<Exported>) {
  const { quantity, alerts, duties, otherColumns, placement, drainsTo } = spill;
  return {
    ...spill,
    ...quantity,
    placement: placement && describePlacement(placement, spill.latitude !== null),
    drainsTo: drainsTo?.outfalls
      .map(({ id, waterBody }) => [id, waterBody].filter(Boolean).join(', '))
      .join('; '),
    alerts: alerts?.map(({ agency, status }) => `${agency}: ${status}`).join('; '),
    duties: duties
      ?.map(({ clock, dueDate, status }) => `${clock} ${dueDate}: ${status}`)
      .join('; '),
    dateOnly: spill.dateOnly?.join('; '),
    linkedReports: spill.linkedReports?.join('; '),
    enforcement: spill.enforcement?.join('; '),
    decidingWords: spill.decidingWords?.join('; '),
    readFromWords: spill.readFromWords?.join('; '),
    otherColumns: otherColumns?.map(([heading, cell]) => `${heading}: ${cell}`).join('; '),
    otherColumnsJson: otherColumns,
  };
}
