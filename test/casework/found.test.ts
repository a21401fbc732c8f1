import { beforeEach, expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { DIESEL, useWorld } from '../support/world.js';

const world = useWorld();
const SUDS = { town: 'chicopee', location: 'Outfall by Mill St', material: 'car wash suds' };
const paged = () => world.receivers.received.map(({ name }) => name).sort();

beforeEach(() => world.loadContacts());

async function found(fields, status = 201) {
  const { body } = await world.staff('post', '/api/v1/discharges').send(fields).expect(status);
  await world.settle();
  return body;
}

async function figures(year = 2026) {
  const { body } = await world.staff('get', `/api/v1/towns/chicopee/annual-report?year=${year}`);
  return Object.fromEntries(body.figures.map(({ id, value }) => [id, value]));
}

test("it pages nobody, stays off the board, starts the town's clock and is counted", async () => {
  const spill = await found({ ...SUDS, kind: 'illicit-connection', foundAt: '2026-11-02T10:00' });
  expect(paged()).toEqual([]);
  expect(await world.read('/staff/board')).not.toContain('Mill St');
  expect(await world.duties(spill)).toEqual([['remove-illicit-discharge', '2027-01-04', 'open']]);
  expect(await figures()).toMatchObject({ identified: 1, removed: 0 });
  expect(await world.read(`/staff/spills/${spill.reference}/history`)).toMatch(
    /Town staff found the discharge.*without alerting any department/,
  );
});

test('grave and recent words are asked about, and old or removed ones are not', async () => {
  await found(DIESEL, refused(400, { stayQuiet: 'reads as oil' }));
  await found({ ...SUDS, description: 'A worker was hurt' }, refused(400, { stayQuiet: 'recent' }));
  expect(await world.count('spills')).toBe(0);
  await found({ ...DIESEL, foundAt: '2026-10-04T06:00' });
  await found({ ...DIESEL, kind: 'illicit-discharge', removedAt: '2026-11-25T09:00' });
  await found({ ...DIESEL, stayQuiet: true });
  expect(paged()).toEqual([]);
  await found({ ...DIESEL, alert: true });
  expect(paged()).toEqual(['dpw', 'fire', 'health', 'police']);
});

test("a test kit's reading is no release of that chemical, and is never called harmless", async () => {
  const reads = (description, as) =>
    found(
      { town: 'chicopee', location: 'Mill St', description },
      refused(400, { stayQuiet: `reads as ${as}` }),
    );
  await reads('Ammonia 6 mg/L, slight odor', 'an unknown');
  await reads('Car wash suds. Ammonia >6 mg/L, chlorine: 0.1 mg/L', 'an unknown');
  await reads('Ammonia leaking from a tank. Ammonia 6 mg/L in the brook', 'hazardous');
  await reads('Chlorine 5000 mg/L', 'hazardous');
});

test('a removal before the finding is refused whole', async () => {
  const backward = { kind: 'illicit-discharge', foundAt: '2026-11-02', removedAt: '2026-10-02' };
  await found({ ...SUDS, ...backward, alert: true }, refused(400, { removedAt: 'before the day' }));
  expect([await world.count('spills'), paged()]).toEqual([0, []]);
});

const correct = (spill, fact, value) =>
  world.act(spill, 'corrections', { fact, value, reason: 'Looked again' });

test('mending it pages nobody, and staff can ask at any time, once', async () => {
  const spill = await world.report({ material: 'suds', alert: false });
  await correct(spill, 'material', 'sewage');
  await correct(spill, 'amount', '900 gallons');
  expect([spill.alerts, paged()]).toEqual([[], []]);
  await world.act(spill, 'alert-again', { reason: 'It is still flowing' });
  await world.act(spill, 'alert-again', { reason: 'It is still flowing' });
  expect(paged()).toEqual(['dpw', 'fire', 'health', 'police']);
  expect(world.receivers.at('fire')[0]).toMatchObject({ urgent: true, material: 'sewage' });
  expect(await world.read('/staff/board')).toContain('Front St');
});

test.each([
  ['material', 'gasoline'],
  ['injuries', 'true'],
])('a correction of its %s to %s pages, unless it is old', async (fact, value) => {
  await correct(await found({ ...SUDS, foundAt: '2026-10-04T06:00' }), fact, value);
  expect(paged()).toEqual([]);
  await correct(await found(SUDS), fact, value);
  expect(world.receivers.at('dpw')).toMatchObject([{ urgent: true }]);
});

test('a report that is linked to it pages once, and hands its paging on if it is withdrawn', async () => {
  const [main, report] = [await found(SUDS), await world.report()];
  const pagedFor = () => world.receivers.at('fire').map(({ reference }) => reference);
  await world.act(main, 'link', { other: report.reference });
  expect(pagedFor()).not.toContain(main.reference);
  await world.act(report, 'stand-down', { reason: 'A duplicate' });
  expect(pagedFor()).toContain(main.reference);
  expect(await world.read('/staff/board')).toContain('Mill St');
});

test('linking a report that was stood down does not tell anyone that it is active', async () => {
  const [main, report] = [await found(SUDS), await world.report()];
  await world.act(report, 'stand-down', { reason: 'Only suds' });
  await world.act(main, 'link', { other: report.reference });
  expect(JSON.stringify(world.receivers.received)).not.toMatch(/STILL ACTIVE/);
  expect(
    await world.sql("SELECT 1 FROM incidents WHERE stand_down -> 'stillActive' <> '[]'"),
  ).toEqual([]);
});

test('the public can never silence a report', async () => {
  const tokens = [['reporter'], ['viewer'], ['dpw', ['amesbury']]];
  const quiet = (at) => ({ ...DIESEL, location: `${at} Elm St`, alert: false });
  const { body } = await world.http.post('/api/v1/reports').send(quiet(1)).expect(201);
  expect(body.warnings).toMatchObject([{ field: 'alert' }]);
  await world.http.post('/report').type('form').send(quiet(2)).expect(303);
  for (const [index, grant] of tokens.entries()) {
    const token = await world.tokenFor(...grant);
    await world
      .staff('post', '/api/v1/reports', token)
      .send(quiet(3 + index))
      .expect(201);
  }
  await world.settle();
  expect(world.receivers.at('fire')).toHaveLength(5);
});

test('totals to date start from the earlier ones, and count nothing twice', async () => {
  const kind = 'illicit-discharge';
  await found({ ...SUDS, kind, foundAt: '2026-05-04', removedAt: '2026-08-03' });
  await found({ ...SUDS, kind, foundAt: '2026-09-01' });
  const totals = { through: '2026-06-30', identified: 40, removed: 35, source: 'The 2026 report' };
  const save = (fields) =>
    world.staff('post', '/api/v1/towns/chicopee/earlier-totals').send(fields);
  await save({ ...totals, removed: 41 }).expect(refused(400, { removed: 'more than were' }));
  await save(totals).expect(201);
  expect(await figures()).toMatchObject({ 'identified-to-date': 41, 'removed-to-date': 36 });
  expect(await figures(2025)).toMatchObject({ identified: 1, 'identified-to-date': 40 });
  expect(await figures(2024)).toMatchObject({ 'identified-to-date': 0 });
  expect(await world.read('/staff/annual/removed-to-date?town=chicopee')).toMatch(
    /1 record .* adds 35 from before Spillway/,
  );
});

test('a training is logged, listed in its year, and can be struck out', async () => {
  const training = { town: 'chicopee', day: '2026-10-06', topic: 'Sampling outfalls', people: 7 };
  const { body } = await world.staff('post', '/api/v1/trainings').send(training).expect(201);
  expect([(await figures())['trainings-held'], (await figures(2025))['trainings-held']]).toEqual([
    1, 0,
  ]);
  expect(await world.read('/staff/annual/trainings-held?town=chicopee')).toMatch(
    /Sampling outfalls 7/,
  );
  const strike = (token) =>
    world.staff('post', `/api/v1/trainings/${body.id}/reverse`, token).send({ reason: 'Put off' });
  await strike(await world.tokenFor('dpw', ['amesbury'])).expect(refused(404, 'no such training'));
  await strike().expect(201);
  expect((await figures())['trainings-held']).toBe(0);
});

test('a removal ends the flow on every report of the spill, and a schedule does not', async () => {
  const spill = await world.report({ ...SUDS, stillFlowing: true });
  const other = await world.report({ ...SUDS, location: 'Front St', stillFlowing: true });
  await world.act(spill, 'link', { other: other.reference });
  await world.act(spill, 'finding', { kind: 'illicit-discharge', reason: 'Dye test' });
  await world.act(spill, 'removal', { outcome: 'scheduled', text: 'By March' });
  expect((await world.spill(spill)).stillFlowing).toBe(true);

  await world.act(spill, 'removal', { outcome: 'removed', text: 'Capped' });
  expect(await world.read(`/staff/spills/${spill.reference}`)).toContain('Still flowing No');
  expect((await world.spill(other)).stillFlowing).toBe(false);
});

test.each([
  ['2026-11-26', true],
  ['2026-11-28T09:00', true],
  ['2026-11-28', false],
])('after a removal on %s, a report of November 28 at 9:20 still flows: %s', async (at, flows) => {
  const spill = await world.report({ ...SUDS, stillFlowing: true });
  await world.act(spill, 'finding', { kind: 'illicit-discharge', reason: 'Dye test' });
  await world.jump('3d');
  const later = await world.report({ stillFlowing: true });
  await world.act(spill, 'link', { other: later.reference });
  await world.act(spill, 'removal', { outcome: 'removed', text: 'Capped', at });
  expect((await world.spill(spill)).stillFlowing).toBe(false);
  expect((await world.spill(later)).stillFlowing).toBe(flows);
});

/** One spill, with a linked report for each answer after the first. */
async function removed(...answers) {
  const all = [];
  for (const [at, stillFlowing] of answers.entries())
    all.push(await world.report({ ...SUDS, location: `${at} Front St`, stillFlowing }));
  for (const { reference } of all.slice(1)) await world.act(all[0], 'link', { other: reference });
  await world.act(all[0], 'finding', { kind: 'illicit-discharge', reason: 'Dye test' });
  await world.act(all[0], 'removal', { outcome: 'removed', text: 'Capped' });
  return all;
}
const flows = (all) => Promise.all(all.map(async (it) => (await world.spill(it)).stillFlowing));
const mark = (spill, change) => world.act(spill, `entries/finding/${change}`, { reason: 'Wrong' });
const correctFlow = (spill, value) =>
  world.act(spill, 'corrections', { fact: 'stillFlowing', value, reason: 'Seen today' });

test('striking a removal out restores the flow that it ended, and putting it back ends it', async () => {
  const all = await removed(true, true, false);
  await mark(all[0], 'reverse');
  expect(await flows(all)).toEqual([true, true, false]);
  await mark(all[0], 'restore');
  expect(await flows(all)).toEqual([false, false, false]);
});

test('the departments hear that a flow is restored, and are not asked to answer again', async () => {
  const spill = await world.report({ stillFlowing: true });
  await world.act(spill, 'finding', { kind: 'illicit-discharge', reason: 'Dye test' });
  await world.act(spill, 'removal', { outcome: 'removed', text: 'Capped' });
  await mark(spill, 'reverse');
  await world.jump('5m');
  expect(JSON.stringify(world.receivers.at('fire').at(-1))).toContain('Still flowing: Yes');
  expect(await world.sql('SELECT times_asked FROM incidents')).toEqual([{ times_asked: 1 }]);
});

test('what someone has said of the flow since a removal outlasts its striking and its return', async () => {
  const all = await removed(true, true);
  for (const value of ['true', 'false']) await correctFlow(all[0], value);
  await correctFlow(all[1], 'true');
  await mark(all[0], 'reverse');
  expect(await flows(all)).toEqual([false, true]);
  await mark(all[0], 'restore');
  expect(await flows(all)).toEqual([false, true]);
});

test("a report that was linked by mistake is not stopped by another spill's removal", async () => {
  const all = await removed(true, true);
  await world.act(all[0], 'unlink', { other: all[1].reference });
  expect(await flows(all)).toEqual([false, true]);
  await world.act(all[0], 'link', { other: all[1].reference });
  expect(await flows(all)).toEqual([false, false]);
});
