import { CaseLink } from '../../../cases/case-link.view.js';
import { CaseListPage, type CaseListProps } from '../../../cases/case-list.page.js';
import { spellUnmet } from '../../../cases/duties/third-person.js';
import { clip } from '../../../platform/text/plain-text.js';
import { Input } from '../../../platform/web/forms/form.js';
import { PartyPicker } from '../../../town/parties/party-picker.view.js';
import type { PermitView } from '../permit-view.js';
import { PermitStatusTag, SiteFields } from './site.view.js';

export function PermitListPage({
  views,
  parties,
  query,
  towns,
}: CaseListProps & { views: PermitView[] }) {
  const rows = views.map((view) => {
    const { permit, permittee, duties } = view;
    const next = duties.find(
      ({ rule, metAt, withdrawnAt }) => rule.kind === 'deadline' && !metAt && !withdrawnAt,
    );
    return [
      <CaseLink reference={permit.reference} kind="permit" />,
      clip(`${permit.project}, ${permit.address}`, 140),
      permittee.name,
      <PermitStatusTag view={view} />,
      next && spellUnmet(next, view.town, [view.permittee], view.now),
    ];
  });
  const columns = ['Permit', 'Project', 'Permittee', 'Status', 'Next deadline'];
  const fields = (
    <>
      <PartyPicker
        name="applicantId"
        label="Applicant"
        hint="Add them under Parties first."
        parties={parties}
      />
      <Input name="day" label="Filed on, if not today" type="date" />
      <SiteFields />
    </>
  );
  return (
    <CaseListPage
      list="permits"
      {...{ query, towns }}
      searchLabel="Project, address, applicant or number"
      table={{ label: 'Permits', columns, rows, empty: 'No applications yet.' }}
      opening={{ summary: 'Record an application', button: 'Record the application', fields }}
    >
      <p>
        <a href="/permits">The public page: do I need a permit?</a>
      </p>
    </CaseListPage>
  );
}
