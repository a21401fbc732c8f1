import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from '@jest/globals';
import { jpeg } from '../attachments/pictures.js';
import { importLayer } from '../maps/layers.fixtures.js';
import { CORNER, importNeighborhood } from '../maps/neighborhood.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const TOWN = '/api/v1/towns/chicopee';
const SEWAGE = { flowing: true, ammonia: '>6', surfactants: 0.5, chlorine: 0.1 };
const DRY = { flowing: false };
const reason = 'The wrong outfall';

const get = async (path) => (await world.staff('get', path).expect(200)).body;
const outfall = (id = 'OF-3') => get(`${TOWN}/outfalls/${id}`);
async function post(path, fields, status = 201) {
  const request = world.staff('post', `${TOWN}/outfalls/${path}`);
  const { body } = await request.send(fields).expect(status);
  await world.settle();
  return body;
}
const screen = (fields, id = 'OF-3') => post(`${id}/screenings`, fields);
const figure = async (id) =>
  (await get(`${TOWN}/annual-report`)).figures.find((it) => it.id === id).value;
async function remove(spill) {
  await world.act(spill, 'finding', { kind: 'illicit-connection', reason: 'Dye test' });
  await world.act(spill, 'removal', { outcome: 'removed', text: 'Capped' });
}

beforeEach(async () => {
  await world.loadContacts();
  await importNeighborhood(world);
});

test('the annual report does not call an undecided outfall clean', async () => {
  await screen({ flowing: true, ammonia: '>6', surfactants: '<1.0' });
  await screen(DRY, 'OF-1');
  expect(await world.read('/staff/annual/outfalls-screened?town=chicopee')).toMatch(
    /OF-1.*2026 No .*OF-3.*2026 Undecided/,
  );
});

test('a clean screening opens nothing, sets the next date, and counts its outfall once', async () => {
  expect(await world.read('/staff')).toContain('Outfalls to screen: 3');
  expect((await screen(DRY)).spill).toBeNull();
  await screen({ flowing: true, ammonia: 'ND' });
  expect(await outfall()).toMatchObject({ due: 'later', dueOn: '2029-11-25' });
  expect([await world.count('spills'), await figure('outfalls-screened')]).toEqual([0, 1]);
  expect(await world.read('/staff/annual/outfalls-screened?town=chicopee')).toContain('OF-3');
  expect(await world.read('/staff/outfalls?show=due')).not.toContain('OF-3');
  await post('OF-3/screenings', {}, refused(400, { flowing: 'whether water is flowing' }));
  await post('OF-3/screenings', { ...DRY, ammonia: '0,5' }, refused(400, { ammonia: 'or ND' }));
});

test('a screening in the rain leaves the outfall due', async () => {
  await screen({ ...DRY, rainInches: 0.11 });
  expect((await outfall()).due).toBe('due');
  await screen({ ...DRY, rainInches: 0.1 });
  expect((await outfall()).due).toBe('later');
});

test('signs of sewage open one case, even at once, and page nobody unless staff ask', async () => {
  const [first, second] = await Promise.all([screen(SEWAGE), screen(SEWAGE)]);
  expect(second.spill).toBe(first.spill);
  expect(await world.spill({ reference: first.spill })).toMatchObject({ classification: 'sewage' });
  expect([await world.count('spills'), world.receivers.at('dpw')]).toEqual([1, []]);
  expect(await world.read(`/staff/spills/${first.spill}`)).toContain('Trace it upstream');
  expect((await outfall()).catchment).toBe('to-investigate');

  const loud = await screen({ flowing: true, odor: 'petroleum', alert: true });
  expect(world.receivers.at('dpw').map((it) => it.reference)).toEqual([loud.spill]);
});

test("a device's own id keeps a screening once, at its true time, however late it comes", async () => {
  const [id, photo] = [randomUUID(), await jpeg(300, 200)];
  const send = (bytes) =>
    world
      .staff('post', `${TOWN}/screenings`)
      .field({ id, outfall: 'OF-3', ...SEWAGE, secondsAgo: 3 * 86_400 })
      .attach('photos', bytes, 'pipe.jpg')
      .expect(201);
  const { body } = await send(Buffer.from('cut short'));
  expect([body.at.slice(0, 10), body.photosRefused.length]).toEqual(['2026-11-22', 1]);
  await world.jump('2026-12-20T12:00:00Z');
  for (const bytes of [photo, photo]) expect((await send(bytes)).body.at).toBe(body.at);
  for (const table of ['screenings', 'screening_photos', 'attachments', 'spills'])
    expect([table, await world.count(table)]).toEqual([table, 1]);
  await post('OF-1/screenings', { id, ...DRY }, refused(409, 'Another screening has this id'));
});

test("a laboratory's result that follows can open the case", async () => {
  const { id, spill, outcome } = await screen({ ...SEWAGE, chlorine: '<0.02' });
  expect([spill, outcome.join()]).toEqual([
    null,
    expect.stringContaining('no result for bacteria'),
  ]);
  const later = await post(`OF-3/entries/${id}/results`, { eColi: '>2,420' });
  expect(later.spill).toMatch(/^2026-/);
  const [row] = await get('/api/v1/exports/screenings?format=json');
  expect(row).toMatchObject({
    outfall: 'OF-3',
    chlorine: '<0.02',
    eColi: '>2420',
    likelySewage: true,
  });
});

test('manholes narrow the pipes, and a removal is confirmed by a later screening', async () => {
  const spill = { reference: (await screen(SEWAGE)).spill };
  const upstream = () => get(`${TOWN}/outfalls/OF-3/upstream`);
  expect((await upstream()).manholesToCheck.slice(0, 2)).toEqual(['MH-16', 'MH-14']);
  await post('OF-3/manholes', { manhole: 'mh 14', ...SEWAGE });
  await post('OF-3/manholes', { manhole: 'MH-13', flowing: true });
  expect((await upstream()).suspectPipes).toContain('P-12');
  await post('OF-3/manholes', { manhole: 'MH-13', ...DRY });
  const { suspectPipes, manholesToCheck } = await upstream();
  expect(suspectPipes.filter((id) => /^P-1\d$/.test(id)).sort()).toEqual(['P-13', 'P-17', 'P-18']);
  expect(manholesToCheck).toEqual(['MH-17', 'MH-18']);
  await post('OF-3/manholes', { manhole: 'MH-1', ...DRY }, refused(400, { manhole: 'no such' }));
  expect([(await outfall()).catchment, await figure('catchments-investigated')]).toEqual([
    'investigating',
    0,
  ]);

  await remove(spill);
  const waiting = { catchment: 'removed', dueFor: 'removal', dueOn: '2027-11-25' };
  expect(await outfall()).toMatchObject(waiting);
  expect([await figure('catchments-investigated'), await figure('outfalls-screened')]).toEqual([
    1, 1,
  ]);
  await world.jump('2026-12-01T12:00:00Z');
  await screen({ flowing: true });
  expect(await outfall()).toMatchObject(waiting);
  await screen(DRY);
  expect(await outfall()).toMatchObject({ catchment: 'investigated', due: 'later' });
});

test('sewage after a removal is a new case', async () => {
  const { spill } = await screen(SEWAGE);
  await remove({ reference: spill });
  await world.jump('2026-12-01T12:00:00Z');
  expect((await screen(SEWAGE)).spill).not.toBe(spill);
  expect((await outfall()).catchment).toBe('to-investigate');
});

test('a discharge reported in the street is confirmed at the outfall that it drains to', async () => {
  const spill = await world.report(CORNER);
  await remove(spill);
  expect(await outfall()).toMatchObject({ dueFor: 'removal', spills: [spill.reference] });
  expect(await outfall('OF-2')).toMatchObject({ dueFor: 'first', spills: [] });
  await world.act(spill, 'entries/finding/reverse', { reason });
  expect((await outfall()).dueFor).toBe('first');
});

test('what is struck out stops counting, and can be put back', async () => {
  const screening = await screen(DRY);
  const finished = await post('OF-3/investigations', { notes: 'Every junction was dry' });
  const counts = async () => [
    await figure('outfalls-screened'),
    await figure('catchments-investigated'),
  ];
  for (const { id } of [screening, finished]) await post(`OF-3/entries/${id}/reverse`, { reason });
  expect([await counts(), (await outfall()).due]).toEqual([[0, 0], 'due']);
  expect(await world.read('/staff/outfalls/chicopee/OF-3')).toContain(reason);
  for (const { id } of [screening, finished]) await post(`OF-3/entries/${id}/restore`, { reason });
  expect(await counts()).toEqual([1, 1]);
});

test('importing the layer again loses nothing, even of an outfall that leaves it', async () => {
  const layer = (rows, more = '') =>
    importLayer(world, 'outfall', `Outfall ID,Lat,Long${more}\n${rows}`);
  await layer(
    'A,42.1,-72.6,High,Beach,6/1/2023,24\nB,42.2,-72.6,Excluded,,,',
    ',IDDE Rank,Rank Reason,Last Screened,Diameter',
  );
  const imported = { rank: 'high', rankReason: 'Beach', due: 'overdue', dueOn: '2026-06-01' };
  expect(await outfall('A')).toMatchObject(imported);
  expect(await world.read('/staff/outfalls/chicopee/A')).toContain('Diameter: 24');
  expect((await outfall('B')).due).toBeNull();
  await post('B/rank', { rank: 'low', reason: 'New houses' });
  await screen(DRY, 'B');

  await layer('A-1,42.1,-72.6');
  expect(await outfall('A-1')).toMatchObject(imported);
  expect(await outfall('B')).toMatchObject({ onMap: false, due: null, screenings: [{}] });
  expect(await world.read('/staff/outfalls')).toContain('Off the map');
  expect(await figure('outfalls-screened')).toBe(1);

  await layer('B,42.2001,-72.6,Problem', ',Priority');
  expect(await outfall('B')).toMatchObject({ onMap: true, rank: 'low', screenings: [{}] });
});

test("a spill's sample keeps its limits, is kept once, and takes later results", async () => {
  const spill = await world.report();
  const sample = { id: randomUUID(), kind: 'sample', text: 'Ditch', ...SEWAGE, ammonia: '<1.0' };
  const { id } = await world.act(spill, 'entries', sample);
  await world.act(spill, 'entries', sample);
  expect(await world.count('case_entries')).toBe(1);
  const page = () => world.read(`/staff/spills/${spill.reference}/work`);
  expect(await page()).toMatch(/Ammonia (<|&lt;)1.0 mg\/L is too coarse to compare with 0.5/);
  await world.act(spill, `entries/${id}/results`, { ammonia: 0.8 });
  expect(await page()).toContain('Likely sewage');
  expect(await page()).not.toContain('too coarse');
});

test("another town's staff reach neither an outfall nor its photos", async () => {
  const request = world.staff('post', `${TOWN}/outfalls/OF-3/screenings`).field(DRY);
  await request.attach('photos', await jpeg(30, 20), 'a.jpg').expect(201);
  const [{ id }] = await world.sql('SELECT id FROM screening_photos');
  await world.staff('get', `/staff/outfall-photos/${id}`).expect(200);
  const token = await world.tokenFor('dpw', ['amesbury']);
  await world
    .staff('get', `/staff/outfall-photos/${id}`, token)
    .expect(refused(404, 'no such photo'));
  const exported = await world.staff('get', '/api/v1/exports/screenings?format=json', token);
  expect(exported.body).toEqual([]);
});

test("a town in another state can screen, and is given none of this one's figures", async () => {
  await world.start({ CONFIG_DIR: 'test/rulebook/two-states' });
  await importLayer(world, 'outfall', 'Outfall ID,Lat,Long\nL-1,42.9,-85.7', 201, {
    town: 'lakeside',
  });
  const path = '/api/v1/towns/lakeside/outfalls/L-1';
  await world.staff('post', `${path}/screenings`).send(DRY).expect(201);
  expect(await get(path)).toMatchObject({ lastScreenedOn: '2026-11-25', dueOn: null });
  for (const page of ['/staff/outfalls/lakeside/L-1', '/staff/field/outfalls/lakeside'])
    expect(await world.read(page)).not.toMatch(/Massachusetts|CMR|0\.1 inch/);
});

test('its case says that staff found it', async () => {
  const { spill } = await screen(SEWAGE);
  expect(await world.read(`/staff/spills/${spill}/history`)).toContain('Town staff found');
});

test('a repeat that asks for the departments pages them, once', async () => {
  const sent = { id: randomUUID(), flowing: true, odor: 'petroleum' };
  await screen(sent);
  await screen({ ...sent, alert: true });
  await screen({ ...sent, alert: true });
  expect([await world.count('spills'), world.receivers.at('dpw').length]).toEqual([1, 1]);
});

test('a case that is opened at an outfall comes out there, whatever basin is nearest', async () => {
  for (const id of ['OF-1', 'OF-2', 'OF-3']) {
    const { drainsTo } = await world.spill({ reference: (await screen(SEWAGE, id)).spill });
    expect(drainsTo).toMatchObject({ inlet: null, outfalls: [{ id }], assumed: false });
  }
});
