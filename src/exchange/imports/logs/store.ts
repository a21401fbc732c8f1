// A batch is one statement. One for each row would take many times as long.
import { Case } from '../../../cases/case.entity.js';
import { Rows } from '../../../platform/database/rows.js';
import { UnreadableFile } from '../../../platform/files/unreadable-file.js';
import type { LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import type { Assessment } from '../../../spills/reports/classifier.service.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { buildReport, openCase } from '../../../spills/reports/reports.service.js';
import { Spill, UNWORKED } from '../../../spills/spill.entity.js';
import type { Town } from '../../../town/rulebook/town.js';
import { type Import, ImportedSpill } from '../import.entity.js';
import { SpillImported } from '../import.events.js';
import type { PastSpill } from './past-spill.js';

export interface Origin {
  town: Town;
  /** The file's name. */
  log: string;
  by: string;
}

/** History has its own run of numbers, well clear of those that are read over a radio. */
const TAKE_NUMBERS = `
  INSERT INTO history_numbers AS taken (last) VALUES (100000 + $1::integer)
  ON CONFLICT (only_row) DO UPDATE SET last = taken.last + $1 RETURNING last`;

const COUNT_IN = `
  INSERT INTO imports AS past (id, town, log, imported_by, imported_at, spills, finished)
  VALUES ($1, $2, $3, $4, $5, $6, false)
  ON CONFLICT (id) DO UPDATE SET spills = past.spills + excluded.spills RETURNING undone_at AS "undoneAt"`;

export async function storeHistory(
  { manager, open }: LedgerTransaction,
  { town, log, by, importId, now }: Origin & { importId: string; now: Date },
  batch: (PastSpill & { assessment: Assessment })[],
): Promise<void> {
  const past = [importId, town.id, log, by, now, batch.length];
  const [{ undoneAt }] = await manager.query<[Pick<Import, 'undoneAt'>]>(COUNT_IN, past);
  if (undoneAt) throw new UnreadableFile('The import was undone while it ran.');
  const [{ last }] = await manager.query<[{ last: number }]>(TAKE_NUMBERS, [batch.length]);
  const rows = new Rows();
  for (const [at, read] of batch.entries()) {
    const { row, details, receivedAt, otherColumns, assessment, exported } = read;
    const reference = `H-${last - batch.length + at + 1}`;
    const file = open(reference, town.id);
    const report = buildReport(file, {
      ...details,
      channel: exported?.channel ?? 'api',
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
      ...exported?.settled,
    };
    const columns = otherColumns.map(([heading, cell]) => `${heading}: ${cell}`);
    const { classification } = spill;
    const { fingerprint, logId, written } = read;
    const link = { logReference: exported?.reference ?? null, logLink: exported?.linkedTo ?? null };
    file.record(
      SpillImported,
      { row, receivedAt, classification },
      { ...details, columns, log, by },
    );
    rows
      .add(Case, [openCase(spill, false)])
      .add(Spill, [spill])
      .add(Report, [report])
      .add(ImportedSpill, [
        { reference, town: town.id, importId, fingerprint, logId, written, ...link },
      ]);
  }
  await rows.insert(manager);
}
