import { RESPONDERS } from '../../../platform/auth/staff.js';
import { spellDay } from '../../../platform/calendar/spell.js';
import { spellNumber } from '../../../platform/text/plain-text.js';
import { Table, Tag } from '../../../platform/web/display.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { Form, Input, type Option, Select } from '../../../platform/web/forms/form.js';
import { toSlice } from '../../../platform/web/paging.js';
import { OnlyFor, StaffPage } from '../../../platform/web/staff-page.js';
import { MapKey } from '../../../town/maps/views/scene.view.js';
import { isDue } from '../outfall-status.js';
import type { ListedOutfall, OutfallFilter } from '../outfall-statuses.service.js';
import { outfallPage } from '../register/outfall.entity.js';
import { MAP_SIZE } from './catchment.view.js';
import { CatchmentTag, DueTag, roundPage, spellDue, spellRank, spellWhere } from './status.view.js';

const SHOW: Option[] = [
  ['all', 'All'],
  ['due', 'Due for screening'],
  ['investigate', 'Catchments to investigate'],
];

interface Props {
  outfalls: ListedOutfall[];
  query: OutfallFilter & { page?: number };
}

export function OutfallsPage({ outfalls, query }: Props) {
  const { words = '', show = 'all', page = 1 } = query;
  const towns = [...new Set(outfalls.filter((it) => it.outfall.onMap).map(({ town }) => town))];
  const { skip, take } = toSlice(query);
  const filter = new URLSearchParams({ words, show }).toString();
  const rows = outfalls
    .slice(skip, skip + take)
    .map(({ town, outfall, screenedOn, due, status }) => [
      <>
        <a href={outfallPage(outfall)}>{outfall.name ?? 'No id'}</a>{' '}
        {!outfall.onMap && <Tag tone="quiet">Off the map</Tag>}
      </>,
      [spellWhere(outfall), towns.length > 1 && town.name].filter(Boolean).join(', '),
      spellRank(outfall),
      screenedOn ? spellDay(screenedOn) : 'Never',
      <span>
        <DueTag due={due} /> {spellDue(due)}
      </span>,
      <CatchmentTag status={status} />,
    ]);
  return (
    <StaffPage title="Outfalls" styles={['scene']}>
      <h1>Outfalls</h1>
      <p>{`${spellNumber(outfalls.length)} listed, and ${spellNumber(outfalls.filter(isDue).length)} due for screening.`}</p>
      <OnlyFor roles={RESPONDERS}>
        <p class="buttons">
          {towns.map(({ id, name }) => (
            <a class="button" href={roundPage(id)}>
              {towns.length > 1 ? `Start a round in ${name}` : 'Start a round'}
            </a>
          ))}
        </p>
      </OnlyFor>
      <Form method="get" action="/staff/outfalls" state={{ values: { words, show }, errors: [] }}>
        <div class="across">
          <Input name="words" type="search" label="Id, water or street" />
          <Select name="show" label="Show" options={SHOW} />
          <button class="button secondary">Search</button>
        </div>
      </Form>
      {towns.length > 0 && (
        <div class="scene">
          {towns.map(({ id, name }) => (
            <figure>
              <figcaption>{`What is due in ${name}`}</figcaption>
              <img
                src={`/staff/outfalls/map.svg?town=${id}&${filter}`}
                alt={`Map of the outfalls in ${name}. The table below says which are due.`}
                width={MAP_SIZE}
                height={MAP_SIZE}
              />
            </figure>
          ))}
          <MapKey
            items={[
              ['due', 'Due'],
              ['outfall', 'Not due'],
            ]}
          />
        </div>
      )}
      <Table
        label="Outfalls"
        columns={['Outfall', 'Where', 'Rank', 'Last screened', 'Next', 'Catchment']}
        rows={rows}
        empty={
          words || show !== 'all' ? 'No outfall matches.' : 'No outfalls have been imported yet.'
        }
      />
      {outfalls.length > skip + take && (
        <p>
          <a href={`?${filter}&page=${Math.floor(page) + 1}`}>More outfalls</a>
        </p>
      )}
      <ExportLinks list="outfalls" />
      <ExportLinks list="screenings" label="Export every screening" />
    </StaffPage>
  );
}
