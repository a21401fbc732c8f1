import { DutyCard } from '../../cases/duties/duty.view.js';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { List } from '../../platform/web/display.js';
import { ActionForm, Flash } from '../../platform/web/forms/action-form.js';
import { Files, Input } from '../../platform/web/forms/form.js';
import { Page } from '../../platform/web/page.js';
import { isRecordDuty } from '../../records/retention/record-papers.service.js';
import {
  AgencyCallForm,
  OtherAgenciesAdvice,
} from '../../spills/other-agencies/other-agencies.view.js';
import { Attesting } from './attest.view.js';
import type { PartyView } from './party-views.service.js';

export function ResponsiblePage({ view }: { view: PartyView }) {
  const { spill, town, party, duties, calls, link, now } = view;
  const path = privatePath(link.token);
  const needsConfirming = duties.some(
    ({ rule, withdrawnAt }) => rule.metBy === 'confirmation.received' && !withdrawnAt,
  );
  return (
    <Page title={`Your duties for ${spill.reference}`} town={town.name} styles={['actions']}>
      <Flash />
      <p class="caption">{party ? `For ${party.name}` : 'For the person responsible'}</p>
      <h1>
        Your duties for spill <span class="whole">{spill.reference}</span>
      </h1>
      <p>This page is private. Anyone who has its link can act for you.</p>
      <p class="message">{view.summary}</p>
      <Attesting view={view} path={path} />
      <p>
        <strong>First:</strong> {town.firstDuty.text} ({town.firstDuty.cite})
      </p>
      {duties.map((duty) => (
        <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} />
      ))}
      <p>
        <a href={`${path}/duties.ics`}>Add these dates to your calendar</a>
      </p>
      {needsConfirming && <Confirming view={view} path={path} />}
      {duties.some(isRecordDuty) && <Recording view={view} path={path} />}
      <OtherAgenciesAdvice town={town} spill={spill} calls={calls} />
      <AgencyCallForm town={town} action={`${path}/agency-calls`} />
    </Page>
  );
}

function Confirming({ view, path }: { view: PartyView; path: string }) {
  const { town, confirmations, duties, summary, toldAt } = view;
  const when = (at: Date) => spellMoment(at, town.calendar.timeZone);
  const isOwed = duties.some(
    ({ rule, metAt, withdrawnAt }) =>
      rule.metBy === 'confirmation.received' && !metAt && !withdrawnAt,
  );
  const text = `I confirm the notice given to ${town.name}${toldAt ? ` on ${when(toldAt)}` : ''}.\n${summary}`;
  return (
    <>
      <h2 id="confirm">Confirm it in writing</h2>
      {confirmations.map(({ id, receivedAt, enteredBy }) => (
        <p>
          Received on {when(receivedAt)} from {enteredBy}.{' '}
          <a href={`${path}/confirmations/${id}`}>Receipt (PDF)</a>
        </p>
      ))}
      <ActionForm
        action={`${path}/confirmations`}
        values={{ text }}
        summary={isOwed ? undefined : 'Send another'}
        button="Sign and send"
      >
        <Input
          name="text"
          label="Your confirmation"
          hint="Filled in from your notice. Check it, and put right anything that is wrong."
          rows={9}
        />
        <Input name="signedBy" label="Sign with your full name" autocomplete="name" />
      </ActionForm>
    </>
  );
}

function Recording({ view, path }: { view: PartyView; path: string }) {
  const { record, files, summary, party } = view;
  const values = { discharge: summary, version: 0, ...record, signedBy: '' };
  return (
    <>
      <h2 id="record">Your site record</h2>
      <p>
        Write it here, then print it and keep it at the site. The town's copy does not replace
        yours.
      </p>
      <p class="buttons">
        {record && (
          <a class="button" href={`${path}/record.pdf`}>
            Print the record (PDF)
          </a>
        )}
        {party && (
          <a class="button secondary" href={`${path}/binder.pdf`}>
            Binder of all your spills (PDF)
          </a>
        )}
      </p>
      <ActionForm
        action={`${path}/record`}
        values={values}
        summary={record ? 'Change the record' : undefined}
        button="Sign and save the record"
      >
        <Input name="discharge" label="The discharge" rows={6} />
        <Input
          name="cleanup"
          label="The cleanup"
          hint="What was done, by whom, and where the waste went."
          rows={3}
        />
        <Input name="prevention" label="Steps to prevent it happening again" rows={3} />
        <Input name="signedBy" label="Sign the record with your full name" autocomplete="name" />
      </ActionForm>
      <List items={files.map(({ name }) => name)} />
      <ActionForm
        action={`${path}/files`}
        summary="Attach photos, manifests or invoices"
        button="Attach"
        files
      >
        <Files name="files" label="Photos or PDFs" accept="image/*,.heic,.pdf" multiple />
      </ActionForm>
    </>
  );
}
