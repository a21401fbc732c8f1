import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { Facts, Tag } from '../../../platform/web/display.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { instrumentPage } from '../instruments/instrument.entity.js';
import { computeDebt, type Debt, lateCosts, spellRebilling } from '../money/debt.js';
import { canBill, canCertifyLien } from '../tasks/cost-tasks.js';
import { Steps } from './steps.view.js';

export function Costs({ view }: { view: EnforcementView }) {
  const { reference, closedAt } = view.violation;
  const debt = computeDebt(view);
  const draftForm = (id: string, kind: InstrumentKind, summary: string, button: string) => (
    <TaskForm
      {...{ id, summary, button }}
      name={id}
      roles={closedAt ? [] : CASEWORKERS}
      action={`/api/v1/enforcement/${reference}/instruments`}
    >
      <input type="hidden" name="kind" value={kind} />
      <p>You can read and change the draft before it is issued.</p>
    </TaskForm>
  );
  return (
    <>
      <h2>Costs and findings</h2>
      <SpillCostList view={view} />
      {canBill(view) &&
        draftForm('bill', 'cost-notice', 'Bill the costs', 'Draft the notice of costs')}
      {canCertifyLien(view) && draftForm('lien', 'lien', 'Certify a lien', 'Draft it')}
      <Steps view={view} />
      {debt && <DebtView debt={debt} />}
    </>
  );
}

/** The costs logged on the spill, each marked if this case's notice leaves it out. */
function SpillCostList({ view }: { view: EnforcementView }) {
  const { billable, others } = view.spillCosts;
  const late = lateCosts(view);
  const elsewhere = view.violation.costsRetyped
    ? 'This case bills only the costs that are entered on it.'
    : "Another case bills this spill's costs.";
  if (billable.length + others.length === 0) return null;
  return (
    <>
      <p class="hint">
        These were logged on the spill.{' '}
        {billable.length > 0 &&
          'They go on the notice of costs without being entered again. To take one back, strike it out on the spill.'}
      </p>
      <ul class="rows">
        {[...billable, ...others].map((cost) => {
          const cents = cost.cents ?? 0;
          const leftOut = late.includes(cost)
            ? `It came after the notice of costs. ${spellRebilling(view)}.`
            : others.includes(cost) && elsewhere;
          return (
            <li>
              <strong>{`${cents < 0 ? 'Credit' : 'Cost'}: ${spellCents(Math.abs(cents))}`}</strong>
              {leftOut && <Tag tone="bad">Not on the notice</Tag>}
              <p>{`${spellDate(view.town.calendar.dateOf(cost.at))} · ${cost.text}`}</p>
              {leftOut && <p class="hint">{leftOut}</p>}
            </li>
          );
        })}
      </ul>
    </>
  );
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
