import type { Project } from '../../permits/project.js';
import { StatusTag } from '../../permits/status.view.js';
import { Facts } from '../../web/display.js';
import { Input } from '../../web/form.js';
import { CaseLink } from '../labels.js';

export function SiteFields() {
  return (
    <>
      <Input name="project" label="The project" />
      <Input name="address" label="The site's address" />
      <div class="across">
        <Input name="latitude" label="Latitude (optional)" />
        <Input name="longitude" label="Longitude (optional)" />
      </div>
      <Input name="emergencyContact" label="Whom to ring in a spill (optional)" />
      <Input
        name="shutOffs"
        label="Shut-off controls (optional)"
        hint="Where they are, and how to work them. Shown with any spill at the site."
        rows={3}
      />
    </>
  );
}

export function SiteFacts({ project: { permit, permittee } }: { project: Project }) {
  const { name, contactName, phone, email } = permittee;
  return (
    <Facts
      rows={[
        ['Site', permit.address],
        ['Shut-off controls', permit.shutOffs ?? 'None on record'],
        ['In a spill, ring', permit.emergencyContact],
        ['Permittee', [name, contactName, phone, email].filter(Boolean).join(', ')],
      ]}
    />
  );
}

/** On a spill's page. */
export function PermittedSitesView({ projects }: { projects: Project[] }) {
  return (
    <>
      {projects.length > 0 && <h2>This may be a permitted site</h2>}
      {projects.map((project) => (
        <div class="card">
          <p>
            <CaseLink reference={project.permit.reference} /> {project.permit.project}{' '}
            <StatusTag project={project} />
          </p>
          <SiteFacts project={project} />
        </div>
      ))}
    </>
  );
}
