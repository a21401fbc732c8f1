import { casePage } from '../../../cases/case.entity.js';
import { useAskedForm } from '../../../cases/case.page.js';
import { Deadlines } from '../../../cases/duties/deadlines.view.js';
import { AskedForm } from '../../../cases/tasks/task-form.view.js';
import { nextTask } from '../../../cases/tasks/task.js';
import { NextStepLine } from '../../../cases/tasks/tasks.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { PaperView } from '../../../platform/documents/paper.view.js';
import { spellCents } from '../../../platform/text/money.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { EditForm } from '../../../platform/web/forms/edit-form.js';
import { Input } from '../../../platform/web/forms/form.js';
import { MissingLinks } from '../../../platform/web/forms/missing-links.js';
import { Picker } from '../../../platform/web/forms/picker.js';
import { OnlyFor, StaffPage } from '../../../platform/web/staff-page.js';
import type { EnforcementView } from '../enforcement-view.js';
import { listMissing } from '../instruments/addresses.js';
import {
  DEMANDS,
  type Instrument,
  instrumentPage,
  ORDERS,
  PENALTIES,
} from '../instruments/instrument.entity.js';
import { previewLetter } from '../instruments/preview.js';
import { enforcementProgress } from '../tasks/tasks.js';
import { HearingFields, SequelForm } from './sequels.view.js';
import { Steps } from './steps.view.js';
import { describePaper } from './violation.page.js';

interface Props {
  view: EnforcementView;
  instrument: Instrument;
}

const apiOf = ({ reference, id }: Instrument) =>
  `/api/v1/enforcement/${reference}/instruments/${id}`;

/** It has no field of the draft, so what is issued is always what has been saved and is shown. */
export function InstrumentPage({ view, instrument }: Props) {
  const { id, reference, kind, issuedOn, withdrawnOn } = instrument;
  const { name } = view.ruleFor(kind);
  const api = apiOf(instrument);
  const { tasks } = enforcementProgress(view);
  const [next, asked] = [nextTask(tasks), useAskedForm({ tasks })];
  const duties = view.duties.filter(({ key, withdrawnAt }) => key.includes(id) && !withdrawnAt);
  const isDraft = !issuedOn && !withdrawnOn;
  const { paper: letter, obstacle } = previewLetter(view, instrument);
  const paper = <PaperView paper={letter} />;
  return (
    <StaffPage title={`${name} ${reference}`} styles={['case']}>
      <p class="caption">{`${view.town.name} enforcement case ${reference}`}</p>
      <h1>{name}</h1>
      <p>
        {describePaper(view, instrument)} <a href={`${api}/pdf`}>Print it (PDF)</a>
      </p>
      <p class="back">
        <a href={casePage(reference, 'enforcement')}>Back to the overview</a>
      </p>
      {!isDraft && next && next.action?.form !== asked && <NextStepLine task={next} />}
      {/* On a phone the whole letter comes before the form that issues it. */}
      {isDraft && obstacle && <p class="saved not">It cannot be issued yet. {obstacle}</p>}
      <div class={isDraft ? 'split' : 'split issued'}>
        {isDraft && paper}
        <div>
          <OnlyFor roles={isDraft ? CASEWORKERS : []}>
            <Issuing {...{ view, instrument }} />
          </OnlyFor>
          {issuedOn && <h2>What has followed</h2>}
          <AskedForm.Provider value={asked}>
            <SequelForm view={view} about={instrument} />
            <Steps view={view} instrument={instrument} />
          </AskedForm.Provider>
          <ActionForm
            roles={withdrawnOn ? [] : CASEWORKERS}
            action={`${api}/withdraw`}
            summary="Withdraw it"
            button="Withdraw"
            look="danger"
          >
            <Input name="reason" label="Why withdraw it?" />
          </ActionForm>

          {duties.length > 0 && (
            <Deadlines
              duties={duties}
              town={view.town}
              now={view.now}
              parties={(duty) => view.boundBy(duty)}
            />
          )}
        </div>
        {!isDraft && paper}
      </div>
    </StaffPage>
  );
}

function Issuing({ view, instrument }: Props) {
  const { signedBy = view.rules.authority } = view.ruleFor(instrument.kind);
  const { obstacle, cents = 0 } = previewLetter(view, instrument);
  const missing = listMissing(view, instrument);
  const { version } = instrument;
  const api = apiOf(instrument);
  return (
    <>
      <h2>Check the draft</h2>
      {missing.length > 0 && <p class="saved not">It cannot be issued without every address.</p>}
      <MissingLinks missing={missing} />
      <p>
        <a
          class={obstacle ? 'button' : 'button secondary'}
          href={`${instrumentPage(instrument)}/draft`}
        >
          Change the draft
        </a>
      </p>
      <h2>Issue it</h2>
      <ActionForm
        action={`${api}/issue`}
        values={{ version, was: String(cents) }}
        button="Issue it, as previewed"
      >
        <Input
          name="signedBy"
          label="Who signs it?"
          hint={`For the ${signedBy}. Once issued, it can only be withdrawn.`}
        />
      </ActionForm>
    </>
  );
}

export function DraftPage({ view, instrument }: Props) {
  const { reference, kind, issuedOn, withdrawnOn } = instrument;
  const { name } = view.ruleFor(kind);
  return (
    <StaffPage title={`Change the draft, ${reference}`}>
      <p class="caption">{`${name}, ${reference}`}</p>
      <h1>Change the draft</h1>
      <div class="narrow">
        {(issuedOn ?? withdrawnOn) && (
          <p class="panel">{`It has been ${withdrawnOn ? 'withdrawn' : 'issued'}, and can no longer be changed.`}</p>
        )}
        <Terms {...{ view, instrument }} api={apiOf(instrument)} />
        <p>
          <a href={instrumentPage(instrument)}>Go back without saving</a>
        </p>
      </div>
    </StaffPage>
  );
}

function Terms({ view, instrument: { kind, terms, version }, api }: Props & { api: string }) {
  const milestones = terms.milestones?.map(({ due, task }) => `${due}: ${task}`).join('\n');
  const values = {
    ...terms,
    version,
    milestones,
    // Left empty, it follows the first day when that is moved.
    to: terms.to === terms.from ? '' : terms.to,
    amount: terms.amount === undefined ? '' : spellCents(terms.amount),
  };
  const orders = view
    .inForce(...DEMANDS)
    .map((it) => [it.id, `${view.ruleFor(it.kind).name}, ${spellDate(it.issuedOn)}`] as const);
  return (
    <EditForm action={api} values={values} button="Save and preview">
      <Input name="text" label="Its words" rows={8} />
      {ORDERS.includes(kind) && (
        <>
          <Input name="deadline" label="Deadline" type="date" />
          <Input
            name="milestones"
            label="Milestones"
            hint="One to a line, like “2027-03-01: Cap the pipe”. Start a report's with “Report”."
            rows={3}
          />
        </>
      )}
      <HearingFields view={view} kind={kind} />
      {PENALTIES.includes(kind) && (
        <>
          <div class="across">
            <Input name="from" label="First day" type="date" />
            <Input name="to" label="Last day, if more than one" type="date" />
          </div>
          <Picker
            name="orderId"
            label="For failing to comply with"
            none="No order: the violation itself"
            options={orders}
          />
          {kind === 'ticket' && (
            <Input
              name="priorOffenses"
              label="Earlier offenses"
              hint="If empty, the party's running count. Enter the whole number, with any from before Spillway. It is remembered."
            />
          )}
          <Input
            name="amount"
            label="Amount, in dollars"
            hint="If empty, the amount in the preview."
          />
          {kind === 'civil-penalty' && <Input name="reason" label="Reason for a higher amount" />}
        </>
      )}
    </EditForm>
  );
}
