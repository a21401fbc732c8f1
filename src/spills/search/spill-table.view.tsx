import { CaseLink } from '../../cases/case-link.view.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { Table } from '../../platform/web/display.js';
import type { Town } from '../../town/rulebook/town.js';
import { FINDINGS } from '../findings/finding.entity.js';
import { ClassTag, headline, spellProgress } from '../summaries/labels.view.js';
import type { ListedSpill } from './search.service.js';

export function SpillTable({
  spills,
  towns,
  empty,
}: {
  spills: ListedSpill[];
  towns: Town[];
  empty: string;
}) {
  const rows = spills.map((spill) => {
    const town = towns.find(({ id }) => id === spill.town);
    return [
      <CaseLink reference={spill.reference} kind="spill" />,
      `${headline(spill)}${towns.length > 1 ? `, ${town?.name ?? ''}` : ''}`,
      <ClassTag classification={spill.classification} />,
      <span class="whole">
        {spellMomentOrDay(spill.receivedAt, town?.calendar.timeZone ?? 'UTC')}
      </span>,
      spill.finding && FINDINGS[spill.finding.kind],
      spellProgress(spill),
    ];
  });
  const columns = ['Spill', 'What and where', 'Class', 'Reported', 'Finding', 'Status'];
  return <Table label="Spills" columns={columns} rows={rows} empty={empty} />;
}
