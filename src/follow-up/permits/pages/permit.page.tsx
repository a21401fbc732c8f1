import { CasePage, type CaseParts } from '../../../cases/case.page.js';
import { deadlinesPart } from '../../../cases/duties/deadlines.view.js';
import type { StoredFile } from '../../../cases/files/case-files.service.js';
import { filesPart } from '../../../cases/files/case-files.view.js';
import type { TimelineItem } from '../../../cases/timeline/timeline.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { Facts, Table, Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { EditForm } from '../../../platform/web/forms/edit-form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { historyPart } from '../../../records/evidence/packet/history.view.js';
import type { PartyChoice } from '../../../town/parties/party.entity.js';
import { EnforcementSection } from '../../enforcement/pages/start.view.js';
import type { Violation } from '../../enforcement/violation.entity.js';
import type { PermitView } from '../permit-view.js';
import { nextSteps } from '../steps/order.js';
import { CONTENTS } from '../steps/step.entity.js';
import { PermitStatusTag, SiteFacts, SiteFields } from './site.view.js';
import { StandardsView } from './standards.view.js';
import { PermitSteps, StepForms } from './steps.view.js';
import { permitProgress } from './tasks.js';

interface Props {
  view: PermitView;
  part?: string;
  parties: PartyChoice[];
  cases: Violation[];
  timeline: TimelineItem[];
  files: StoredFile[];
  link: string | null;
}

export function PermitPage({ view, part, parties, cases, timeline, files, link }: Props) {
  const { permit, town, duties, now } = view;
  const api = `/api/v1/permits/${permit.reference}`;
  const parts: CaseParts = {
    site: { label: 'Site and permittee', content: <Site {...{ view, link, api }} /> },
    application: { label: 'The application', content: <Application {...{ view, parties, api }} /> },
    ...(view.rules.standards && {
      standards: { label: 'Standards', content: <StandardsView view={view} api={api} /> },
    }),
    steps: { label: 'Steps and papers', content: <PermitSteps {...{ view, parties, api }} /> },
    plans: filesPart('Plans', files, api, town),
    deadlines: deadlinesPart(view, () => [view.permittee]),
    ...(town.enforcement && {
      enforcement: {
        label: 'Enforcement',
        content: (
          <EnforcementSection
            {...{ cases, duties, now }}
            action={`${api}/enforcement`}
            values={{}}
          />
        ),
      },
    }),
    history: historyPart({ id: permit.reference, kind: 'permit' }, timeline),
  };
  return (
    <CasePage
      kind="permit"
      reference={permit.reference}
      townName={town.name}
      heading={permit.project}
      tags={<PermitStatusTag view={view} />}
      {...permitProgress(view)}
      {...{ parts, part }}
    >
      <h2>In brief</h2>
      <SiteFacts view={view} />
    </CasePage>
  );
}

function Site({ view, link, api }: Pick<Props, 'view' | 'link'> & { api: string }) {
  const { permit, expiresOn, suretyCents } = view;
  return (
    <>
      <h2>The site</h2>
      <SiteFacts view={view} />
      <Facts
        rows={[
          ['Expires', expiresOn && spellDate(expiresOn)],
          ['Surety held', suretyCents > 0 && spellCents(suretyCents)],
        ]}
      />
      <OnlyFor roles={CASEWORKERS}>
        <EditForm action={api} summary="Change the site" values={{ ...permit }} button="Save">
          <SiteFields />
        </EditForm>
        <ActionForm
          action={`${api}/link`}
          summary="The permittee's private link"
          button="Replace the link"
          look="secondary"
        >
          <p>It goes with each reminder, and lets them certify maintenance.</p>
          {link && (
            <p>
              <a href={link}>Their private page</a>
            </p>
          )}
        </ActionForm>
      </OnlyFor>
    </>
  );
}

function Application({ view, parties, api }: Pick<Props, 'view' | 'parties'> & { api: string }) {
  const { checklist } = view;
  const contents = checklist
    .toSorted((a, b) => Number(!!a.step) - Number(!!b.step))
    .map(({ name, cite, step }) => [
      name,
      cite,
      <Tag tone={step ? 'good' : 'busy'}>
        {!step ? 'Missing' : step.kind === 'content.waived' ? 'Waived' : 'Received'}
      </Tag>,
    ]);
  return (
    <>
      <h2>The application</h2>
      <p>{`${checklist.filter(({ step }) => step).length} of ${checklist.length} parts received or waived.`}</p>
      <StepForms
        {...{ view, parties, api }}
        kinds={nextSteps(view).filter((kind) => CONTENTS.includes(kind))}
      />
      <details open={checklist.some(({ step }) => !step)}>
        <summary>Each part</summary>
        <Table
          label="Contents"
          columns={['Part', 'Section', 'Status']}
          rows={contents}
          empty="None is required."
        />
      </details>
    </>
  );
}
