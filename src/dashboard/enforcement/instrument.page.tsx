import { CASEWORKERS } from '../../accounts/staff.js';
import { spellDate } from '../../calendar/spell.js';
import { PaperView } from '../../documents/paper.view.js';
import { DutyCard } from '../../duties/duty.view.js';
import type { Docket } from '../../enforcement/docket.js';
import {
  DEMANDS,
  type Instrument,
  ORDERS,
  PENALTIES,
} from '../../enforcement/instruments/instrument.entity.js';
import { previewOf } from '../../enforcement/instruments/letter.js';
import { spellCents } from '../../text/money.js';
import { ActionForm } from '../../web/action-form.js';
import { Hidden, Input, Select } from '../../web/form.js';
import { OnlyFor, StaffPage } from '../../web/staff-page.js';
import { CaseLink } from '../labels.js';
import { Steps } from './steps.view.js';
import { standingOf } from './violation.page.js';

interface Props {
  docket: Docket;
  instrument: Instrument;
}

export function InstrumentPage({ docket, instrument }: Props) {
  const { id, reference, kind, issuedOn, withdrawnOn, version } = instrument;
  const { name, signedBy = docket.rules.authority } = docket.ruleFor(kind);
  const { paper, obstacle } = previewOf(docket, instrument);
  const api = `/api/v1/enforcement/${reference}/instruments/${id}`;
  return (
    <StaffPage title={`${name} ${reference}`}>
      <p class="caption">
        Case <CaseLink reference={reference} />
      </p>
      <h1>{name}</h1>
      <p>
        {standingOf(docket, instrument)} <a href={`${api}/pdf`}>Print it (PDF)</a>
      </p>
      <div class="split">
        <PaperView paper={paper} />
        <div>
          <OnlyFor roles={issuedOn || withdrawnOn ? [] : CASEWORKERS}>
            <h2>The draft</h2>
            <Terms {...{ docket, instrument, api }} />
            <h2>Issue it</h2>
            {obstacle && <p class="saved not">It cannot be issued yet. {obstacle}</p>}
            <ActionForm
              action={`${api}/issue`}
              values={{ version }}
              button="Issue it, as previewed"
            >
              <Hidden name="version" />
              <Input
                name="signedBy"
                label="Who signs it?"
                hint={`For the ${signedBy}. Once issued, it can only be withdrawn.`}
              />
            </ActionForm>
          </OnlyFor>
          {issuedOn && <h2>What has followed</h2>}
          <Steps docket={docket} instrument={instrument} />
          <OnlyFor roles={withdrawnOn ? [] : CASEWORKERS}>
            <ActionForm
              action={`${api}/withdraw`}
              summary="Withdraw it"
              button="Withdraw"
              look="danger"
            >
              <Input name="reason" label="Why withdraw it?" />
            </ActionForm>
          </OnlyFor>
          {docket.duties
            .filter(({ key, withdrawnAt }) => key.includes(id) && !withdrawnAt)
            .map((duty) => (
              <DutyCard duty={duty} now={docket.now} timeZone={docket.town.calendar.timeZone} />
            ))}
        </div>
      </div>
    </StaffPage>
  );
}

function Terms({ docket, instrument: { kind, terms, version }, api }: Props & { api: string }) {
  const milestones = terms.milestones?.map(({ due, task }) => `${due}: ${task}`).join('\n');
  const values = {
    ...terms,
    version,
    milestones,
    amount: terms.amount === undefined ? '' : spellCents(terms.amount),
  };
  const orders = docket
    .inForce(...DEMANDS)
    .map((it) => [it.id, `${docket.ruleFor(it.kind).name}, ${spellDate(it.issuedOn)}`] as const);
  return (
    <ActionForm action={api} values={values} button="Save and preview" look="secondary">
      <Hidden name="version" />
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
      {kind === 'show-cause' && (
        <>
          <Input name="hearingOn" label="Day of the hearing" type="date" />
          <Input name="hearingPlace" label="Its time and place" />
          <Input name="proposedAction" label="The proposed action" />
        </>
      )}
      {PENALTIES.includes(kind) && (
        <>
          <div class="across">
            <Input name="from" label="First day" type="date" />
            <Input name="to" label="Last day" type="date" />
          </div>
          <Select
            name="orderId"
            label="For failing to comply with"
            options={[['', 'No order: the violation itself'], ...orders]}
          />
          {kind === 'ticket' && (
            <Input
              name="priorOffenses"
              label="Earlier offenses"
              hint="If empty, they are counted from the tickets issued here."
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
    </ActionForm>
  );
}
