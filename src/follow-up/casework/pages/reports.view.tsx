import { CaseLink } from '../../../cases/case-link.view.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import { spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { clip } from '../../../platform/text/plain-text.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { named } from '../../../platform/web/forms/options.js';
import { CasePicker } from '../../../platform/web/forms/picker.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import type { Spill } from '../../../spills/spill.entity.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import { CorrectableFacts } from './facts.view.js';

export function ReportsSection({ view, api }: { view: SpillView; api: string }) {
  const { spill, town, reports, linked, suggestions } = view;
  const { timeZone } = town.calendar;
  const row = (other: Spill, verb: 'link' | 'unlink') => (
    <li>
      <span>
        <CaseLink reference={other.reference} kind="spill" /> {headline(other)},{' '}
        {spellMomentOrDay(other.receivedAt, timeZone)}
      </span>
      <ActionForm
        roles={RESPONDERS}
        action={`${api}/${verb}`}
        name={other.reference}
        button={`${named(verb)} ${other.reference}`}
        look="small"
      >
        <input type="hidden" name="other" value={other.reference} />
      </ActionForm>
    </li>
  );
  return (
    <>
      <h2>Reports</h2>
      {reports.map((report) => (
        <details class="card">
          <summary>
            {report.reporterName ?? 'No name given'} (
            {report.role === 'responsible' ? 'says it is theirs' : report.role}),{' '}
            {spellMomentOrDay(report.receivedAt, timeZone)}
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
      <ActionForm
        roles={spill.linkedTo ? [] : RESPONDERS}
        action={`${api}/link`}
        summary="Link another report"
        button="Link"
      >
        <CasePicker
          name="other"
          label="The other report"
          hint="The two become one spill, with the worse class. Each keeps its own alerts."
          kinds={['spills']}
          town={town.id}
          except={spill.reference}
        />
      </ActionForm>
    </>
  );
}
