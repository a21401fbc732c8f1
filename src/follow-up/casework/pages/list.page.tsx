import { CLASSIFICATIONS } from '../../../materials/classification.js';
import type { Settings } from '../../../platform/settings/settings.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { Form, Input, Select } from '../../../platform/web/forms/form.js';
import { toOptions } from '../../../platform/web/forms/options.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { FINDINGS } from '../../../spills/findings/finding.entity.js';
import type { ListedSpill, SpillQuery } from '../../../spills/search/search.service.js';
import { SpillTable } from '../../../spills/search/spill-table.view.js';
import { TownFilter } from '../../../town/directory/town-field.view.js';
import { MAP_ASSETS } from '../../../town/maps/views/map.view.js';
import type { Town } from '../../../town/rulebook/town.js';
import { SpillMap } from './spill-map.view.js';

interface Props {
  query: SpillQuery & { view?: string };
  spills: ListedSpill[];
  hasMore: boolean;
  towns: Town[];
  tiles: Settings['tiles'];
}

const FILTERS = ['town', 'status', 'classification', 'finding', 'assignee', 'from', 'to'] as const;

export function ListPage({ query, spills, hasMore, towns, tiles }: Props) {
  const asMap = query.view === 'map';
  const given = Object.entries({ ...query }).filter(
    (entry): entry is [string, string] => !!entry[1],
  );
  const isNarrowed = FILTERS.some((name) => query[name]);
  const next = new URLSearchParams({
    ...Object.fromEntries(given),
    after: spills.at(-1)?.reference ?? '',
  });
  return (
    <StaffPage title="Spills" {...(asMap && MAP_ASSETS)}>
      <h1>Spills</h1>
      <Form action="/staff/spills" method="get" state={{ values: { ...query }, errors: [] }}>
        <div class="across search">
          <Input name="q" label="Words, name or number" type="search" />
          <button class="button" name="view" value="list">
            List
          </button>
          <button class="button secondary" name="view" value="map">
            Map
          </button>
        </div>
        <details class="filters" open={isNarrowed}>
          <summary>Narrow it by status, class, date and more</summary>
          <div class="across">
            <TownFilter towns={towns} />
            <Select name="status" label="Status" options={toOptions(['open', 'closed'], 'Any')} />
            <Select
              name="classification"
              label="Class"
              options={toOptions(CLASSIFICATIONS, 'Any')}
            />
            <Select
              name="finding"
              label="Finding"
              options={toOptions(['none', ...Object.keys(FINDINGS)], 'Any')}
            />
            <Input name="assignee" label="Assigned to" />
            <Input name="from" label="Reported from" type="date" />
            <Input name="to" label="Reported to" type="date" />
            <button class="button secondary" name="view" value={asMap ? 'map' : 'list'}>
              Apply
            </button>
          </div>
        </details>
      </Form>
      {asMap && <SpillMap spills={spills} tiles={tiles} />}
      <SpillTable spills={spills} towns={towns} empty="No spill matches." />
      {hasMore && <a href={`/staff/spills?${next.toString()}`}>Older spills</a>}
      <ExportLinks list="spills" mapped />
    </StaffPage>
  );
}
