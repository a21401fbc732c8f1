import { CASEWORKERS } from '../../accounts/staff.js';
import { spellDate } from '../../calendar/spell.js';
import type { Party } from '../../directory/parties/party.entity.js';
import type { Project } from '../../permits/project.js';
import { StatusTag } from '../../permits/status.view.js';
import type { Town } from '../../rulebook/town.js';
import { clip } from '../../text/plain-text.js';
import { ActionForm } from '../../web/action-form.js';
import { Table } from '../../web/display.js';
import { Input, Select } from '../../web/form.js';
import { OlderLink, type PageQuery } from '../../web/paging.js';
import { OnlyFor, StaffPage } from '../../web/staff-page.js';
import { CaseLink, TownField } from '../labels.js';
import { SiteFields } from './site.view.js';

export function PermitListPage({
  towns,
  projects,
  parties,
  page,
}: PageQuery & {
  towns: Town[];
  projects: Project[];
  parties: Party[];
}) {
  const rows = projects.map((project) => {
    const { permit, permittee, duties } = project;
    const next = duties.find(
      ({ rule, metAt, withdrawnAt }) => rule.kind === 'deadline' && !metAt && !withdrawnAt,
    );
    return [
      <CaseLink reference={permit.reference} />,
      clip(`${permit.project}, ${permit.address}`, 140),
      permittee.name,
      <StatusTag project={project} />,
      next && `${next.rule.title}, by ${spellDate(next.dueDate)}`,
    ];
  });
  return (
    <StaffPage title="Permits">
      <h1>Permits</h1>
      <Table
        label="Permits"
        columns={['Permit', 'Project', 'Permittee', 'Status', 'Next deadline']}
        rows={rows}
        empty="No applications yet."
      />
      <OlderLink page={page} shown={projects.length} />
      <OnlyFor roles={towns.length > 0 ? CASEWORKERS : []}>
        <ActionForm
          action="/api/v1/permits"
          summary="Record an application"
          button="Record the application"
        >
          <TownField towns={towns} />
          <Select
            name="applicantId"
            label="Applicant"
            hint="Add them under Parties first."
            options={[['', 'Choose'], ...parties.map(({ id, name }) => [id, name] as const)]}
          />
          <Input name="day" label="Filed on, if not today" type="date" />
          <SiteFields />
        </ActionForm>
      </OnlyFor>
      <p>
        <a href="/permits">The public page: do I need a permit?</a>
      </p>
    </StaffPage>
  );
}
