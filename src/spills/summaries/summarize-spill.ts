import { type EntityManager, In } from 'typeorm';
import { spellAmount } from '../../alerts/content/alert-content.js';
import { answerLines, partyLine, type SummaryLine } from '../../cases/summary.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { spellCents, totalCents } from '../../platform/text/money.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { isFirm, Party } from '../../town/parties/party.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { findCosts } from '../entries/costs.js';
import { FINDINGS } from '../findings/finding.entity.js';
import { findFinding, loadGroup } from '../linking/group.js';
import type { Spill } from '../spill.entity.js';
import { CLASS_NAMES } from '../spill.events.js';
import { nameMaterial, namePlace } from './release-facts.js';

export async function summarizeSpill(manager: EntityManager, spill: Spill, { calendar }: Town) {
  const group = await loadGroup(manager, spill.reference);
  const ids = group.flatMap(({ partyId, facilityId }) => [partyId ?? [], facilityId ?? []].flat());
  const parties = await manager.find(Party, { where: { id: In(ids) }, order: { name: 'ASC' } });
  const finding = await findFinding(manager, spill);
  const cents = totalCents(await findCosts(manager, spill.reference));
  const when = (at?: Date | null) => at && spellMomentOrDay(at, calendar.timeZone);
  const { location, latitude, longitude, facilityKind, quantity } = spill;
  const point = latitude === null ? null : `${latitude}, ${longitude ?? ''}`;

  const summary: SummaryLine[] = [
    ...answerLines('Where', location ?? point, namePlace(spill)),
    ...answerLines('What', spill.material, nameMaterial(spill)),
    ...answerLines('How much', spill.amount, spellAmount({ amount: null, quantity })),
    { label: 'Class', value: capitalized(CLASS_NAMES[spill.classification]) },
    { label: 'Happened', value: when(spill.occurredAt) },
    { label: 'Reported', value: when(spill.receivedAt) },
    ...parties.map((party) =>
      partyLine(group.some((it) => it.partyId === party.id) ? 'Responsible party' : 'Site', party),
    ),
    {
      label: 'Site, as reported',
      value: parties.length === 0 ? spill.facilityName : null,
      typed: isFirm({ name: spill.facilityName ?? '', kind: facilityKind }) ? 'public' : 'private',
    },
    { label: 'Finding', value: finding ? FINDINGS[finding.kind] : 'None has been made' },
    { label: 'Reason for the finding', value: finding?.reason, typed: 'public' },
    { label: 'Removed', value: when(finding?.removedAt) },
    { label: 'The town’s costs', value: cents === 0 ? null : spellCents(cents) },
    { label: 'Closed', value: when(spill.closedAt) ?? 'Not yet' },
    { label: 'Outcome', value: spill.closedAt && spill.outcome, typed: 'public' },
  ];
  return { summary, parties };
}
