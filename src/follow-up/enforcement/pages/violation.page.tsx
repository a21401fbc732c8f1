import { CaseLink } from '../../../cases/case-link.view.js';
import { CasePage, type CaseParts } from '../../../cases/case.page.js';
import { deadlinesPart } from '../../../cases/duties/deadlines.view.js';
import type { StoredFile } from '../../../cases/files/case-files.service.js';
import { filesPart } from '../../../cases/files/case-files.view.js';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import type { TimelineItem } from '../../../cases/timeline/timeline.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { Facts, Table, Tag } from '../../../platform/web/display.js';
import { Input, Select } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { historyPart } from '../../../records/evidence/packet/history.view.js';
import type { PartyChoice } from '../../../town/parties/party.entity.js';
import type { EnforcementView } from '../enforcement-view.js';
import { hasPlace } from '../instruments/addresses.js';
import { type Instrument, instrumentPage, PAYABLE } from '../instruments/instrument.entity.js';
import { isSequel, possibleSequel } from '../instruments/sequels.js';
import { computeDebt, owedUnder } from '../money/debt.js';
import { enforcementProgress } from '../tasks/tasks.js';
import { spellViolationDay } from '../violation.entity.js';
import { Costs } from './costs.view.js';
import { ViolationFields } from './violation-fields.view.js';

interface Props {
  view: EnforcementView;
  part?: string;
  parties: PartyChoice[];
  timeline: TimelineItem[];
  files: StoredFile[];
}

export function ViolationPage({ view, part, parties, timeline, files }: Props) {
  const { violation, town } = view;
  const { reference, closedAt } = violation;
  const api = `/api/v1/enforcement/${reference}`;
  const parts: CaseParts = {
    violation: {
      label: 'The violation',
      content: (
        <>
          <h2>The violation</h2>
          <ViolationFacts view={view} />
          <OnlyFor roles={CASEWORKERS}>
            <TaskForm
              id="violation"
              edits
              action={api}
              summary="Change the violation"
              values={{ ...violation, ...(!hasPlace(view) && { property: view.release?.place }) }}
              button="Save"
            >
              <ViolationFields parties={parties} />
            </TaskForm>
          </OnlyFor>
        </>
      ),
    },
    papers: { label: 'Notices and orders', content: <Papers view={view} api={api} /> },
    exhibits: filesPart('Exhibits', files, api, town),
    costs: { label: 'Costs and findings', content: <Costs view={view} /> },
    deadlines: deadlinesPart(view, (duty) => view.boundBy(duty)),
    history: historyPart({ id: reference, kind: 'enforcement' }, timeline),
  };
  return (
    <CasePage
      kind="enforcement"
      reference={reference}
      townName={town.name}
      heading={violation.violatorIds.map((id) => view.nameOf(id)).join('; ')}
      tags={<Tag tone={closedAt ? 'good' : 'busy'}>{closedAt ? 'Closed' : 'Open'}</Tag>}
      {...enforcementProgress(view)}
      {...{ parts, part }}
    >
      <h2>In brief</h2>
      <ViolationFacts view={view} />
      <OnlyFor roles={CASEWORKERS}>
        <h2>Manage the case</h2>
        <TaskForm
          id="close"
          action={`${api}/${closedAt ? 'reopen' : 'close'}`}
          summary={closedAt ? 'Reopen it' : 'Close it'}
          button={closedAt ? 'Reopen' : 'Close the case'}
        >
          <Input name="reason" label="Why?" />
        </TaskForm>
      </OnlyFor>
    </CasePage>
  );
}

function ViolationFacts({ view }: Pick<Props, 'view'>) {
  const { violation } = view;
  const { arisesFrom } = violation;
  return (
    <Facts
      rows={[
        ['What', violation.description],
        ['On', capitalized(spellViolationDay(violation))],
        [
          'Property',
          hasPlace(view)
            ? violation.property
            : `Not established. The case has “${violation.property}”.`,
        ],
        ['Owner', view.nameOf(violation.ownerId) || 'Not known yet'],
        ['Arises from', arisesFrom && <CaseLink reference={arisesFrom} />],
      ]}
    />
  );
}

function Papers({ view, api }: { view: EnforcementView; api: string }) {
  const { rules, instruments, violation } = view;
  const rows = instruments.map((instrument) => [
    <a href={instrumentPage(instrument)}>{view.titleOf(instrument)}</a>,
    describePaper(view, instrument),
    instrument.cents !== null && spellCents(instrument.cents),
  ]);
  return (
    <>
      <h2>Notices and orders</h2>
      <Table
        label="Notices and orders"
        columns={['Paper', 'Standing', 'Amount']}
        rows={rows}
        empty="None yet."
      />

      <TaskForm
        id="draft"
        roles={violation.closedAt ? [] : CASEWORKERS}
        action={`${api}/instruments`}
        summary="Draft a notice or an order"
        button="Draft it"
      >
        <p class="hint">You can read and change the draft before it is issued.</p>
        <Select
          name="kind"
          label="What to draft"
          options={[
            ['', 'Choose'],
            ...Object.entries(rules.instruments)
              .filter(
                ([kind]) =>
                  !isSequel(kind) || instruments.some((it) => possibleSequel(view, it) === kind),
              )
              .map(([kind, { name, cite }]) => [kind, `${name} (${cite})`] as const),
          ]}
        />
      </TaskForm>
    </>
  );
}

export function describePaper(view: EnforcementView, instrument: Instrument): string {
  const { issuedOn, withdrawnOn, recipientIds, kind } = instrument;
  if (withdrawnOn || view.step('hearing-decided', instrument)?.detail === 'withdrawn')
    return 'Withdrawn';
  if (!issuedOn) return 'Draft';
  const waiting = recipientIds.filter((id) => !view.step('received', instrument, id));
  const owes =
    kind === 'lien'
      ? computeDebt(view)?.balanceCents
      : PAYABLE.includes(kind)
        ? owedUnder(view, instrument)
        : undefined;
  return [
    `Issued on ${spellDate(issuedOn)}.`,
    waiting.length > 0 &&
      kind !== 'ticket' &&
      `Clocks that run from receipt are waiting for ${waiting.map((id) => view.nameOf(id)).join(' and ')}.`,
    owes !== undefined &&
      (kind === 'criminal-fine' && owes > 0
        ? `${spellCents(owes)} is sought as a fine.`
        : spellOwing(owes, view.step('paid', instrument) !== undefined || kind === 'lien')),
    view.problemsWith(instrument).length > 0 && 'It needs review.',
  ]
    .filter(Boolean)
    .join(' ');
}

function spellOwing(cents: number, isPaid: boolean): string {
  if (cents === 0) return isPaid ? 'Paid in full.' : 'Nothing is owed.';
  return `${spellCents(Math.abs(cents))} is ${cents > 0 ? 'owed' : 'to be refunded'}.`;
}
