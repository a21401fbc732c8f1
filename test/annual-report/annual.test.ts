import { expect, test } from '@jest/globals';
import { fetchPdf } from '../support/pdf.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';

// CI runs this on PostgreSQL too: the tallies are SQL, and depend on the locale.
const world = useWorld();
const API = '/api/v1/towns/chicopee/annual-report';
const get = async (path) => (await world.staff('get', API + path).expect(200)).body;
const figures = async (year) =>
  Object.fromEntries((await get(`?year=${year}`)).figures.map(({ id, value }) => [id, value]));

async function found(fields = {}, finding = {}) {
  const spill = await world.report({ occurredAt: '2026-06-01T08:00', ...fields });
  await world.act(spill, 'finding', { kind: 'illicit-discharge', reason: 'Dye test', ...finding });
  return spill;
}
const remove = (spill, more) =>
  world.act(spill, 'removal', { outcome: 'removed', text: 'Capped', ...more });

test("a year turns at the town's midnight, and each figure opens onto its records", async () => {
  await found();
  await world.loadContacts();
  const june = await found({ material: 'raw sewage' }, { foundAt: '2026-06-30T23:59' });
  const july = await found({}, { foundAt: '2026-07-01T00:00' });
  const overflow = await found(
    { material: 'sewage' },
    { kind: 'obstruction', sewerOverflow: true },
  );
  await found({}, { kind: 'unfounded', sewerOverflow: true });
  await remove(june, { gallonsPerDay: 150 });
  await remove(july, { gallonsPerDay: 5 });
  await world.act(july, 'link', { other: (await found()).reference });

  expect(await figures(2025)).toMatchObject({
    identified: 1,
    'identified-to-date': 1,
    'removed-to-date': 0,
  });
  const expected = {
    identified: [1, july],
    removed: [2, june, july],
    'identified-to-date': [2, june, july],
    'removed-to-date': [2, june, july],
    'sewage-removed': [150, june],
    'other-flow-removed': [5, july],
    'overflows-identified': [1, overflow],
    'overflows-removed': [0],
  };
  const totals = await figures(2026);
  for (const [id, [total, ...spills]] of Object.entries(expected)) {
    const { records } = await get(`/figures/${id}`);
    expect([id, totals[id], records.map((it) => it.reference)]).toEqual([
      id,
      total,
      spills.map((it) => it.reference),
    ]);
  }
  expect((await get('')).permitYear).toMatchObject({
    lastDay: '2027-06-30',
    dueDate: '2027-09-28',
    confirmed: false,
  });
  expect(await world.read('/staff/annual/identified')).toContain(july.reference);
});

test('the charts count answers, deadlines and repeats, and history only as spills', async () => {
  await world.loadContacts();
  await world.report({ reporter: { role: 'responsible' }, channel: 'phone' });
  await world.report({ location: 'front street at Grape St.' });
  await world.report();
  const history = await found({ location: 'Elm St', material: 'sewage' });
  await world.sql('UPDATE spills SET imported = true WHERE reference = $1', [history.reference]);
  for (const { acknowledgeUrl } of world.receivers.at('fire').slice(0, 2)) {
    await world.jump('2m');
    await world.http.post(new URL(acknowledgeUrl).pathname).send({ by: 'Dispatch' });
  }
  world.clock.time = new Date('2026-12-15T12:00:00Z');

  const report = await get('');
  expect(report.months[4]).toMatchObject({ month: '2026-11', spills: 4 });
  expect(report.figures[0].value).toBe(0);
  expect(report.answers.find(({ agency }) => agency === 'fire')).toMatchObject({
    alerts: 3,
    unanswered: 1,
    medianSeconds: 180,
    slowestSeconds: 240,
  });
  expect(report.deadlines).toContainEqual({
    clock: 'confirm-in-writing',
    met: 0,
    late: 0,
    overdue: 1,
    open: 0,
  });
  expect(report.repeatPlaces).toMatchObject([{ spills: 3 }]);
  expect(await fetchPdf(world.staff('get', `${API}/pdf`), 'annual')).toMatch(
    /September 28, 2027.*unconfirmed.*Slowest 4 min\. 1 of 3 never answered/,
  );
});

test("another town's report, an unknown figure and a year that is none are refused", async () => {
  await world
    .staff('get', API, await world.tokenFor('dpw', ['amesbury']))
    .expect(refused(404, { town: 'your own towns' }));
  await world.staff('get', `${API}/figures/constructor`).expect(refused(404, 'no such figure'));
  for (const year of ['soon', '2026.5', '0'])
    await world
      .staff('get', `${API}?year=${year}`)
      .expect(refused(400, { year: /Must be a (year|number)/ }));
});
