import { RESPONDERS } from '../../accounts/staff.js';
import { spellMoment } from '../../calendar/spell.js';
import type { Dossier } from '../../spills/dossiers.js';
import type { Spill } from '../../spills/spill.entity.js';
import { clip } from '../../text/plain-text.js';
import { ActionForm } from '../../web/action-form.js';
import { Input } from '../../web/form.js';
import { OnlyFor } from '../../web/staff-page.js';
import { headline, named, CaseLink } from '../labels.js';
import { CorrectableFacts } from './facts.view.js';

export function ReportsSection({ dossier, api }: { dossier: Dossier; api: string }) {
  const { spill, town, reports, linked, suggestions } = dossier;
  const { timeZone } = town.calendar;
  const row = (other: Spill, verb: 'link' | 'unlink') => (
    <li>
      <span>
        <CaseLink reference={other.reference} /> {headline(other)},{' '}
        {spellMoment(other.receivedAt, timeZone)}
      </span>
      <OnlyFor roles={RESPONDERS}>
        <ActionForm
          action={`${api}/${verb}`}
          name={other.reference}
          button={`${named(verb)} ${other.reference}`}
          look="small"
        >
          <input type="hidden" name="other" value={other.reference} />
        </ActionForm>
      </OnlyFor>
    </li>
  );
  return (
    <>
      <h2>Reports</h2>
      {reports.map((report) => (
        <details class="card">
          <summary>
            {report.reporterName ?? 'No name'}, {report.role},{' '}
            {spellMoment(report.receivedAt, timeZone)}
          </summary>
          <p class="message">
            {[report.material, report.amount, report.location, report.description]
              .flatMap((words) => (words ? clip(words, 20_000) : []))
              .join('\n') || 'Nothing more was said.'}
          </p>
          <CorrectableFacts record={report} of="report" timeZone={timeZone} />
        </details>
      ))}
      {linked.length > 0 && <ul class="rows">{linked.map((other) => row(other, 'unlink'))}</ul>}
      {suggestions.length > 0 && (
        <>
          <h3>Could these be the same spill?</h3>
          <ul class="rows">{suggestions.map((other) => row(other, 'link'))}</ul>
        </>
      )}
      <OnlyFor roles={spill.linkedTo ? [] : RESPONDERS}>
        <ActionForm action={`${api}/link`} summary="Link another report" button="Link">
          <Input name="other" label="Its reference" hint="It keeps its own alerts and deadlines." />
        </ActionForm>
      </OnlyFor>
    </>
  );
}
