import { expect, test } from '@jest/globals';
import { verifyDatabase } from '../../src/records/evidence/verify/database.js';
import { verifyPacket } from '../../src/records/evidence/verify/packet.js';
import { Ledger } from '../../src/platform/ledger/ledger.service.js';
import { PDF } from '../attachments/pictures.js';
import { postJson, serve, spillway } from '../support/command.js';
import { freshDatabase } from '../support/database.js';
import { DIESEL, useWorld } from '../support/world.js';
import { packetOf, saved, tamper } from './files.js';

const world = useWorld();
const verify = () => verifyDatabase(world.platform.database.manager);
const CASE = "case_id = '2026-1001'";
const wipe = (where) =>
  ['entries', 'personal', 'heads'].map((t) => `DELETE FROM ledger_${t} WHERE ${where}`).join(';');

async function spillWithFile() {
  await world.loadContacts();
  const spill = await world.report();
  await world
    .staff('post', `/api/v1/spills/${spill.reference}/files`)
    .attach('files', PDF, 'a.pdf');
  return spill;
}

test.each([
  [`UPDATE ledger_entries SET text = text || ' ' WHERE ${CASE} AND seq > 2`, 'entry 3: its text'],
  [
    `UPDATE ledger_entries SET hash = 'x' WHERE ${CASE} AND seq = 4`,
    'entry 4: its text or its hash',
  ],
  [
    `UPDATE ledger_entries SET seq = 99 WHERE ${CASE} AND seq = 5`,
    'entry 5: it was removed or moved',
  ],
  [`DELETE FROM ledger_entries WHERE ${CASE} AND seq > 6`, 'entry 7: it was removed'],
  [`INSERT INTO ledger_entries VALUES ('2026-1001', 0, '', '')`, 'Entry 0 stands in its place'],
  [`DELETE FROM ledger_heads WHERE ${CASE}`, 'Case 2026-1001: its head was removed'],
  [wipe(CASE), 'Case 2026-1001: its whole chain was removed'],
  [wipe("case_id = 'town:chicopee'"), 'Case town:chicopee: its whole chain'],
  [
    `UPDATE ledger_personal SET text = '{}' WHERE ${CASE}`,
    'entry 1: its personal part was altered',
  ],
  [
    `DELETE FROM ledger_personal WHERE ${CASE} AND seq = 2`,
    'entry 2: its personal part was removed',
  ],
  ["UPDATE attachments SET original = 'x'", /entry \d+: attachment \S+ was altered/],
  ['DELETE FROM attachments', /entry \d+: attachment \S+ was removed/],
  ["UPDATE attachments SET case_id = '2026-1'", 'Case 2026-1: its whole chain'],
])('%s is caught and named', async (statement, fault) => {
  await spillWithFile();
  expect(await verify()).toContain('intact. Chains: 2');
  await tamper(world, statement);
  await expect(verify()).rejects.toThrow(fault);
});

test.each(['personal.erased', 'case.disposed'])(
  'what %s accounts for may be gone',
  async (type) => {
    const spill = await spillWithFile();
    await world.app.get(Ledger).withCase(spill.reference, async (file) => {
      const [ids] = await file.manager.query('DELETE FROM attachments RETURNING id');
      await file.manager.query(`DELETE FROM ledger_personal WHERE ${CASE} AND seq = 1`);
      file.record(
        { type },
        { entries: [1], attachments: ids.map(({ id }) => id), approvedOn: '2026-11-02' },
      );
    });
    expect(await verify()).toContain('intact');
    expect(await verifyPacket(saved(await packetOf(world, spill)))).toContain('intact');
  },
);

test('long chains and many chains are read to the end, while they are being written', async () => {
  const ledger = world.app.get(Ledger);
  await ledger.transaction(async ({ open }) => {
    for (let n = 0; n < 250; n++) {
      const file = open(`case-${n}`, 'chicopee');
      for (let i = 0; i < (n === 0 ? 451 : 1); i++) file.record({ type: 'note.added' }, {}, { n });
    }
  });
  expect(await verify()).toContain('Chains: 250. Entries: 700');

  const write = async () => {
    for (let n = 0; n < 20; n++)
      await ledger.withCase('case-0', async (f) => f.record({ type: 'note.added' }, {}));
  };
  expect((await Promise.all([verify(), write()]))[0]).toContain('intact');
});

test('the command checks the ledger while the service runs', async () => {
  const { env, drop } = await freshDatabase();
  const service = await serve(env);
  try {
    const reply = await postJson(`${service.url}/api/v1/reports`, DIESEL, '');
    const { reference } = await reply.json();
    const { status, stdout } = await spillway(env, 'verify');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/intact. Chains: [1-9]/)]);
    const digest = saved(`[${reference} #1: ${'0'.repeat(64)}]`);
    expect(await spillway(env, 'verify', '--digest', digest)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Case ${reference}, entry 1: it differs from the digest`),
    });
  } finally {
    await service.stop();
    await drop();
  }
});
