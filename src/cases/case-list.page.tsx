import type { ComponentChildren, ComponentProps } from 'preact';
import { CASEWORKERS } from '../platform/auth/staff.js';
import { capitalized } from '../platform/text/plain-text.js';
import { Table } from '../platform/web/display.js';
import { ExportLinks } from '../platform/web/export-links.view.js';
import { ActionForm } from '../platform/web/forms/action-form.js';
import { type FilteredPageQuery, OlderLink } from '../platform/web/paging.js';
import { SearchForm } from '../platform/web/search-form.view.js';
import { StaffPage } from '../platform/web/staff-page.js';
import { TownField } from '../town/directory/town-field.view.js';
import type { PartyChoice } from '../town/parties/party.entity.js';
import type { Town } from '../town/rulebook/town.js';

export interface CaseListProps {
  query: FilteredPageQuery;
  /** Those in which such a case can be opened. */
  towns: Town[];
  parties: PartyChoice[];
}

interface Props extends Omit<CaseListProps, 'parties'> {
  /** The last word of its address, of its route in the API and of its export. */
  list: 'enforcement' | 'permits';
  searchLabel: string;
  table: ComponentProps<typeof Table>;
  /** The form that opens one. */
  opening: { summary: string; button: string; fields: ComponentChildren };
  children: ComponentChildren;
}

export function CaseListPage({
  list,
  query,
  towns,
  searchLabel,
  table,
  opening: { fields, ...words },
  children,
}: Props) {
  return (
    <StaffPage title={capitalized(list)}>
      <h1>{capitalized(list)}</h1>
      <SearchForm action={`/staff/${list}`} label={searchLabel} q={query.q} />
      <Table {...table} empty={query.q ? 'None matches.' : table.empty} />
      <OlderLink {...query} shown={table.rows.length} />
      <ExportLinks list={list} />
      <ActionForm {...words} roles={towns.length > 0 ? CASEWORKERS : []} action={`/api/v1/${list}`}>
        <TownField towns={towns} />
        {fields}
      </ActionForm>
      {children}
    </StaffPage>
  );
}
