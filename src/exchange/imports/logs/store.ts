// A batch is one statement. One for each row would take many times as long.
import { Case } from '../../../cases/case.entity.js';
import { Rows } from '../../../platform/database/rows.js';
import type { LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import type { Assessment } from '../../../spills/classifier.service.js';
import { Report } from '../../../spills/report.entity.js';
import { buildReport, openCase } from '../../../spills/reports.service.js';
import { Spill, UNWORKED } from '../../../spills/spill.entity.js';
import type { Town } from '../../../town/rulebook/town.js';
import { SpillImported } from '../import.events.js';
import type { PastSpill } from './read-row.js';

export interface Origin {
  town: Town;
  /** The file's name. */
  log: string;
  by: string;
}

export async function storeHistory(
  { manager, open, nextNumbers }: LedgerTransaction,
  { town, log, by }: Origin,
  batch: (PastSpill & { assessment: Assessment })[],
): Promise<void> {
  const numbers = await nextNumbers(batch.length);
  const rows = new Rows();
  for (const [at, { row, details, receivedAt, otherColumns, assessment }] of batch.entries()) {
    const reference = `${town.calendar.dateOf(receivedAt).slice(0, 4)}-${String(numbers[at])}`;
    const file = open(reference, town.id);
    const report = buildReport(file, {
      ...details,
      channel: 'api',
      role: 'witness',
      receivedAt,
      enteredBy: by,
    });
    const spill: Spill = {
      ...details,
      ...assessment,
      ...UNWORKED,
      reference,
      town: town.id,
      practice: false,
      imported: true,
      otherColumns,
      receivedAt,
      closedAt: receivedAt,
      outcome: 'Imported from an earlier log.',
    };
    const columns = otherColumns.map(([heading, cell]) => `${heading}: ${cell}`);
    const { classification } = assessment;
    file.record(
      SpillImported,
      { row, receivedAt, classification },
      { ...details, columns, log, by },
    );
    rows
      .add(Case, [openCase(spill, false)])
      .add(Spill, [spill])
      .add(Report, [report]);
  }
  await rows.insert(manager);
}
