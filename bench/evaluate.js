// Measures the real service on real records. Usage: npm run evaluate -- DATA_FOLDER
import { parse } from 'csv-parse/sync';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { stringify } from 'yaml';
import { postJson, serve, spillway } from '../test/support/command.js';
import { measureClassification } from './classification.js';
import { measureImports } from './imports.js';
import { measureLayers } from './layers.js';

const TOWN = 'chicopee';
const AGENCIES = ['fire', 'police', 'dpw', 'health'];
const PATIENCE_SECONDS = 60;

const dataDir = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '');
const nrcFile = join(dataDir, 'spills/nrc-reports.csv');
if (!existsSync(nrcFile)) {
  console.error('Usage: npm run evaluate -- FOLDER, where FOLDER holds spills/ and reference/');
  process.exit(2);
}

const reached = new Set();
const receiver = createServer(async (request, response) => {
  reached.add(`${(await json(request)).reference} ${request.url.slice(1)}`);
  response.end();
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');

const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'spillway-evaluate-')) };
const service = await serve(env);
try {
  const token = await setUp();
  const post = async (path, body) => {
    const response = await postJson(
      `${service.url}/api/v1/${path}`,
      { town: TOWN, ...body },
      token,
    );
    return response.json();
  };
  const results = [
    await measureReach((report) => post('reports', report)),
    ...(await measureClassification(dataDir, (words) => post('classify', words))),
    ...(await measureImports(dataDir, env, TOWN)),
    ...(await measureLayers(dataDir, env, TOWN)),
  ];
  console.log();
  for (const { name, passed } of results) console.log(`${passed ? 'ok    ' : 'FAILED'} ${name}`);
  process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
} finally {
  await service.stop();
  receiver.close();
  rmSync(env.DATA_DIR, { recursive: true });
}

async function setUp() {
  const ladders = AGENCIES.map((name) => {
    const webhook = `http://127.0.0.1:${receiver.address().port}/${name}`;
    return [name, [{ wait: '1h', contacts: [{ name, webhook }] }]];
  });
  const contacts = stringify({ town: TOWN, agencies: Object.fromEntries(ladders) });
  writeFileSync(join(env.DATA_DIR, 'contacts.yaml'), contacts);
  const { status, stderr } = await spillway(env, 'contacts', 'load', 'contacts.yaml');
  if (status !== 0) throw new Error(stderr);
  return (await spillway(env, 'token', 'create', '--role', 'admin')).stdout.trim();
}

async function measureReach(submit) {
  const rows = parse(readFileSync(nrcFile), { columns: true, bom: true });
  for (const row of rows) {
    row.spill = await submit({
      location: row.nearest_city || 'Not given',
      material: row.material,
      quantity: row.reported_volume,
      description: row.description,
    });
  }
  const missed = () =>
    rows.filter(({ spill }) => AGENCIES.some((name) => !reached.has(`${spill.reference} ${name}`)));
  for (let waited = 0; waited < PATIENCE_SECONDS; waited++) {
    if (missed().some(({ spill }) => spill.urgent)) await setTimeout(1000);
  }

  const count = `${rows.length - missed().length} of ${rows.length}`;
  console.log(`National Response Center reports that reached all four departments: ${count}`);
  for (const { nrc_report: id, material, description, spill } of missed()) {
    console.log(`  ${id} (${spill.classification ?? spill.detail}): ${material}: ${description}`);
  }
  return { name: `${count} reports reached all four departments`, passed: missed().length === 0 };
}
