import { CaseLink } from '../../../cases/case-link.view.js';
import { CaseListPage, type CaseListProps } from '../../../cases/case-list.page.js';
import { capitalized, clip } from '../../../platform/text/plain-text.js';
import { spellViolationDay, type Violation } from '../violation.entity.js';
import { ViolationFields } from './violation-fields.view.js';

export function EnforcementListPage({
  cases,
  parties,
  query,
  towns,
}: CaseListProps & { cases: Violation[] }) {
  const rows = cases.map(
    ({ reference, violatorIds, description, happenedOn, isDayAssumed, closedAt }) => [
      <CaseLink reference={reference} kind="enforcement" />,
      parties
        .filter(({ id }) => violatorIds.includes(id))
        .map(({ name }) => name)
        .join('; '),
      clip(description, 140),
      capitalized(spellViolationDay({ happenedOn, isDayAssumed })),
      closedAt ? 'Closed' : 'Open',
    ],
  );
  const columns = ['Case', 'Against', 'Violation', 'On', 'Status'];
  const empty = "No cases. Start one from a spill's page, or here.";
  const fields = <ViolationFields parties={parties} />;
  return (
    <CaseListPage
      list="enforcement"
      {...{ query, towns }}
      searchLabel="Party, property, words or number"
      table={{ label: 'Cases', columns, rows, empty }}
      opening={{ summary: 'Open a case', button: 'Open the case', fields }}
    >
      {towns
        .filter(({ enforcement }) => enforcement?.noncompliance)
        .map(({ id, name }) => (
          <p>
            <a href={`/staff/enforcement/noncompliance/${id}`}>
              {name}'s yearly list of significant noncompliance
            </a>
          </p>
        ))}
    </CaseListPage>
  );
}
