import { CASEWORKERS } from '../../accounts/staff.js';
import { spellDate } from '../../calendar/spell.js';
import type { Party } from '../../directory/parties/party.entity.js';
import { DutyCard } from '../../duties/duty.view.js';
import type { Docket } from '../../enforcement/docket.js';
import {
  type Instrument,
  instrumentPage,
  PENALTIES,
} from '../../enforcement/instruments/instrument.entity.js';
import { type Debt, debtOf, owedUnder } from '../../enforcement/money/debt.js';
import type { Moment } from '../../spills/timeline.js';
import { spellCents } from '../../text/money.js';
import { ActionForm } from '../../web/action-form.js';
import { Facts, Table, Tag } from '../../web/display.js';
import { Hidden, Input, Select } from '../../web/form.js';
import { OnlyFor, StaffPage } from '../../web/staff-page.js';
import { CaseLink } from '../labels.js';
import { Timeline } from '../timeline.view.js';
import { Steps } from './steps.view.js';
import { ViolationFields } from './violation-fields.js';

export function ViolationPage({
  docket,
  parties,
  timeline,
}: {
  docket: Docket;
  parties: Party[];
  timeline: Moment[];
}) {
  const { violation, town, rules, instruments, duties, now } = docket;
  const { reference, arisesFrom, closedAt } = violation;
  const api = `/api/v1/enforcement/${reference}`;
  const debt = debtOf(docket);
  const rows = instruments.map((instrument) => [
    <a href={instrumentPage(instrument)}>
      {rules.instruments[instrument.kind]?.name ?? instrument.kind}
    </a>,
    standingOf(docket, instrument),
    instrument.cents !== null && spellCents(instrument.cents),
  ]);
  return (
    <StaffPage title={reference}>
      <p class="caption">{`${town.name} enforcement case ${reference}`}</p>
      <h1>{violation.violatorIds.map((id) => docket.nameOf(id)).join('; ')}</h1>
      <Tag tone={closedAt ? 'good' : 'busy'}>{closedAt ? 'Closed' : 'Open'}</Tag>
      <div class="split">
        <div>
          <h2>The violation</h2>
          <Facts
            rows={[
              ['What', violation.description],
              ['On', spellDate(violation.happenedOn)],
              ['Property', violation.property],
              ['Owner', docket.nameOf(violation.ownerId) || 'Not known yet'],
              ['Arises from', arisesFrom && <CaseLink reference={arisesFrom} />],
            ]}
          />
          <OnlyFor roles={CASEWORKERS}>
            <ActionForm action={api} summary="Change these" values={{ ...violation }} button="Save">
              <Hidden name="version" />
              <ViolationFields parties={parties} />
            </ActionForm>
            <ActionForm
              action={`${api}/${closedAt ? 'reopen' : 'close'}`}
              summary={closedAt ? 'Reopen it' : 'Close it'}
              button={closedAt ? 'Reopen' : 'Close the case'}
            >
              <Input name="reason" label="Why?" />
            </ActionForm>
            <a href={`${api}/evidence`}>Evidence packet (ZIP)</a>
          </OnlyFor>

          <h2>Notices and orders</h2>
          <Table
            label="Instruments"
            columns={['Instrument', 'Standing', 'Amount']}
            rows={rows}
            empty="None yet."
          />
          <OnlyFor roles={closedAt ? [] : CASEWORKERS}>
            <ActionForm action={`${api}/instruments`} button="Draft it">
              <Select
                name="kind"
                label="Next instrument"
                options={Object.entries(rules.instruments).map(([kind, { name, cite }]) => [
                  kind,
                  `${name} (${cite})`,
                ])}
              />
            </ActionForm>
          </OnlyFor>

          <h2>Costs and findings</h2>
          <Steps docket={docket} />
          {debt && <DebtView debt={debt} />}
        </div>
        <div>
          <h2>Clocks</h2>
          {duties.length === 0 && <p class="hint">None is running.</p>}
          {duties
            .filter(({ withdrawnAt }) => !withdrawnAt)
            .map((duty) => (
              <DutyCard duty={duty} now={now} timeZone={town.calendar.timeZone} />
            ))}
        </div>
      </div>
      <Timeline moments={timeline} timeZone={town.calendar.timeZone} />
    </StaffPage>
  );
}

export function standingOf(docket: Docket, instrument: Instrument): string {
  const { issuedOn, withdrawnOn, recipientIds, kind } = instrument;
  if (withdrawnOn || docket.step('hearing-decided', instrument)?.detail === 'withdrawn')
    return 'Withdrawn';
  if (!issuedOn) return 'Draft';
  const waiting = recipientIds.filter((id) => !docket.step('received', instrument, id));
  const owes =
    kind === 'lien'
      ? debtOf(docket)?.balanceCents
      : [...PENALTIES, 'cost-notice'].includes(kind)
        ? owedUnder(docket, instrument)
        : undefined;
  return [
    `Issued on ${spellDate(issuedOn)}.`,
    waiting.length > 0 &&
      `Clocks that run from receipt are waiting for ${waiting.map((id) => docket.nameOf(id)).join(' and ')}.`,
    owes !== undefined && (owes > 0 ? `${spellCents(owes)} is owed.` : 'Paid in full.'),
  ]
    .filter(Boolean)
    .join(' ');
}

function DebtView({ debt }: { debt: Debt }) {
  const due = debt.isHeld
    ? 'Held back by a timely protest'
    : debt.dueDate
      ? spellDate(debt.dueDate)
      : 'Waiting for receipt of the notice';
  return (
    <>
      <h2>The debt, which all who are liable share</h2>
      <Facts
        rows={[
          ['Costs', spellCents(debt.principalCents)],
          ['Due', due],
          ['Interest to today', spellCents(debt.interestCents)],
          ['Paid', spellCents(debt.paidCents)],
          [
            debt.balanceCents < 0 ? 'Refund due' : 'Owed today',
            <strong>{spellCents(Math.abs(debt.balanceCents))}</strong>,
          ],
          ['Working', debt.working.join('\n')],
        ]}
      />
      <a href={instrumentPage(debt.notice)}>Record a payment or a protest</a>
    </>
  );
}
