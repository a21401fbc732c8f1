import { CASEWORKERS } from '../../accounts/staff.js';
import { spellDate } from '../../calendar/spell.js';
import type { Party } from '../../directory/parties/party.entity.js';
import type { Violation } from '../../enforcement/violation.entity.js';
import type { Town } from '../../rulebook/town.js';
import { clip } from '../../text/plain-text.js';
import { ActionForm } from '../../web/action-form.js';
import { Table } from '../../web/display.js';
import { OlderLink, type PageQuery } from '../../web/paging.js';
import { OnlyFor, StaffPage } from '../../web/staff-page.js';
import { ExportLinks } from '../export-links.js';
import { CaseLink, TownField } from '../labels.js';
import { ViolationFields } from './violation-fields.js';

export function EnforcementListPage({
  towns,
  cases,
  parties,
  page,
}: PageQuery & {
  towns: Town[];
  cases: Violation[];
  parties: Party[];
}) {
  const rows = cases.map(({ reference, violatorIds, description, happenedOn, closedAt }) => [
    <CaseLink reference={reference} />,
    parties
      .filter(({ id }) => violatorIds.includes(id))
      .map(({ name }) => name)
      .join('; '),
    clip(description, 140),
    spellDate(happenedOn),
    closedAt ? 'Closed' : 'Open',
  ]);
  return (
    <StaffPage title="Enforcement">
      <h1>Enforcement</h1>
      <Table
        label="Cases"
        columns={['Case', 'Against', 'Violation', 'On', 'Status']}
        rows={rows}
        empty="No cases. Start one from a spill's page, or here."
      />
      <OlderLink page={page} shown={cases.length} />
      <ExportLinks list="enforcement" />
      <OnlyFor roles={towns.length > 0 ? CASEWORKERS : []}>
        <ActionForm action="/api/v1/enforcement" summary="Open a case" button="Open the case">
          <TownField towns={towns} />
          <ViolationFields parties={parties} />
        </ActionForm>
      </OnlyFor>
      {towns
        .filter(({ enforcement }) => enforcement?.noncompliance)
        .map(({ id, name }) => (
          <p>
            <a href={`/staff/enforcement/noncompliance/${id}`}>
              {name}'s yearly list of significant noncompliance
            </a>
          </p>
        ))}
    </StaffPage>
  );
}
