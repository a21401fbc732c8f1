// A batch is one statement. One for each row would take many times as long.
import { Rows } from '../../database/rows.js';
import type { LedgerTransaction } from '../../ledger/ledger.js';
import type { Town } from '../../rulebook/town.js';
import type { Assessment } from '../../spills/classifier.js';
import { Report } from '../../spills/report.entity.js';
import { reportOf } from '../../spills/reports.js';
import { Spill, UNWORKED } from '../../spills/spill.entity.js';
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
  const cases = batch.map(({ row, account, receivedAt, otherColumns, assessment }, at) => {
    const reference = `${town.calendar.dateOf(receivedAt).slice(0, 4)}-${String(numbers[at])}`;
    const file = open(reference, town.id);
    const report = reportOf(file, {
      ...account,
      channel: 'api',
      role: 'witness',
      receivedAt,
      enteredBy: by,
    });
    const spill: Spill = {
      ...account,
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
      dutiesStale: false,
    };
    const columns = otherColumns.map(([heading, cell]) => `${heading}: ${cell}`);
    const { classification } = assessment;
    file.record(
      'spill.imported',
      { row, receivedAt, classification },
      { ...account, columns, log, by },
    );
    return { spill, report };
  });
  const [spills, reports] = [cases.map((it) => it.spill), cases.map((it) => it.report)];
  await new Rows().add(Spill, spills).add(Report, reports).insert(manager);
}
