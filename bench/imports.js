import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spillway } from '../test/support/command.js';

const LOGS = ['noaa-incidents.csv', 'wa-2008.csv', 'wa-2015-2016.csv', 'wa-2018-land.csv'];

/** Imports each log twice, with no mapping given. */
export async function measureImports(dataDir, env, town) {
  const results = [];
  for (const name of LOGS) {
    const path = join(dataDir, 'spills', name);
    const run = async () => {
      const result = await spillway(env, 'import', 'spills', path, '--town', town, '--json');
      if (result.status !== 0) throw new Error(`${name}: ${result.stderr}`);
      return JSON.parse(result.stdout);
    };
    const expected = parse(readFileSync(path), {
      columns: true,
      bom: true,
      skip_records_with_empty_values: true,
    }).length;
    const { rows, imported, rejected, warnings } = await run();
    const again = await run();

    console.log(`${name}: ${rows} rows, ${imported} imported, ${rejected.length} rejected`);
    for (const { row, reason } of rejected) console.log(`  row ${row}: ${reason}`);
    for (const { warning, rows } of warnings) console.log(`  ${rows.length} rows: ${warning}`);
    results.push(
      {
        name: `${name}: ${imported} imported and ${rejected.length} rejected make ${expected} rows`,
        passed:
          rows === expected && imported + rejected.length === rows && imported > rejected.length,
      },
      {
        name: `${name}: a second import added ${again.imported}`,
        passed: again.imported === 0 && again.alreadyImported === imported,
      },
    );
  }
  return results;
}
