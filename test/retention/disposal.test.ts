import { expect, test } from '@jest/globals';
import { listRetainedTables } from '../../src/platform/database/retention.js';
import { jpeg } from '../attachments/pictures.js';
import { addFieldwork } from '../outfalls/fieldwork.js';
import { refused } from '../support/refusal.js';
import { pathOf, step, useWorld } from '../support/world.js';
import { expectLedgerIntact, tablesHolding } from './dump.js';

// CI runs this on PostgreSQL too: disposal must get past the triggers that guard the ledger.
const world = useWorld();
const APPROVAL = { approval: 'SR-34-7', approvedOn: '2034-01-03' };
const LATER = '2034-01-04T10:00:00-05:00';
const refusal = async (spill) => (await world.act(spill, 'disposal', APPROVAL, 409)).detail;

async function contained(fields = {}) {
  const spill = await world.report(fields);
  await world.act(spill, 'stand-down', { reason: 'Contained' });
  return spill;
}

test('every table that belongs to a case is one that disposal and erasure know', async () => {
  const found = await world.sql(`SELECT DISTINCT table_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name IN ('case_id', 'reference')`);
  const known = listRetainedTables(world.platform.database.manager).map(({ table }) => table);
  const others = found.map(({ name }) => name).filter((name) => !known.includes(name));
  expect(others.sort()).toEqual([
    'disposals',
    'drills',
    'ledger_entries',
    'ledger_heads',
    'ledger_personal',
  ]);
});

test('each thing that bars a disposal is named', async () => {
  await world.loadContacts();
  const spill = await contained({
    channel: 'phone',
    reporter: { role: 'responsible' },
    facility: { kind: 'commercial' },
  });
  await world.act(spill, 'holds', { reason: 'Lawsuit' });
  await world.act(spill, 'party', { name: 'Valley Freight', kind: 'commercial' });
  const violation = { spill: spill.reference, description: 'Let diesel into a drain' };
  await world.staff('post', '/api/v1/enforcement').send(violation).expect(201);
  const detail = await refusal(spill);
  for (const words of [
    'is not closed',
    'legal hold (Lawsuit)',
    'unmet deadline',
    'November 25, 2029',
    'open enforcement case',
  ])
    expect(detail).toContain(words);
});

test('linked reports go together, once no hold is left on any, and only on a real approval', async () => {
  await world.loadContacts();
  const [main, other] = [await contained(), await contained()];
  await world.http
    .post(pathOf(other.receiptUrl))
    .attach('photos', await jpeg(), 'drain.jpg')
    .accept('html')
    .expect(303);
  const [photo] = await world.sql('SELECT id FROM attachments');
  await world.act(main, 'link', { other: other.reference });
  await world.act(main, 'close', { outcome: 'Cleaned up' });
  const hold = await world.act(other, 'holds', { reason: 'Audit' });
  await world.jump(LATER);
  expect(await refusal(main)).toBe(`${other.reference} is under a legal hold (Audit).`);
  await world.act(other, `holds/${hold.id}/release`, { reason: 'Audit over' });
  expect(await refusal(other)).toContain(`report of ${main.reference}`);

  for (const [approvedOn, reason] of [
    [undefined, 'Enter the date'],
    ['2034-01-05', 'not in the future'],
    ['2020-01-01', 'before the case was closed'],
  ])
    await world.act(
      main,
      'disposal',
      { ...APPROVAL, approvedOn },
      refused(400, { approvedOn: reason }),
    );
  const path = `/api/v1/spills/${main.reference}/disposal`;
  await world
    .staff('post', path, await world.tokenFor('dpw'))
    .send(APPROVAL)
    .expect(refused(403, 'The dpw role may not'));
  await world.act(main, 'disposal', APPROVAL);

  expect(await tablesHolding(world, /diesel|Grape|drain\.jpg|Audit/i)).toEqual([]);
  expect((await world.ledger(other)).at(-2).data.attachments).toEqual([photo.id]);
  await world.act(main, 'disposal', APPROVAL, refused(410, 'was disposed of on'));
  await world
    .staff('post', path, await world.tokenFor('admin', ['amesbury']))
    .send(APPROVAL)
    .expect(refused(404, 'No spill has'));
});

test("an overflow goes with its case, and the screening that found it stays the town's", async () => {
  await world.loadContacts();
  const spill = await addFieldwork(world, 'Gray water');
  await world.act(spill, 'close', { outcome: 'Jetted' });
  await world.jump(LATER);
  const figures = async () => {
    const { body } = await world.staff('get', '/api/v1/towns/chicopee/annual-report?year=2026');
    return Object.fromEntries(body.figures.map(({ id, value }) => [id, value]));
  };
  const before = await figures();
  expect(before).toMatchObject({ 'outfalls-screened': 1, 'overflow-inventory': 1 });
  await world.act(spill, 'disposal', APPROVAL);

  const townRecords = ['investigations', 'ledger_personal', 'outfalls', 'screenings', 'trainings'];
  expect(await tablesHolding(world, /Gray water/)).toEqual(townRecords);
  expect(await tablesHolding(world, /pipe\.jpg/)).toEqual(['screening_photos']);
  expect(await figures()).toEqual({ ...before, 'overflow-inventory': 0 });
  expect(await world.read('/staff/outfalls/chicopee/OF-3')).toContain('Gray water');
  await expectLedgerIntact(world);
});

test('a call that told of two spills loses the words of the one disposed of, and stays with the other', async () => {
  await world.loadContacts({ fire: [step('24h', { name: 'Desk', voice: '+14135550101' })] });
  await world.report({ location: 'Elm St' });
  const [gone, kept] = [
    await world.report({ location: 'Quarry Rd', material: 'gasoline' }),
    await world.report(),
  ];
  await world.phones.calls[0].voicemail();
  await world.jump('1m');
  const shared = () =>
    world.sql('SELECT contents FROM transmissions WHERE strpos(contents::text, $1) > 0', [
      kept.reference,
    ]);
  expect(JSON.stringify(await shared())).toContain(gone.reference);
  for (const spill of [{ reference: '2026-1001' }, gone, kept])
    await world.act(spill, 'stand-down', { reason: 'Contained' });
  await world.act(gone, 'close', { outcome: 'Cleaned up' });
  await world.jump(LATER);
  await world.act(gone, 'disposal', APPROVAL);
  expect(await tablesHolding(world, /Quarry|gasoline/i)).toEqual([]);
  expect(await shared()).not.toEqual([]);
});
