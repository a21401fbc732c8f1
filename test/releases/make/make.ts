// Makes the files that stand for what a town stored with one release. It is run by hand, once, in
// a built checkout of that release with this folder copied in:
//
//   RELEASE=2 npm run jest -- --testRegex 'releases/make/make\.ts$'
import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { stringify } from 'yaml';
import { perform } from '../../../src/cli/tasks.js';
import { shipped } from '../../../src/platform/files/shipped.js';
import { DESK, PASSWORD } from '../../accounts/people.js';
import { spillway } from '../../support/command.js';
import { pathOf, useWorld } from '../../support/world.js';
import { contactsFor } from './contacts.js';
import * as history from './history.js';
import { alertsUnderWay } from './under-way.js';

const PUBLIC_URL = 'http://spills.example.org';
const world = useWorld();
const inRelease = (...path) => shipped('test/releases', process.env.RELEASE, ...path);
const column = async (query) => (await world.sql(query)).map((row) => Object.values(row)[0]);

test('the files of a release are made', async () => {
  expect(process.env.RELEASE).toMatch(/^\d+$/);
  expect(world.platform.database.embedded).toBe(true);
  // Throws if it is there: a release's files are never made again by later code.
  mkdirSync(inRelease());
  world.clock.time = new Date('2018-03-05T15:00:00Z');
  await setUpTowns();

  const disposed = await history.disposedSpill(world);
  await history.layers(world);
  const { spill, violation } = await history.spillToLien(world);
  await history.publishedNoncompliance(world);
  const permit = await history.permits(world);
  await world.jump('2026-11-30T10:00:00-05:00');
  await importLog();
  await history.phonedSpill(world);
  await history.erasedReporter(world);
  await history.formReport(world);
  await history.plannedDischarge(world);
  await world.jump('2026-12-01T07:00:00-05:00');
  await savePackets({
    spill: `spills/${spill.reference}/evidence`,
    redacted: `spills/${spill.reference}/evidence?redacted=true`,
    enforcement: `enforcement/${violation.reference}/evidence`,
    permit: `permits/${permit.reference}/evidence`,
  });
  const digest = await world.staff('get', '/api/v1/towns/chicopee/digest').expect(200);
  writeFileSync(inRelease('digest.txt'), digest.text);
  await history.people(world);
  await world.jump('2026-12-01T20:48:00-05:00');
  const cases = await alertsUnderWay(world);

  const facts = await factsOf({ ...cases, disposed: disposed.reference });
  writeFileSync(inRelease('facts.json'), `${JSON.stringify(facts, null, 1)}\n`);
  await saveDatabase();
}, 600_000);

async function setUpTowns() {
  const contacts = Object.entries(contactsFor(world.receivers));
  mkdirSync(inRelease('config'));
  for (const [town] of contacts) {
    const text = readFileSync(shipped(`config/towns/${town}.yaml`), 'utf8');
    const closed = text.replace(/^closures:$/m, 'closures: [2026-12-03]');
    writeFileSync(inRelease('config', `${town}.yaml`), closed);
  }
  await world.start({ PUBLIC_URL, CONFIG_DIR: inRelease('config') });
  for (const [town, roster] of contacts) {
    const [name, text] = [`${town}-contacts.yaml`, stringify(roster)];
    writeFileSync(inRelease(name), text);
    await perform(world.app, 'contacts load', { name, text });
  }
}

async function importLog() {
  const path = join(world.platform.settings.dataDir, 'log.csv');
  const lines = [
    'Date,Time,Address,Product,Volume (gallons),Crew',
    '2021-03-14,14:30,Front St,diesel,1200.5,North',
  ];
  writeFileSync(path, lines.join('\n'));
  await perform(world.app, 'import spills', { path, town: 'chicopee' });
}

async function savePackets(paths) {
  mkdirSync(inRelease('packets'));
  for (const [name, path] of Object.entries(paths)) {
    const { body } = await world.staff('get', `/api/v1/${path}`).responseType('blob').expect(200);
    writeFileSync(inRelease('packets', `${name}.zip`), body);
  }
}

async function factsOf(cases) {
  const api = {};
  for (const path of await apiPaths())
    api[path] = (await world.staff('get', path).expect(200)).body;
  const pages = await pagePaths();
  for (const path of pages) await world.staff('get', path).accept('html').expect(200);
  const { sid, request } = world.phones.calls.at(-1);
  return {
    commit: execFileSync('git', ['log', '-1', '--format=%H', '--', 'src', 'migrations'])
      .toString()
      .trim(),
    now: world.clock.now(),
    publicUrl: PUBLIC_URL,
    receiversUrl: world.receivers.url,
    token: world.token,
    account: { email: DESK.email, password: PASSWORD },
    cases,
    links: linksOf(cases),
    ringing: { sid, request },
    pages,
    api,
  };
}

/** Each webhook's acknowledgement links for each case, oldest first. */
function linksOf(cases) {
  const links = {};
  for (const [name, reference] of Object.entries(cases)) {
    links[name] = {};
    for (const { name: receiver, body } of world.receivers.attempts) {
      if (body.reference !== reference || !body.acknowledgeUrl) continue;
      const known = links[name][receiver] ?? [];
      links[name][receiver] = [...new Set([...known, pathOf(body.acknowledgeUrl)])];
    }
  }
  return links;
}

async function apiPaths() {
  const paths = await column(`
    SELECT 'spills/' || reference FROM spills
    UNION SELECT 'enforcement/' || reference FROM violations
    UNION SELECT 'permits/' || reference FROM permits
    UNION SELECT 'spills/' || reference || '/retention' FROM legal_holds ORDER BY 1`);
  const lists = ['records', 'parties', 'planned-discharges', 'accounts', 'callbacks', 'layers'];
  const ofTown = ['contacts', 'noncompliance'].map((name) => `towns/chicopee/${name}`);
  return [...paths, ...lists, ...ofTown].map((path) => `/api/v1/${path}`);
}

async function pagePaths() {
  const ofCases = await column(`
    SELECT '/staff/spills/' || reference FROM spills
    UNION SELECT '/staff/records/' || reference FROM legal_holds
    UNION SELECT '/staff/records/' || reference FROM disposals
    UNION SELECT '/staff/enforcement/' || reference FROM violations
    UNION SELECT '/staff/permits/' || reference FROM permits
    UNION SELECT '/staff/parties/' || id FROM parties
    UNION SELECT '/permit/' || token FROM private_links JOIN permits ON reference = case_id
      WHERE revoked_at IS NULL
    UNION SELECT '/yours/' || token FROM private_links JOIN spills ON reference = case_id
      WHERE revoked_at IS NULL
    ORDER BY 1`);
  const receipts = [];
  for (const reference of await column('SELECT reference FROM spills ORDER BY 1')) {
    const { receiptUrl } = await world.spill({ reference });
    if (receiptUrl) receipts.push(pathOf(receiptUrl));
  }
  const lists = ['', '/board', '/spills', '/enforcement', '/permits', '/records', '/planned'];
  return [...lists.map((list) => `/staff${list}`), ...ofCases, ...receipts];
}

async function saveDatabase() {
  const { dataDir } = world.platform.settings;
  await world.stop();
  await world.platform.database.close();
  const tar = execFileSync('tar', ['-c', '--owner=0', '--group=0', '-C', dataDir, 'database'], {
    maxBuffer: Infinity,
  });
  // The window spans the template databases, which are nearly alike.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(inRelease('data.tar.br'), brotliCompressSync(tar, { params }));

  const backup = await spillway({ DATA_DIR: dataDir }, 'backup', inRelease('town.backup'));
  expect(backup).toMatchObject({ status: 0, stderr: '' });
}
