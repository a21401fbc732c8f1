// Imports every file in DATA_FOLDER/geo with no mapping, and checks that the counts add up.
import { parse } from 'csv-parse/sync';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spillway } from '../test/support/command.js';

const isGeoJson = (name) => /json$/i.test(name);

export async function measureLayers(dataDir, env, town) {
  const folder = join(dataDir, 'geo');
  // Boundaries go first, so that the points are checked against them.
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name)
    .sort((a, b) => isGeoJson(b) - isGeoJson(a));
  const results = [];
  for (const name of names) {
    const path = join(folder, name);
    const kind = isGeoJson(name) ? 'boundary' : /outfall/i.test(name) ? 'outfall' : 'catch-basin';
    const text = readFileSync(path, 'utf8');
    const expected = (
      isGeoJson(name)
        ? JSON.parse(text).features
        : parse(text, { bom: true, from: 2, relax_quotes: true })
    ).length;
    const run = await spillway(
      env,
      'import',
      'assets',
      path,
      '--town',
      town,
      '--kind',
      kind,
      '--json',
    );
    if (run.status !== 0) {
      results.push({ name: `${name}: ${run.stderr.trim()}`, passed: false });
      continue;
    }
    const { rows, imported, rejected, warnings } = JSON.parse(run.stdout);
    for (const warning of warnings) console.log(`${name}: ${warning}`);
    const wanted = kind === 'boundary' ? 1 : expected;
    results.push({
      name: `${name}: ${expected} rows, ${imported} imported, ${rejected.length} left out`,
      passed: rows === expected && imported === wanted && imported + rejected.length === rows,
    });
  }
  return results;
}
