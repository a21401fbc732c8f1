import { CaseLink } from '../../../cases/case-link.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { Paper } from '../../../platform/documents/paper.js';
import { PaperView } from '../../../platform/documents/paper.view.js';
import { Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Choices, Form, Hidden, Input } from '../../../platform/web/forms/form.js';
import { YES_OR_NO } from '../../../platform/web/forms/options.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import type { Review } from '../noncompliance/noncompliance.service.js';

export function NoncompliancePage({ review, notice }: { review: Review; notice: Paper }) {
  const { town, cite, authority, from, to, candidates, notices } = review;
  const [page, api] = [
    `/staff/enforcement/noncompliance/${town.id}`,
    `/api/v1/towns/${town.id}/noncompliance`,
  ];
  const deciders = notices.some(({ periodEnd }) => periodEnd === to) ? [] : CASEWORKERS;
  return (
    <StaffPage title="Significant noncompliance">
      <p class="caption">{`${town.name}, ${cite}`}</p>
      <h1>Significant noncompliance</h1>
      <p>
        {`From ${spellDate(from)} to ${spellDate(to)}. A list must be published at least yearly. `}
        {notices.length === 0 && 'None has been yet.'}
        {notices.map(({ periodEnd, publishedOn }) => (
          <a href={`${page}?to=${periodEnd}`}>Published on {spellDate(publishedOn)}. </a>
        ))}
      </p>
      <Form action={page} method="get" state={{ values: { to }, errors: [] }}>
        <div class="across narrow">
          <Input name="to" label="Twelve months ending on" type="date" />
          <button class="button secondary">Show</button>
        </div>
      </Form>
      <div class="split">
        <div>
          <h2>Candidates</h2>
          {candidates.length === 0 && <p class="hint">None.</p>}
          {candidates.map(({ party, grounds, decision }) => (
            <div class="card">
              <h3>
                {party.name}{' '}
                <Tag tone={decision ? 'quiet' : 'busy'}>
                  {decision ? (decision.listed ? 'Listed' : 'Not listed') : 'Not decided'}
                </Tag>
              </h3>
              <ul>
                {grounds.map(({ words, caseId }) => (
                  <li>
                    {words} (<CaseLink reference={caseId} />)
                  </li>
                ))}
              </ul>
              {decision && <p>{`${decision.decidedBy}: ${decision.reason}`}</p>}
              <ActionForm
                roles={deciders}
                action={`${api}/decisions`}
                name={party.id}
                values={{ to, partyId: party.id, reason: grounds[0]?.words }}
                summary="Record the decision"
                button="Save the decision"
              >
                <Hidden name="to" />
                <Hidden name="partyId" />
                <Choices name="listed" label="List them?" options={YES_OR_NO} />
                <Input
                  name="reason"
                  label="Why?"
                  hint="If they are listed, the newspaper prints this."
                  rows={2}
                />
                <Input name="decidedBy" label={`Name of the ${authority}`} />
              </ActionForm>
            </div>
          ))}
        </div>
        <div>
          <PaperView paper={notice} />
          <p>
            <a href={`${api}/notice?to=${to}`}>The notice for the newspaper (PDF)</a>
          </p>
          <ActionForm
            roles={deciders}
            action={`${api}/publication`}
            values={{ to }}
            button="Record it as published"
          >
            <Hidden name="to" />
          </ActionForm>
        </div>
      </div>
    </StaffPage>
  );
}
