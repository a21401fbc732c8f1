import { isOwedByParty } from '../../../cases/duties/duty.entity.js';
import { DutyCard } from '../../../cases/duties/duty.view.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { Facts, List } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Flash } from '../../../platform/web/forms/flash.js';
import { Input } from '../../../platform/web/forms/form.js';
import { PermitStatusTag } from '../pages/site.view.js';
import type { PermitView } from '../permit-view.js';
import { PermitsPage } from '../public.page.js';
import { obstacleTo } from '../steps/order.js';

/** One a day, so that a form sent twice is one certification. */
export function mayCertify(view: PermitView): boolean {
  return (
    !obstacleTo(view, 'maintenance.certified') &&
    view.last('maintenance.certified')?.day !== view.today
  );
}

export function PermitteePage({ view, path }: { view: PermitView; path: string }) {
  const { permit, town, permittee, expiresOn, now } = view;
  const certified = view.last('maintenance.certified');
  const missing = view.checklist.filter(({ step }) => !step);
  const duties = view.duties.filter(isOwedByParty);
  const corrections = view.corrections.flatMap(({ order, made }) => (made ? [] : order));
  return (
    <PermitsPage title={permit.reference} town={town.name}>
      <Flash />
      <h1>{`Your permit, ${permit.reference}`}</h1>
      <PermitStatusTag view={view} />
      <Facts
        rows={[
          ['Permittee', permittee.name],
          ['Project', permit.project],
          ['Site', permit.address],
          ['Expires', expiresOn && spellDate(expiresOn)],
          ['Maintenance last certified', certified && spellDate(certified.day)],
          ['To be corrected', corrections.map(({ text }) => text).join('\n')],
        ]}
      />
      {view.validSteps.map(
        ({ id, paper, day }) =>
          paper && (
            <p>
              <a href={`${path}/papers/${id}`}>{`${paper.title}, ${spellDate(day)} (PDF)`}</a>
            </p>
          ),
      )}
      {missing.length > 0 && !view.last('application.decided') && (
        <>
          <h2>Your application still needs</h2>
          <List items={missing.map(({ name, cite }) => `${name} (${cite})`)} />
        </>
      )}
      {mayCertify(view) && (
        <>
          <h2>Certify the year's maintenance</h2>
          <ActionForm action={`${path}/certifications`} button="Sign and certify">
            <Input
              name="text"
              label="What was done in the last 12 months?"
              hint="Inspections, cleaning and repairs, with their dates."
              rows={5}
            />
            <Input
              name="signedBy"
              label="Sign with your full name"
              hint="You must be the person responsible under the permit, or their agent."
              autocomplete="name"
            />
          </ActionForm>
        </>
      )}
      {duties.length > 0 && <h2>Your duties</h2>}
      {duties.map((duty) => (
        <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} />
      ))}
      <p class="hint">Anyone with this link can sign for you, so keep it private.</p>
    </PermitsPage>
  );
}
