import { CASEWORKERS } from '../../accounts/staff.js';
import { spellDate } from '../../calendar/spell.js';
import type { Docket } from '../../enforcement/docket.js';
import type { Instrument } from '../../enforcement/instruments/instrument.entity.js';
import { choicesFor } from '../../enforcement/steps/checks.js';
import { nextSteps } from '../../enforcement/steps/recording.js';
import { type StepKind, STEPS } from '../../enforcement/steps/step-kinds.js';
import { spellCents } from '../../text/money.js';
import { capitalized } from '../../text/plain-text.js';
import { ActionForm } from '../../web/action-form.js';
import { Hidden, Input, Select } from '../../web/form.js';
import { OnlyFor } from '../../web/staff-page.js';
import { RecordedStep } from '../step.view.js';

interface Props {
  docket: Docket;
  instrument?: Instrument;
}

const DETAIL_LABELS: Partial<Record<StepKind, string>> = {
  sent: 'How',
  cost: 'Category',
  'hearing-decided': 'It is',
  'milestone-met': 'Which',
};

/** What has been recorded, and a form for each step that could come next. */
export function Steps({ docket, instrument }: Props) {
  const api = `/api/v1/enforcement/${docket.violation.reference}/steps`;
  const steps = docket.allSteps.filter(
    ({ instrumentId }) => instrumentId === (instrument?.id ?? null),
  );
  const isLive =
    !docket.violation.closedAt &&
    (!instrument || docket.inForce().some(({ id }) => id === instrument.id));
  return (
    <>
      <ul class="rows">
        {steps.map(({ id, kind, day, detail, partyId, text, cents, reversedAt, enteredBy }) => (
          <RecordedStep
            title={[STEPS[kind].label, docket.nameOf(partyId), cents !== null && spellCents(cents)]}
            details={[spellDate(day), detail?.replace('-', ' '), text, `Entered by ${enteredBy}`]}
            reversed={reversedAt !== null}
            reverse={docket.violation.closedAt ? null : `${api}/${id}/reverse`}
          />
        ))}
      </ul>
      <OnlyFor roles={isLive ? CASEWORKERS : []}>
        {nextSteps(docket, instrument).map((kind) => (
          <ActionForm
            action={api}
            name={kind}
            values={{ kind, instrumentId: instrument?.id }}
            summary={`Record: ${STEPS[kind].label}`}
            button="Record it"
          >
            <StepFields {...{ docket, instrument, kind }} />
          </ActionForm>
        ))}
      </OnlyFor>
    </>
  );
}

function StepFields({ docket, instrument, kind }: Props & { kind: StepKind }) {
  const { party, money } = STEPS[kind];
  const choices = choicesFor(docket, kind, instrument).map(
    ([id, words]) => [id, capitalized(words)] as const,
  );
  const recipients = (instrument?.recipientIds ?? []).filter(
    (id) => !docket.step(kind === 'sent' ? 'received' : kind, instrument, id),
  );
  const needsQuorum =
    kind === 'hearing-decided' && instrument?.kind !== 'show-cause' && docket.rules.hearings.quorum;
  return (
    <>
      <Hidden name="kind" />
      <Hidden name="instrumentId" />
      {party && (
        <Select
          name="partyId"
          label="Recipient"
          options={recipients.map((id) => [id, docket.nameOf(id)])}
        />
      )}
      {choices.length > 0 && (
        <Select name="detail" label={DETAIL_LABELS[kind] ?? ''} options={choices} />
      )}
      <Input
        name="day"
        label={kind === 'hearing-scheduled' ? 'For' : 'On, if not today'}
        type="date"
      />
      {money && (
        <Input
          name="amount"
          label={
            kind.endsWith('decided') ? 'The costs as decided, in dollars' : 'Amount, in dollars'
          }
        />
      )}
      {needsQuorum && (
        <div class="across">
          <Input name="present" label="Members present" />
          <Input name="votes" label="Votes for it" />
        </div>
      )}
      <Input
        name="text"
        label={STEPS[kind].needsText ? 'Particulars' : 'Particulars (optional)'}
        rows={2}
      />
    </>
  );
}
