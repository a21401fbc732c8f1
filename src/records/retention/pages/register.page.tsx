import { Table } from '../../../platform/web/display.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { Form, Input, Select } from '../../../platform/web/forms/form.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { TownFilter } from '../../../town/directory/town-field.view.js';
import type { Town } from '../../../town/rulebook/town.js';
import {
  DAYS_OF_WARNING,
  type Filter,
  type Registered,
  type RegisterQuery,
} from '../site-records/register.service.js';
import { listFacts, RECORD_FACTS, RecordLink } from './record.view.js';

const FILTERS: Record<Filter | '', string> = {
  '': 'All',
  attention: 'Needs attention',
  ending: `Ends within ${DAYS_OF_WARNING} days`,
  held: 'Under a legal hold',
  running: 'Still to be kept',
  ended: 'Period ended',
  unconfirmed: 'Unconfirmed',
  unwritten: 'Not written here',
  unanswered: 'No answer in 30 days',
  unreachable: 'Cannot be reached',
  uninspected: 'Never inspected',
  missing: 'Found missing',
};

interface Props {
  query: RegisterQuery;
  records: Registered[];
  next: string | null;
  towns: Town[];
}

export function RegisterPage({ query, records, next, towns }: Props) {
  const { q = '', town = '', show = '' } = query;
  const nextPage = new URLSearchParams({ q, town, show, after: next ?? '' });
  return (
    <StaffPage title="Site records">
      <h1>Site records</h1>
      <p>
        What commercial and industrial facilities must keep on site. Those that are missing,
        unanswered or about to end come first. See also{' '}
        <a href="/staff/records/town">the town's own records</a>.
      </p>
      <Form action="/staff/records" method="get" state={{ values: { q, town, show }, errors: [] }}>
        <div class="across">
          <Input name="q" label="Facility or reference" type="search" />
          <TownFilter towns={towns} />
          <Select name="show" label="Show" options={Object.entries(FILTERS)} />
          <button class="button">Search</button>
        </div>
      </Form>
      <Table
        label="Site records"
        columns={['Spill', ...RECORD_FACTS]}
        rows={records.map((record) => [
          <RecordLink reference={record.reference} />,
          ...listFacts(record),
        ])}
        empty="No record matches."
      />
      {next && <a href={`/staff/records?${nextPage.toString()}`}>More records</a>}
      <ExportLinks list="records" />
    </StaffPage>
  );
}
