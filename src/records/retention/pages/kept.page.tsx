import { CaseLink } from '../../../cases/case-link.view.js';
import { Timeline } from '../../../cases/timeline/timeline.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate, spellMoment } from '../../../platform/calendar/spell.js';
import { Facts, List, Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Choices, Input } from '../../../platform/web/forms/form.js';
import { OnlyFor, StaffPage } from '../../../platform/web/staff-page.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import type { Registered } from '../site-records/register.service.js';
import type { Kept } from '../town-records.service.js';
import { CaseErasure } from './erasure.view.js';
import { listFacts, RECORD_FACTS } from './record.view.js';

type Section = Kept & { api: string };

export function KeptPage(kept: Kept) {
  const { spill, town, siteRecord, history } = kept;
  const api = `/api/v1/spills/${spill.reference}`;
  return (
    <StaffPage title={`Records of ${spill.reference}`}>
      <p class="caption">
        {town.name} spill <CaseLink reference={spill.reference} kind="spill" />
      </p>
      <h1>Records: {headline(spill)}</h1>
      <div class="split">
        <div>
          <h2>The facility's site record</h2>
          {siteRecord ? (
            <SiteRecord record={siteRecord} api={`/api/v1/spills/${siteRecord.reference}`} />
          ) : (
            <p class="hint">Nobody has to keep one.</p>
          )}
          <Holds {...kept} api={api} />
        </div>
        <div>
          <TownRecord {...kept} api={api} />
          <OnlyFor roles={['admin']}>
            <CaseErasure {...kept} api={api} />
          </OnlyFor>
        </div>
      </div>
      {history.length > 0 && <Timeline items={history} />}
    </StaffPage>
  );
}

function SiteRecord({ record, api }: { record: Registered; api: string }) {
  const values = listFacts(record);
  return (
    <>
      <Facts rows={RECORD_FACTS.map((label, index) => [label, values[index]])} />
      <OnlyFor roles={CASEWORKERS}>
        <ActionForm
          action={`${api}/record-inspections`}
          summary="Record an inspection"
          button="Record it"
        >
          <Choices
            name="found"
            label="Was the record on site?"
            options={[
              ['seen', 'Seen'],
              ['missing', 'Missing'],
            ]}
            layout="row"
          />
          <Input name="on" label="Inspected on, if not today" type="date" />
          <Input name="note" label="Note" rows={2} />
        </ActionForm>
        <ActionForm
          action={`${api}/attestations`}
          summary="Log an attestation given on paper"
          button="Log it"
        >
          <Input name="signedBy" label="Signed by" />
          <Input name="on" label="Signed on, if not today" type="date" />
        </ActionForm>
      </OnlyFor>
    </>
  );
}

function Holds({ spill, holds, town, api }: Section) {
  const inForce = holds.filter(({ releasedAt }) => !releasedAt);
  return (
    <>
      <h2>Legal holds</h2>
      {inForce.length === 0 && <p class="hint">None in force on this spill.</p>}
      {inForce.map(({ id, reference, reason, placedBy, placedAt }) => (
        <div class="panel">
          <p>
            <Tag tone="bad">Held</Tag> {reason}
          </p>
          <p class="hint">
            Placed by {placedBy} on {spellMoment(placedAt, town.calendar.timeZone)}
            {reference !== spill.reference && `, on ${reference}, which is the same spill`}
          </p>
          <ActionForm
            roles={['admin']}
            action={`/api/v1/spills/${reference}/holds/${id}/release`}
            summary="Release this hold"
            button="Release"
          >
            <Input name="reason" label="Why release it?" />
          </ActionForm>
        </div>
      ))}
      <ActionForm
        roles={CASEWORKERS}
        action={`${api}/holds`}
        summary="Place a hold"
        button="Place the hold"
      >
        <Input
          name="reason"
          label="Why hold it?"
          hint="Such as a lawsuit, an audit or a records request."
        />
      </ActionForm>
    </>
  );
}

function TownRecord({ town, keepUntil, obstacles, api }: Section) {
  const { years, cite, approver } = town.townRecords;
  return (
    <>
      <h2>The town's record</h2>
      <Facts
        rows={[
          ['Period', `${years} ${years === 1 ? 'year' : 'years'} from closing (${cite})`],
          ['Keep until', keepUntil && spellDate(keepUntil)],
        ]}
      />
      {obstacles.length > 0 ? (
        <>
          <p>It cannot be disposed of:</p>
          <List items={obstacles} />
        </>
      ) : (
        <ActionForm
          roles={['admin']}
          action={`${api}/disposal`}
          summary="Dispose of this record"
          button="Destroy it for good"
          look="danger"
        >
          <Input name="approval" label={`Reference of the approval by the ${approver}`} />
          <Input name="approvedOn" label="Date of the approval" type="date" />
          <p>
            This cannot be undone. Its reports, messages and files go, with those of its linked
            reports.
          </p>
        </ActionForm>
      )}
    </>
  );
}
