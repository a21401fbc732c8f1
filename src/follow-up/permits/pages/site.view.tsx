import { CaseLink } from '../../../cases/case-link.view.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { Facts, Tag } from '../../../platform/web/display.js';
import { Input } from '../../../platform/web/forms/form.js';
import type { PermitView } from '../permit-view.js';

export function SiteFields() {
  return (
    <>
      <Input name="project" label="The project" />
      <Input name="address" label="The site's address" />
      <div class="across">
        <Input name="latitude" label="Latitude (optional)" />
        <Input name="longitude" label="Longitude (optional)" />
      </div>
      <Input name="emergencyContact" label="Whom to call in a spill (optional)" />
      <Input
        name="shutOffs"
        label="Shut-off controls (optional)"
        hint="Where they are, and how to work them. Shown with any spill at the site."
        rows={3}
      />
    </>
  );
}

export function SiteFacts({ view: { permit, permittee } }: { view: PermitView }) {
  const { name, contactName, phone, email } = permittee;
  return (
    <Facts
      rows={[
        ['Site', permit.address],
        ['Shut-off controls', permit.shutOffs ?? 'None on record'],
        ['In a spill, call', permit.emergencyContact],
        ['Permittee', [name, contactName, phone, email].filter(Boolean).join(', ')],
      ]}
    />
  );
}

/** On a spill's page. */
export function PermittedSitesView({ views }: { views: PermitView[] }) {
  return (
    <>
      {views.length > 0 && <h2>This may be a permitted site</h2>}
      {views.map((view) => (
        <div class="card">
          <p>
            <CaseLink reference={view.permit.reference} kind="permit" /> {view.permit.project}{' '}
            <PermitStatusTag view={view} />
          </p>
          <SiteFacts view={view} />
        </div>
      ))}
    </>
  );
}

export function PermitStatusTag({ view }: { view: PermitView }) {
  const status = view.statusOn();
  const isPending = status === 'applied' || status === 'approved';
  const tone = status === 'in_force' ? 'good' : isPending ? 'busy' : 'bad';
  return <Tag tone={tone}>{capitalized(status.replace('_', ' '))}</Tag>;
}
