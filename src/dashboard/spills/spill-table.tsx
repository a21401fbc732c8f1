import { spellMoment } from '../../calendar/spell.js';
import type { Town } from '../../rulebook/town.js';
import { FINDINGS } from '../../spills/casework/finding.entity.js';
import type { Found } from '../../spills/search.js';
import { Table } from '../../web/display.js';
import { ClassTag, headline, CaseLink } from '../labels.js';

export function SpillTable({
  spills,
  towns,
  empty,
}: {
  spills: Found[];
  towns: Town[];
  empty: string;
}) {
  const rows = spills.map((spill) => {
    const town = towns.find(({ id }) => id === spill.town);
    const state = spill.closedAt ? 'Closed' : `Open, ${spill.assignee ?? 'unassigned'}`;
    return [
      <CaseLink reference={spill.reference} />,
      `${headline(spill)}${towns.length > 1 ? `, ${town?.name ?? ''}` : ''}`,
      <ClassTag classification={spill.classification} />,
      <span class="whole">{spellMoment(spill.receivedAt, town?.calendar.timeZone ?? 'UTC')}</span>,
      spill.finding && FINDINGS[spill.finding.kind],
      spill.linkedTo ? `A report of ${spill.linkedTo}` : state,
    ];
  });
  const columns = ['Spill', 'What and where', 'Class', 'Reported', 'Finding', 'Status'];
  return <Table label="Spills" columns={columns} rows={rows} empty={empty} />;
}
