import { RecordedStep } from '../../../cases/steps/step.view.js';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { Hidden, Input, Select } from '../../../platform/web/forms/form.js';
import { Picker } from '../../../platform/web/forms/picker.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { choicesFor } from '../steps/checks.js';
import { nextSteps } from '../steps/recording.js';
import { explainService } from '../steps/service.js';
import { SCHEDULED, type StepKind, STEPS } from '../steps/step-kinds.js';
import type { Step } from '../steps/step.entity.js';
import { ChargeWarnings, RunningCount } from './charges.view.js';

interface Props {
  view: EnforcementView;
  instrument?: Instrument;
}

const DETAIL_LABELS: Partial<Record<StepKind, string>> = {
  sent: 'How',
  received: 'How',
  'ticket-decided': 'The finding',
  cost: 'Category',
  'hearing-decided': 'It is',
  'milestone-met': 'Which',
};

/** What has been recorded, and a form for each step that could come next. */
export function Steps({ view, instrument }: Props) {
  const api = `/api/v1/enforcement/${view.violation.reference}/steps`;
  const steps = view.allSteps.filter(
    ({ instrumentId }) => instrumentId === (instrument?.id ?? null),
  );
  const isLive = !view.violation.closedAt && (!instrument || view.isInForce(instrument));
  return (
    <>
      {instrument && <ChargeWarnings {...{ view, instrument }} />}
      <ul class="rows">
        {steps.map((step) => {
          const { id, kind, day, partyId, text, cents, enteredBy } = step;
          return (
            <RecordedStep
              title={[STEPS[kind].label, view.nameOf(partyId), cents !== null && spellCents(cents)]}
              details={[spellDate(day), spellDetail(view, step), text, `Entered by ${enteredBy}`]}
              strike={view.strikes.get(id)}
              timeZone={view.town.calendar.timeZone}
              path={view.violation.closedAt ? null : `${api}/${id}`}
            />
          );
        })}
      </ul>
      <OnlyFor roles={isLive ? CASEWORKERS : []}>
        {nextSteps(view, instrument).map((kind) => (
          <TaskForm
            id={kind}
            action={api}
            name={kind}
            values={{
              kind,
              instrumentId: instrument?.id,
              partyId: onlyOne(listAwaited(view, instrument, kind)),
            }}
            summary={`Record: ${STEPS[kind].label}`}
            button="Record it"
          >
            <StepFields {...{ view, instrument, kind }} />
          </TaskForm>
        ))}
      </OnlyFor>
      {instrument?.kind === 'ticket' && <RunningCount {...{ view, instrument }} />}
    </>
  );
}

function spellDetail(view: EnforcementView, step: Step) {
  if (step.kind === 'kept') return undefined;
  return explainService(view, step) ?? step.detail?.replace('-', ' ');
}

const AMOUNT_LABELS: Partial<Record<StepKind, string>> = {
  'protest-decided': 'The costs as decided, in dollars',
  'court-decided': 'The costs as decided, in dollars',
  'ticket-decided': 'The fine, in dollars, if found responsible',
};

/** The recipients of whom this step can still be recorded. */
const listAwaited = (view: Props['view'], instrument: Props['instrument'], kind: StepKind) =>
  (instrument?.recipientIds ?? []).filter(
    (id) => !view.step(kind === 'sent' ? 'received' : kind, instrument, id),
  );

/** There is then nothing to choose. */
const onlyOne = (ids: string[]) => (ids.length === 1 ? ids[0] : undefined);

function StepFields({ view, instrument, kind }: Props & { kind: StepKind }) {
  const { party, money } = STEPS[kind];
  const choices = choicesFor(view, kind, instrument).map(
    ([id, words]) => [id, capitalized(words)] as const,
  );
  const needsQuorum =
    kind === 'hearing-decided' && instrument?.kind !== 'show-cause' && view.rules.hearings.quorum;
  return (
    <>
      <Hidden name="kind" />
      <Hidden name="instrumentId" />
      {party && (
        <Picker
          name="partyId"
          label="Recipient"
          options={listAwaited(view, instrument, kind).map((id) => [id, view.nameOf(id)])}
        />
      )}
      {choices.length > 0 && (
        <Select name="detail" label={DETAIL_LABELS[kind] ?? ''} options={choices} />
      )}
      <Input
        name="day"
        label={SCHEDULED.includes(kind) ? 'For' : 'On, if not today'}
        hint={
          kind === 'received' && choices.length > 0
            ? 'For first-class mail or posting, the day is counted from the sending instead.'
            : undefined
        }
        type="date"
      />
      {money && <Input name="amount" label={AMOUNT_LABELS[kind] ?? 'Amount, in dollars'} />}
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
