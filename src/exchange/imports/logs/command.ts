import type { INestApplicationContext } from '@nestjs/common';
import { basename } from 'node:path';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { FIELD_NAMES } from './columns.js';
import type { Choices } from './plan.js';
import { SpillLogs } from './spill-logs.service.js';

interface Request extends Choices {
  path: string;
  town: string;
  dryRun?: boolean;
  json?: boolean;
}

const ANSWERS = {
  date: 'Name it with --map date=HEADING.',
  dateOrder: 'Say which with --day-first or --month-first.',
};

/** Returns what `import spills` prints. */
export async function importSpills(app: INestApplicationContext, request: Request) {
  const { path, dryRun = false } = request;
  const town = app.get(Rulebook).get(request.town);
  const logs = app.get(SpillLogs);
  const plan = await logs.plan(path, request);
  const { question, headings, mapping, dateOrder } = plan;
  if (question) throw new Error(`${question.text} ${ANSWERS[question.about]}`);

  const outcome = await logs.import(plan, {
    town,
    log: basename(path),
    by: 'The command line',
    dryRun,
  });
  const columns = FIELD_NAMES.flatMap((field): [string, string][] => {
    const heading = headings[mapping[field] ?? -1];
    return heading === undefined ? [] : [[field, heading]];
  });
  if (request.json) {
    return JSON.stringify({
      ...outcome.summary(),
      dryRun,
      mapping: Object.fromEntries(columns),
      dateOrder,
    });
  }
  const { rows, imported, repeated, changed, rejected, warnings, importId } = outcome;
  const verb = dryRun ? 'would be imported' : 'imported';
  return [
    ...columns.map(([field, heading]) => `${field.padEnd(13)} ${heading}`),
    ...(plan.isExport ? ["This is Spillway's own export."] : []),
    ...(dateOrder ? [`Dates are read ${dateOrder}.`] : []),
    '',
    ...rejected.map(({ row, reason }) => `Rejected row ${row}: ${reason}`),
    ...changed.map(({ row, reason }) => `Skipped row ${row}: ${reason}`),
    ...[...warnings].map(([warning, rows]) => `Warning for ${String(rows)}: ${warning}`),
    ...(repeated.count > 0 ? [`Already imported: ${String(repeated)}.`] : []),
    ...(importId ? [`To undo it: spillway import undo ${importId} --reason WHY`] : []),
    `${rows} rows: ${imported} ${verb}, ${repeated.count + changed.length} already imported, ${rejected.length} rejected.`,
  ].join('\n');
}
