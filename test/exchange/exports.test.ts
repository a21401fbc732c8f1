import { expect, jest, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { askService } from '../../src/cli/control-client.js';
import { startControlServer } from '../../src/cli/control-server.js';
import { perform } from '../../src/cli/tasks.js';
import { SpillSearch } from '../../src/spills/search/search.service.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const get = (path, token) => world.staff('get', `/api/v1/exports/${path}`, token);
const FACILITY = {
  channel: 'phone',
  reporter: { role: 'responsible' },
  facility: { name: 'Acme', kind: 'commercial' },
};

async function importHistory(count) {
  const path = join(world.platform.settings.dataDir, 'log.csv');
  const rows = Array.from({ length: count }, (_, n) => `2020-03-14,${n} Elm St,diesel`);
  writeFileSync(path, ['Date,Location,Material', ...rows].join('\n'));
  await perform(world.app, 'import spills', { path, town: 'chicopee' });
}

test("JSON has each spill in the API's shape, without its private link", async () => {
  await world.loadContacts();
  const { receiptUrl, ...spill } = await world.spill(await world.report(FACILITY));
  const { body, text } = await get('spills?format=json').expect(200);
  expect(body).toMatchObject([spill]);
  expect(spill.duties.length).toBeGreaterThan(0);
  expect(text).not.toContain(receiptUrl.split('/').at(-1));
});

test('CSV keeps formulas as text and negative numbers as numbers', async () => {
  const place = { latitude: 42.1, longitude: -72.6, location: '=HYPERLINK("x")' };
  await world.report({ ...place, material: '-2+3 diésel', description: 'a;@b\nc' });
  const csv = (await get('spills').expect(200)).text;
  expect(csv).toMatch(/^\uFEFFreference,/);
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    {
      location: `'=HYPERLINK("x")`,
      material: "'-2+3 diésel",
      description: 'a;@b\nc',
      longitude: '-72.6',
    },
  ]);
  const { features } = (await get('spills?format=geojson')).body;
  expect(features[0].geometry).toEqual({ type: 'Point', coordinates: [-72.6, 42.1] });
});

test("an export follows its page's filters, and refuses a bad one", async () => {
  await world.report();
  await world.report({ location: 'Elm St' });
  const page = await world.staff('get', '/staff/spills?q=elm&view=list').accept('html');
  expect(page.text).toContain('/api/v1/exports/spills?q=elm&amp;format=csv');
  expect((await get('spills?q=elm&format=json')).body).toMatchObject([{ location: 'Elm St' }]);
  await get('spills?from=never').expect(refused(400, { from: 'no four-digit year' }));
});

test('every list is exported, to its own town only', async () => {
  const post = (path, fields) =>
    world
      .staff('post', `/api/v1/${path}`)
      .send({ town: 'chicopee', ...fields })
      .expect(201);
  const spill = await world.report(FACILITY);
  const party = (await post('parties', { name: 'Acme', kind: 'commercial' })).body;
  await post('planned-discharges', {
    kind: 'dye-test',
    who: 'Acme',
    location: 'Elm St',
    startsOn: '2026-12-01',
    endsOn: '2026-12-01',
  });
  await world.sql(
    `INSERT INTO violations (reference, town, practice, description, happened_on, property, violator_ids, opened_at, version)
     VALUES ($1, 'chicopee', true, 'Dumping', '2026-11-20', 'Elm St', $2, now(), 1)`,
    [spill.reference, [party.id]],
  );
  const outsider = await world.tokenFor('viewer', ['amesbury']);
  for (const [list, row] of Object.entries({
    spills: { facility: 'Acme' },
    parties: { name: 'Acme' },
    'planned-discharges': { who: 'Acme' },
    records: { whose: 'Acme' },
    enforcement: { against: 'Acme' },
    deadlines: { clock: 'confirm-in-writing', status: 'open' },
  })) {
    expect((await get(`${list}?format=json`)).body).toContainEqual(expect.objectContaining(row));
    expect((await get(`${list}?format=json`, outsider)).body).toEqual([]);
  }
});

test('history of several pages streams through the service, and a fault halfway is an error', async () => {
  await importHistory(450);
  const { settings } = world.platform;
  const shut = await startControlServer(world.app, settings);
  const ask = (town) =>
    text(askService(settings, 'export spills', { town, format: 'json' }, new Error()));
  try {
    const spills = JSON.parse(await ask('chicopee'));
    expect([spills.length, new Set(spills.map(({ location }) => location)).size]).toEqual([
      450, 450,
    ]);
    await expect(ask('oz')).rejects.toThrow('oz');

    const search = world.app.get(SpillSearch);
    const page = search.page.bind(search);
    jest
      .spyOn(search, 'page')
      .mockImplementation((query, ...rest) =>
        query.after ? Promise.reject(new Error('Lost')) : page(query, ...rest),
      );
    await expect(ask('chicopee')).rejects.toThrow();
    await expect(get('spills')).rejects.toThrow();
    expect(world.takeErrors()).toHaveLength(2);
  } finally {
    shut();
  }
});
