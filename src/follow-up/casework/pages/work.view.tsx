import type { ComponentChildren } from 'preact';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { Photos } from '../../../platform/attachments/photos.view.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Checkbox, Files, Input } from '../../../platform/web/forms/form.js';
import { named } from '../../../platform/web/forms/options.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { ENTRY_KINDS, type EntryKind } from '../../../spills/entries/case-entry.entity.js';
import { entryPath } from '../../../spills/entries/strikable-entries.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { ResultsForm, SampleTag, spellSample } from '../../field/fields.view.js';
import { visitPage } from '../../field/paths.js';
import { StrikeEntry, StruckEntries } from './striking.view.js';

interface Props {
  view: SpillView;
  api: string;
}

export function WorkSection({ view, api }: Props) {
  const { entries, attachments, town, spill } = view;
  const costs = totalCents(entries);
  const form = (kind: EntryKind, what: string, label: string, fields?: ComponentChildren) => (
    <TaskForm
      id={kind}
      action={`${api}/entries`}
      name={kind}
      summary={`Add ${what}`}
      button={`Save the ${kind}`}
    >
      <input type="hidden" name="kind" value={kind} />
      <Input name="text" label={label} rows={2} />
      {fields}
      {kind !== 'note' && <Input name="at" label="When, if not now" type="datetime-local" />}
    </TaskForm>
  );
  return (
    <>
      <OnlyFor roles={RESPONDERS}>
        <p class="buttons">
          <a class="button secondary" href={visitPage(spill.reference)}>
            Add a site visit
          </a>
          <a class="button secondary" href={`${visitPage(spill.reference)}?kind=sample`}>
            Add a sample
          </a>
        </p>
      </OnlyFor>
      <h2>Photos and files</h2>
      <Photos attachments={attachments} />
      {attachments.length === 0 && <p class="hint">None yet.</p>}
      <ul class="rows">
        {attachments.map(({ id, caseId, name, withdrawnAt }) => (
          <li>
            <a href={`/api/v1/spills/${caseId}/files/${id}`}>{name}</a>
            {withdrawnAt && ' (withdrawn)'}
            <StrikeEntry view={view} entry={{ id, kind: 'file' }} on={caseId} />
          </li>
        ))}
      </ul>
      <StruckEntries view={view} kinds={['file']} />
      <ActionForm
        roles={RESPONDERS}
        action={`${api}/files`}
        summary="Add photos or PDFs"
        button="Upload"
        files
      >
        <Files name="files" label="Files" accept="image/*,.heic,.pdf" multiple />
      </ActionForm>

      <h2>Work and costs</h2>
      {entries.length + view.struck.length === 0 && <p class="hint">Nothing is recorded yet.</p>}
      <ul class="rows">
        {entries.map(({ id, caseId, kind, at, text, enteredBy, sample, cents }) => (
          <li>
            <strong>{`${named(kind)}${cents === null ? '' : ` ${spellCents(cents)}`}`}</strong>
            <SampleTag sample={sample} />
            <p class="typed">{[text, sample && spellSample(sample)].filter(Boolean).join('\n')}</p>
            <p>{`${enteredBy}, ${spellMoment(at, town.calendar.timeZone)}${caseId === spill.reference ? '' : `, on ${caseId}`}`}</p>
            {sample && (
              <ResultsForm
                path={entryPath(caseId, id)}
                name={`${named(kind)} of ${spellMoment(at, town.calendar.timeZone)}`}
              />
            )}
            <StrikeEntry view={view} entry={{ id, kind, cents }} on={caseId} />
          </li>
        ))}
      </ul>
      <StruckEntries view={view} kinds={ENTRY_KINDS} />
      {costs !== 0 && (
        <p>
          Costs so far: <strong>{spellCents(costs)}</strong>
        </p>
      )}
      <OnlyFor roles={RESPONDERS}>
        {form('note', 'a note', 'Note')}
        {form('cleanup', 'cleanup', 'What was cleaned up, and by whom')}
        {form(
          'cost',
          'a cost',
          'What it was for',
          <>
            <Input name="amount" label="Amount, in dollars" />
            <Checkbox name="credit" label="This is a credit, such as a refund" />
          </>,
        )}
      </OnlyFor>
    </>
  );
}
