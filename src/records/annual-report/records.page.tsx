import { CaseLink } from '../../cases/case-link.view.js';
import { spellDate, spellMoment } from '../../platform/calendar/spell.js';
import { spellNumber } from '../../platform/text/plain-text.js';
import { Table } from '../../platform/web/display.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { FINDINGS } from '../../spills/findings/finding.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import type { AnnualReports } from './annual-reports.service.js';
import type { FigureRecord } from './figures.js';
import type { ListedFigure } from './listed-figures.js';
import type { Scope } from './permit-year.js';

type Records = Awaited<ReturnType<AnnualReports['records']>>;

export function RecordsPage({ scope: { town, period }, found }: { scope: Scope; found: Records }) {
  const { columns, rows } = 'rows' in found ? linkRows(found) : listFindings(found.records, town);
  const earlier = 'earlier' in found && found.earlier;
  return (
    <StaffPage title={found.label}>
      <h1>{found.label}</h1>
      <p>
        {spellNumber(rows.length)} {rows.length === 1 ? 'record' : 'records'} in{' '}
        <a href={`/staff/annual?town=${town.id}&year=${period.year}`}>
          {town.name}’s annual report {period.name}
        </a>
        .
        {earlier &&
          earlier.count > 0 &&
          ` The figure adds ${spellNumber(earlier.count)} from before Spillway, through ${spellDate(earlier.through)} (${earlier.source}).`}
      </p>
      <Table
        label={found.label}
        {...{ columns, rows }}
        empty={
          'rows' in found
            ? 'None is recorded.'
            : 'A spill is counted once its finding or removal is recorded.'
        }
      />
    </StaffPage>
  );
}

function linkRows({ columns, rows }: ListedFigure) {
  return {
    columns,
    rows: rows.map(({ page, cells: [first, ...rest] }) => [<a href={page}>{first}</a>, ...rest]),
  };
}

function listFindings(records: FigureRecord[], { calendar }: Town) {
  const when = (moment: Date) => spellMoment(moment, calendar.timeZone);
  const rows = records.map(({ reference, kind, foundAt, removedAt, gallonsPerDay, ...it }) => [
    it.isDisposedOf ? (
      <a href={`/staff/records/${reference}`}>{reference}</a>
    ) : (
      <CaseLink reference={reference} kind="spill" />
    ),
    it.isDisposedOf ? 'The record was disposed of' : it.location,
    FINDINGS[kind],
    when(foundAt),
    removedAt ? when(removedAt) : 'Not yet',
    gallonsPerDay === null ? null : spellNumber(gallonsPerDay),
  ]);
  return { columns: ['Spill', 'Where', 'Finding', 'Identified', 'Removed', 'Gallons a day'], rows };
}
