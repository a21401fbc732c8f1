import { ConflictError } from '../../platform/errors/domain-error.js';
import type { EnforcementCase } from './enforcement-cases.service.js';
import { EnforcementMarked } from './enforcement.events.js';
import { PAYABLE } from './instruments/instrument.entity.js';
import { unreleasedLien } from './instruments/sequels.js';
import { owedUnder, requireNoLateCredit } from './money/debt.js';
import { barsClosing } from './steps/abatement.js';
import { Violation } from './violation.entity.js';

export async function closeViolation({ file, view, by }: EnforcementCase, reason: string) {
  requireNoLateCredit(view);
  const unpaid = view.inForce(...PAYABLE).find((each) => owedUnder(view, each) > 0);
  if (unpaid)
    throw new ConflictError(
      `Money is owed on the ${view.nounFor(unpaid)}. Record it, or withdraw that.`,
    );
  if (unreleasedLien(view))
    throw new ConflictError(
      `The lien has been paid. Issue the ${view.nounFor({ kind: 'lien-release' })} first.`,
    );
  const unmet = view.duties.find((duty) => barsClosing(view, duty));
  if (unmet)
    throw new ConflictError(
      `A deadline is not met: ${unmet.rule.title} (${unmet.rule.cite}). Record it, or withdraw its instrument. If the town did the work itself, record that it finished.`,
    );
  await file.manager.update(Violation, file.id, { closedAt: file.now });
  file.record(EnforcementMarked.closed, {}, { reason, by });
}

export async function reopenViolation({ file, view, by }: EnforcementCase, reason: string) {
  if (!view.violation.closedAt) throw new ConflictError('It is already open.');
  await file.manager.update(Violation, file.id, { closedAt: null });
  file.record(EnforcementMarked.reopened, {}, { reason, by });
}
