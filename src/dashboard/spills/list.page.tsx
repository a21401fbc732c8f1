import { CLASSIFICATIONS } from '../../materials/classification.js';
import type { Town } from '../../rulebook/town.js';
import type { Settings } from '../../settings/settings.js';
import { FINDINGS } from '../../spills/casework/finding.entity.js';
import type { Found, SpillQuery } from '../../spills/search.js';
import { Form, Input, Select } from '../../web/form.js';
import { StaffPage } from '../../web/staff-page.js';
import { ExportLinks } from '../export-links.js';
import { optionsOf } from '../labels.js';
import { MAP_ASSETS, SpillMap } from './map.view.js';
import { SpillTable } from './spill-table.js';

interface Props {
  query: SpillQuery & { view?: string };
  spills: Found[];
  hasMore: boolean;
  towns: Town[];
  tiles: Settings['tiles'];
}

export function ListPage({ query, spills, hasMore, towns, tiles }: Props) {
  const asMap = query.view === 'map';
  const given = Object.entries({ ...query }).filter(
    (entry): entry is [string, string] => !!entry[1],
  );
  const next = new URLSearchParams({
    ...Object.fromEntries(given),
    after: spills.at(-1)?.reference ?? '',
  });
  return (
    <StaffPage title="Spills" {...(asMap && MAP_ASSETS)}>
      <h1>Spills</h1>
      <Form action="/staff/spills" method="get" state={{ values: { ...query }, errors: [] }}>
        <div class="across">
          <Input name="q" label="Words or reference" type="search" />
          {towns.length > 1 && (
            <Select
              name="town"
              label="Town"
              options={[['', 'All'], ...towns.map((t) => [t.id, t.name] as const)]}
            />
          )}
          <Select name="status" label="Status" options={optionsOf(['open', 'closed'], 'Any')} />
          <Select name="classification" label="Class" options={optionsOf(CLASSIFICATIONS, 'Any')} />
          <Select
            name="finding"
            label="Finding"
            options={optionsOf(['none', ...Object.keys(FINDINGS)], 'Any')}
          />
          <Input name="assignee" label="Assigned to" />
          <Input name="from" label="Reported from" type="date" />
          <Input name="to" label="Reported to" type="date" />
          <button class="button" name="view" value="list">
            List
          </button>
          <button class="button secondary" name="view" value="map">
            Map
          </button>
        </div>
      </Form>
      {asMap && <SpillMap spills={spills} tiles={tiles} />}
      <SpillTable spills={spills} towns={towns} empty="No spill matches." />
      {hasMore && <a href={`/staff/spills?${next.toString()}`}>Older spills</a>}
      <ExportLinks list="spills" mapped />
    </StaffPage>
  );
}
