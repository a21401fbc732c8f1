import type { ComponentChildren } from 'preact';
import { TaskForm } from '../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../platform/auth/staff.js';
import { onTheWall, spellMoment } from '../../platform/calendar/spell.js';
import { Facts, Tag } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Checkbox, Choices, Hidden, Input } from '../../platform/web/forms/form.js';
import { useRequest } from '../../platform/web/request-context.js';
import { type Advisory, listInEffect } from '../../spills/overflows/advisory.entity.js';
import {
  OVERFLOW_FIELDS,
  OVERFLOW_LABELS,
  type OverflowField,
  REACHED,
  SEWERS,
} from '../../spills/overflows/overflow.entity.js';
import { needsAdvisory, type OverflowCase } from '../../spills/overflows/overflow-facts.js';
import type { Spill } from '../../spills/spill.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { spellOverflow } from './overflow-paper.js';
import { draftAdvisory, draftEnding } from './advisory-drafts.js';

interface Props {
  overflow: OverflowCase;
  spill: Spill;
  town: Town;
  /** The spill's address in the API. */
  api: string;
}

/** A form for some fields of the record, which leaves the others as they are. */
function RecordForm(
  props: Props & {
    id: string;
    summary: string;
    fields: OverflowField[];
    children: ComponentChildren;
  },
) {
  const { overflow, town, api, id, summary, fields, children } = props;
  const shown = fields.map((field) => {
    const value = overflow.record?.[field];
    return [
      field,
      value instanceof Date ? onTheWall(value, town.calendar.timeZone) : value,
    ] as const;
  });
  const values = { ...Object.fromEntries(shown), version: overflow.record?.version ?? 0 };
  return (
    <TaskForm
      {...{ id, summary, values }}
      name={id}
      action={`${api}/overflow`}
      roles={CASEWORKERS}
      button="Save"
      edits
    >
      {children}
    </TaskForm>
  );
}

const Field = (props: { name: OverflowField; rows?: number; hint?: string }) => (
  <Input
    {...props}
    label={OVERFLOW_LABELS[props.name]}
    type={props.name.endsWith('At') ? 'datetime-local' : 'text'}
  />
);

/** A blank time means now, as on other forms. Once there is one, a blank takes it back. */
function DoneForm({
  field,
  ...props
}: Props & { id: string; summary: string; field: 'notifiedAt' | 'reportedAt' }) {
  const isDone = Boolean(props.overflow.record?.[field]);
  const hint = isDone
    ? 'Empty this if it was entered by mistake.'
    : 'Leave this blank if it was just now.';
  return (
    <RecordForm {...props} fields={[field]}>
      {!isDone && <input type="hidden" name="blankIsNow" value={field} />}
      <Field name={field} hint={hint} />
    </RecordForm>
  );
}

export function OverflowSection(props: Props) {
  const { overflow, spill, town, api } = props;
  const words = spellOverflow(overflow, town);
  const details = OVERFLOW_FIELDS.slice(0, OVERFLOW_FIELDS.indexOf('notifiedAt'));
  const knew = overflow.knownAt && spellMoment(overflow.knownAt, town.calendar.timeZone);
  return (
    <>
      <h2>Sewer overflow</h2>
      {!overflow.isOverflow && (
        <p class="panel">This case no longer counts as an overflow from the town’s sewers.</p>
      )}
      {overflow.isOverflow && overflow.wasLongOver && (
        <p class="panel">
          It was long over when it was entered here, so no advisory is asked for now. If the
          agencies were told and sent the report at the time, enter those dates below.
        </p>
      )}
      <Facts
        rows={[
          ['The town knew', knew],
          ...OVERFLOW_FIELDS.map((field): [string, string | null] => [
            OVERFLOW_LABELS[field],
            words[field],
          ]),
        ]}
      />
      <RecordForm {...props} id="overflow" summary="Enter what happened" fields={details}>
        <div class="across times">
          <Field name="startedAt" />
          <Field
            name="endedAt"
            hint={overflow.removedAt ? 'If blank, its removal counts.' : undefined}
          />
        </div>
        <Field
          name="gallons"
          hint={spill.amount ? `It was first put at “${spill.amount}”.` : undefined}
        />
        <Choices name="sewer" label="From" options={Object.entries(SEWERS)} />
        <Choices
          name="reached"
          label="It reached"
          options={Object.entries(REACHED)}
          layout="list"
        />
        <Field name="water" />
        <Field name="cause" rows={2} />
        <Field name="actions" rows={2} />
        <Field name="plans" rows={2} />
      </RecordForm>

      <h2>The state and federal agencies</h2>
      <p>
        Spillway tells them nothing. Call them yourself, then check, sign and send{' '}
        <a href={`${api}/overflow/report`}>the drafted report (PDF)</a>.
      </p>
      <DoneForm
        {...props}
        id="overflow-notice"
        summary="Record that they were told"
        field="notifiedAt"
      />
      <DoneForm
        {...props}
        id="overflow-report"
        summary="Record that the report was sent"
        field="reportedAt"
      />
      <AdvisorySection {...props} />
    </>
  );
}

function AdvisorySection(props: Props) {
  const { overflow, spill, town, api } = props;
  const latest =
    listInEffect(overflow.postings).at(-1) ??
    overflow.postings.findLast(({ struckAt }) => !struckAt);
  const isInEffect = latest !== undefined && !latest.ends;
  const place = latest?.place ?? overflow.record?.water ?? spill.location;
  const { refused } = useRequest();
  const isSpanishInDoubt = refused?.errors.some(({ field }) => field === 'spanish');
  const form = (id: string, summary: string, values: object) => (
    <TaskForm
      {...{ id, summary }}
      name={id}
      action={`${api}/advisories`}
      roles={CASEWORKERS}
      values={{ place, ...values }}
      button="Post it for the public"
    >
      <Hidden name="ends" />
      <Input name="place" label="The water or the place" />
      <Input
        name="text"
        label="What the public should know"
        hint="Anyone can read this at once, so name nobody."
        rows={5}
      />
      <Input
        name="spanish"
        label="The same in Spanish (optional)"
        hint="If you change the English, change this too, or empty it."
        rows={5}
      />
      {isSpanishInDoubt && <Checkbox name="sameSpanish" label="The Spanish is still right" />}
    </TaskForm>
  );
  return (
    <>
      <h2>Public advisory</h2>
      <p>
        {isInEffect ? 'One is in effect, on' : 'None is in effect. It would be shown on'}{' '}
        <a href={`/advisories?town=${town.id}`}>the public page</a> and its feed.
      </p>
      <ul class="rows">
        {overflow.postings.toReversed().map((posting) => (
          <PostingRow {...{ posting, town, api }} />
        ))}
      </ul>
      {isInEffect
        ? form('advisory', 'Update the advisory', { text: latest.text, spanish: latest.spanish })
        : form('advisory', 'Publish an advisory', draftAdvisory(overflow, town))}
      {isInEffect &&
        form('end-advisory', 'End the advisory', {
          ends: true,
          ...draftEnding(overflow, town),
        })}
      {!latest &&
        (needsAdvisory(overflow) || overflow.wasLongOver || overflow.record?.noAdvisoryReason) && (
          <RecordForm
            {...props}
            id="no-advisory"
            summary="Say that none is needed"
            fields={['noAdvisoryReason']}
          >
            <Field name="noAdvisoryReason" hint="Such as that the town posted one elsewhere." />
          </RecordForm>
        )}
    </>
  );
}

function PostingRow({ posting, town, api }: Pick<Props, 'town' | 'api'> & { posting: Advisory }) {
  const { id, place, text, ends, postedAt, struckAt } = posting;
  return (
    <li>
      <strong>
        {place}, {spellMoment(postedAt, town.calendar.timeZone)}
      </strong>
      {(struckAt ?? ends) && <Tag tone="quiet">{struckAt ? 'Withdrawn' : 'Ended'}</Tag>}
      <p class="typed">{text}</p>
      {!struckAt && (
        <ActionForm
          roles={CASEWORKERS}
          action={`${api}/advisories/${id}/withdraw`}
          summary="Withdraw"
          button="Withdraw it"
          look="small"
        >
          <Input name="reason" label="Why?" hint="The feed will say that it was posted in error." />
        </ActionForm>
      )}
    </li>
  );
}
