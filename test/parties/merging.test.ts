import { expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { CASE_REFERENCES, OWN_ROWS } from '../../src/follow-up/parties/merging/references.js';
import { SiteDetails } from '../../src/follow-up/sites/site-details.service.js';
import { nameKey } from '../../src/town/parties/duplicates.js';
import { KnownSites } from '../../src/town/sites/known-sites.job.js';
import { openCase } from '../enforcement/support.js';
import { refused } from '../support/refusal.js';
import { pathOf, useWorld } from '../support/world.js';

const world = useWorld();
const town = 'chicopee';

const post = async (path, fields, status = 201) =>
  (await world.staff('post', `/api/v1/${path}`).send(fields).expect(status)).body;
const add = (fields, status) =>
  post('parties', { town, kind: 'industrial', address: '1 Mill St', ...fields }, status);
const merge = (from, into, status) => post(`parties/${from.id}/merge`, { into: into.id }, status);
const against = (...parties) =>
  openCase(world, {
    ...{ town, description: 'Washout', property: '12 Elm St', happenedOn: '2026-11-20' },
    violatorIds: parties.map(({ id }) => id),
    ownerId: parties[0].id,
  });

async function addSite(party, name, phone) {
  const materials = [{ id: randomUUID(), name, amount: '', keptAt: '', row: 0 }];
  const form = { address: '1 Mill St', contacts: [{ name, phone }], shutOffs: name, materials };
  const file = { name: 'sheet.pdf', type: 'application/pdf', original: Buffer.from(name) };
  const saving = { by: 'Dana', files: new Map([[0, file]]) };
  await world.app.get(SiteDetails).save(party, { ...form, was: 'none', pin: null }, saving);
  return (await world.sql('SELECT code FROM sites WHERE party_id = $1', [party.id]))[0].code;
}

test('names that differ only in dress are the same', () => {
  const names = [
    'ACME Plating, Inc.',
    'Acme Plating Inc',
    'The Acmé Plating Co.',
    'Acme-Plating L.L.C.',
  ];
  expect(new Set(names.map(nameKey)).size).toBe(1);
  expect(nameKey('Smith & Sons')).toBe(nameKey('Smith and Sons'));
  expect(
    new Set(['Acme Paving', 'Acme Plating', 'The Co', 'Inc', '&', '#'].map(nameKey)).size,
  ).toBe(6);
});

test('a duplicate is refused until staff say which it is', async () => {
  const acme = await add({ name: 'Acme Plating Inc', email: 'a@example.org', phone: '4135550142' });
  const spill = await world.report();
  const checkDuplicates = true;
  for (const same of [
    { name: 'ACME Plating, Inc.' },
    { email: 'A@example.org' },
    { phone: '(413) 555-0142' },
  ]) {
    const twin = { name: 'Other', checkDuplicates, ...same };
    const refusal = refused(400, { sameAs: 'Acme Plating Inc is already' });
    await add(twin, refusal);
    await world.act(spill, 'party', twin, refusal);
    expect((await add({ ...twin, sameAs: acme.id })).id).toBe(acme.id);
  }
  expect(await world.count('parties')).toBe(1);
  await add({ name: 'Acme Plating', checkDuplicates, town: 'amesbury' });
  const other = await add({ name: 'Acme Plating', checkDuplicates, sameAs: 'none' });
  await post(`parties/${other.id}`, { contactName: 'Lee', checkDuplicates });
  await post(`parties/${other.id}`, { email: 'a@example.org', checkDuplicates }, 400);
});

test('a merge knows of every column that can hold a party', async () => {
  // A new uuid column fails this until it is moved by a merge, or listed here as something else.
  const OTHER_THINGS =
    /\.(id|(account|alert|report|link|instrument|confirmation|original|layer|material|import|outfall|screening)_id)$|^api_tokens\.owner_id|^parties\.former_ids|^import_tallies\.run|\.attempt$/;
  const columns = await world.sql(`SELECT table_name || '.' || column_name AS name
    FROM information_schema.columns WHERE table_schema = 'public' AND udt_name IN ('uuid', '_uuid')`);
  const known = [
    ...CASE_REFERENCES.map(({ table, column }) => `${table}.${column}`),
    ...OWN_ROWS.map((table) => `${table}.party_id`),
  ];
  const found = columns.map(({ name }) => name).filter((name) => !OTHER_THINGS.test(name));
  expect(found.sort()).toEqual(known.sort());
});

test('everything moves, papers stay as served, and the old address leads on', async () => {
  const kept = await add({ name: 'Acme Plating Inc' });
  const twin = await add({ name: 'ACME Plating', phone: '4135550142' });
  const spill = await world.report();
  await world.act(spill, 'party', { partyId: twin.id });
  await post('permits', { town, applicantId: twin.id, project: 'Yard', address: '4 Oak St' });
  await post(`parties/${twin.id}/link`, {});
  const posters = [
    await addSite(kept, 'Acid', '+14135550101'),
    await addSite(twin, 'Lye', '+14135550102'),
  ];
  const [first, joint] = [await against(twin), await against(twin, kept)];
  const ticket = await first.issue('ticket');
  await first.step('sent', ticket, { detail: 'hand' });
  await joint.issue('notice-of-violation');
  const [paper, duties] = [await first.pdf(ticket), await world.count('duties')];
  expect(await world.read(`/staff/parties/${twin.id}/merge?into=${kept.id}`)).toContain(
    first.reference,
  );

  expect(await merge(twin, kept)).toMatchObject({ name: kept.name, phone: '+14135550142' });
  await merge(twin, kept);

  const tables = await world.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'
    AND tablename NOT LIKE 'ledger%' AND tablename <> 'parties'`);
  for (const { tablename } of tables) {
    const left = await world.sql(`SELECT FROM ${tablename} it WHERE strpos(it::text, $1) > 0`, [
      twin.id,
    ]);
    expect([tablename, left.length]).toEqual([tablename, 0]);
  }
  expect(await first.pdf(ticket)).toEqual(paper);
  expect(await world.count('duties')).toBe(duties);
  expect((await joint.read()).violatorIds).toEqual([kept.id]);
  const next = await against(kept);
  expect(await next.pdf(await next.issue('ticket', { from: '2026-11-23' }))).toContain(
    'Earlier offenses: 1',
  );
  for (const it of [spill, first, joint])
    expect((await world.ledger(it)).filter(({ type }) => type === 'party.merged')).toHaveLength(1);
  for (const code of posters) {
    const { id, shutOffs, materials } = world.app.get(KnownSites).withCode(code);
    expect([id, shutOffs, materials.filter((it) => it.sheetId).length]).toEqual([
      kept.id,
      'Acid\nLye',
      2,
    ]);
  }
  await world
    .staff('get', `/staff/parties/${twin.id}`)
    .expect('Location', `/staff/parties/${kept.id}`);
  expect((await (await against(twin)).read()).violatorIds).toEqual([kept.id]);
});

test("a contact who is dropped loses their links, and the kept one's show both", async () => {
  const kept = await add({ name: 'Acme', email: 'new@example.org' });
  const twin = await add({ name: 'Acme Inc', email: 'old@example.org' });
  const spill = await world.report();
  await world.act(spill, 'party', { partyId: twin.id });
  const [{ token }] = await world.sql('SELECT token FROM private_links');
  const [ours, theirs] = [
    await post(`parties/${kept.id}/link`, {}),
    await post(`parties/${twin.id}/link`, {}),
  ];
  await merge(twin, kept);
  await world.http.get(pathOf(theirs.url)).expect(404);
  await world.http.get(`/yours/${token}`).expect(404);
  expect(await world.read(ours.url)).toContain(spill.reference);
});

test("erasing a merged party's contact reaches what was recorded under its old id", async () => {
  const kept = await add({ name: 'Acme' });
  await merge(await add({ name: 'Acme Inc', contactName: 'Zed Quill' }), kept);
  await post(`parties/${kept.id}/erasures`, { reason: 'He asked' });
  expect(await world.sql("SELECT text FROM ledger_personal WHERE text ~ 'Quill'")).toEqual([]);
});

test('a spill follows the kind of site that its party is merged into', async () => {
  const twin = await add({ name: 'Acme', kind: null });
  const spill = await world.report();
  await world.act(spill, 'party', { partyId: twin.id });
  const before = await world.duties(spill);
  await merge(twin, await add({ name: 'Acme Inc' }));
  expect(await world.sql('SELECT facility_kind FROM spills')).toEqual([
    { facility_kind: 'industrial' },
  ]);
  expect((await world.duties(spill)).length).toBeGreaterThan(before.length);
});

test('a merge with itself, across towns or from an old page is refused', async () => {
  const [one, two] = [await add({ name: 'A' }), await add({ name: 'B' })];
  await merge(one, one, refused(400, { into: 'another party' }));
  await merge(
    one,
    await add({ name: 'A', town: 'amesbury' }),
    refused(400, { into: "this town's" }),
  );
  await post(`parties/${two.id}`, { name: 'C' });
  await post(
    `parties/${one.id}/merge`,
    { into: two.id, was: '1.1' },
    refused(409, 'changed meanwhile'),
  );
});
