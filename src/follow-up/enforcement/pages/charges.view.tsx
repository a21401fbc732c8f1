import { spellCents } from '../../../platform/text/money.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import type { EnforcementView } from '../enforcement-view.js';
import {
  type Instrument,
  instrumentPage,
  isDraft,
  PENALTIES,
} from '../instruments/instrument.entity.js';
import { spellDays, spellOffenses } from '../money/charge-problems.js';
import type { Charge } from '../money/charge.js';
import { findCovering } from '../money/penalties.js';
import { offensesElsewhere, priorNow } from '../money/running-count.js';

interface Props {
  view: EnforcementView;
  instrument: Instrument;
}

function ChargeLink({ view, charge }: { view: EnforcementView; charge: Charge }) {
  const words = `${capitalized(view.nounFor(charge))} for ${spellDays(charge)}`;
  return <a href={instrumentPage(charge)}>{`${words}, in ${charge.reference}`}</a>;
}

/** On a paper's page: what is wrong with it, or the tickets that it repeats or undoes. */
export function ChargeWarnings({ view, instrument }: Props) {
  const { id, kind, reference } = instrument;
  const problems = view.problemsWith(instrument);
  const covering =
    PENALTIES.includes(kind) && isDraft(instrument) && findCovering(view, instrument);
  const complied = view.step('complied', { id });
  const undone = complied ? view.undoneBy(complied) : [];
  return (
    <>
      {covering && (
        <p class="panel">
          These days are already charged. <ChargeLink view={view} charge={covering} />
        </p>
      )}
      {problems.length > 0 && (
        <div class="panel">
          <h3>{`This ${view.nounFor(instrument)} needs review`}</h3>
          {problems.map(({ words }) => (
            <p>{words}</p>
          ))}
          <p>
            {view.violation.closedAt && `Reopen ${reference} first. `}
            An issued paper never changes. Withdraw it, tell the party, and issue another for any
            days that still count. If it has been paid, refund it and strike out the payment first.
            Or record below why it stands as issued.
          </p>
        </div>
      )}
      {undone.length > 0 && (
        <div class="panel">
          <h3>Days were charged after they complied</h3>
          <p>Open each of these, and withdraw it or record why it stands.</p>
          {undone.map((charge) => (
            <p>
              <ChargeLink {...{ view, charge }} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}

/** Each party's offenses, from all of the town's cases. */
export function RunningCount({ view, instrument }: Props) {
  const { charges, violation } = view;
  const partyIds = instrument.issuedOn ? instrument.recipientIds : violation.violatorIds;
  return (
    <>
      {partyIds.map((partyId) => {
        const elsewhere = offensesElsewhere(charges, partyId);
        const tickets = charges
          .filter((it) => it.counts && it.partyIds.includes(partyId))
          .sort((a, b) => a.from.localeCompare(b.from) || a.prior - b.prior);
        if (tickets.length + elsewhere === 0) return null;
        return (
          <details>
            <summary>{`Offenses counted for ${view.nameOf(partyId)}`}</summary>
            <ul class="rows">
              {elsewhere > 0 && (
                <li>{`Earlier offenses that staff entered, with no ticket here: ${elsewhere}`}</li>
              )}
              {tickets.map((charge) => (
                <li>
                  <ChargeLink {...{ view, charge }} />
                  <p>{describeNumber(charges, charge)}</p>
                </li>
              ))}
            </ul>
          </details>
        );
      })}
    </>
  );
}

function describeNumber(charges: Charge[], ticket: Charge): string {
  const issued = `Issued as ${spellOffenses(ticket, ticket.prior)}, for ${spellCents(ticket.cents ?? 0)}.`;
  // The other parties to a joint ticket may have tickets that this case has not read.
  const prior = ticket.partyIds.length > 1 ? ticket.prior : priorNow(charges, ticket);
  return prior === ticket.prior ? issued : `${issued} It is now ${spellOffenses(ticket, prior)}.`;
}
