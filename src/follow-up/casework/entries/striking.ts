import { IsNull } from 'typeorm';
import { type StrikeChange, struckAtAfter } from '../../../cases/strikes/strikes.js';
import type { Staff } from '../../../platform/auth/staff.js';
import {
  ConflictError,
  ForbiddenError,
  NotFoundError,
} from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { loadHistory } from '../../../platform/ledger/history.js';
import { totalCents } from '../../../platform/text/money.js';
import { clip } from '../../../platform/text/plain-text.js';
import { findCosts, refuseIfOvercredited } from '../../../spills/entries/costs.js';
import {
  loadStrikable,
  nameEntry,
  type StrikableEntry,
  whoMayStrike,
} from '../../../spills/entries/strikable-entries.js';
import type { SpillCase } from '../../../spills/spill-cases.service.js';
import { Instrument } from '../../enforcement/instruments/instrument.entity.js';
import { ReceivedMail } from '../../mailbox/received-mail.entity.js';
import { EntryMarked } from '../casework.events.js';

/** An entry that is struck out stays, and stops counting. Its spill's duties are then worked out again. */
export async function markEntry(
  work: SpillCase,
  id: string,
  change: StrikeChange,
  reason: string,
  { role }: Staff,
) {
  const { file, by } = work;
  const entry = await findEntry(work, id, role);
  const { kind, at, cents } = entry;
  await entry.mark(struckAtAfter(change, entry, file.now));
  if (change === 'struck') {
    await refuseIfBilled(file, entry);
    await refuseIfMailed(file, entry);
    if (kind === 'cost') await refuseIfOvercredited(file.manager, file.id);
  } else if ((cents ?? 0) < 0 && totalCents(await findCosts(file.manager, file.id)) < 0) {
    throw new ConflictError('It cannot be put back. The credits would be more than the costs.');
  }
  const seq = (await loadHistory(file.manager, file.id)).findLast(entry.isRecordedBy)?.seq;
  file.record(EntryMarked[change], { id, kind, at, cents, seq }, { reason, by });
}

async function findEntry({ file, town }: SpillCase, id: string, role: Staff['role']) {
  const entry = (await loadStrikable(file.manager, town, [file.id])).find((it) => it.id === id);
  if (!entry) throw new NotFoundError('This spill has no such entry.');
  if (whoMayStrike(entry.kind).some((it) => it === role)) return entry;
  throw new ForbiddenError(`The ${role} role may not change a ${nameEntry(entry).toLowerCase()}.`);
}

async function refuseIfBilled({ manager, town }: CaseFile, { id, kind }: StrikableEntry) {
  if (kind !== 'cost') return;
  const notices = await manager.find(Instrument, {
    select: { reference: true, terms: true },
    where: { town, kind: 'cost-notice', withdrawnOn: IsNull() },
  });
  const notice = notices.find(({ terms }) => terms.billed?.costs.includes(id));
  if (!notice) return;
  throw new ConflictError(
    `It is on the notice of costs in ${notice.reference}. Withdraw that notice first.`,
  );
}

/** Undoing the filing also takes back the receipt that the sender was given. */
async function refuseIfMailed({ manager, id: caseId }: CaseFile, { id }: StrikableEntry) {
  const filed = await manager.findBy(ReceivedMail, { caseId });
  const mail = filed.find((it) => it.confirmationId === id || it.originalId === id);
  if (!mail) return;
  throw new ConflictError(
    `It came as the e-mail “${clip(mail.subject, 80)}”. Undo the filing of that e-mail instead.`,
  );
}
