import { describe, expect, test } from '@jest/globals';
import { FirmSpills } from '../../src/follow-up/firm/firm-spills.service.js';
import { sortByParty } from '../../src/spills/duties/duty-holders.js';
import { refused } from '../support/refusal.js';
import { AGENCIES, pathOf, useWorld } from '../support/world.js';

const world = useWorld();
const FIRM = {
  channel: 'phone',
  receivedAt: '2026-11-24T09:00',
  reporter: { role: 'responsible', email: 'boss@acme.example' },
  facility: { name: 'Acme Plating', kind: 'commercial' },
};
const ACME = { name: 'Acme Plating', kind: 'commercial', email: 'boss@acme.example' };
const MILK = { material: 'milk', quantity: '1 gallon' };
const get = async (path) => (await world.staff('get', `/api/v1/${path}`).expect(200)).body;
const page = ({ reference }, part = 'all') => world.read(`/staff/spills/${reference}/${part}`);
const alerts = (name, { reference }) =>
  world.receivers.at(name).filter((it) => it.type === 'spill.alert' && it.reference === reference);
const correct = (spill, fact, value, more = {}, status = 201) =>
  world.act(spill, 'corrections', { fact, value, reason: 'Seen on site', ...more }, status);
const stored = async () =>
  (await world.sql('SELECT clock FROM duties WHERE withdrawn_at IS NULL ORDER BY 1')).map(
    (it) => it.clock,
  );
const ONCE_EACH = ['confirm-in-writing', 'keep-site-record', 'notify-immediately'];

async function linked(before?) {
  await world.loadContacts();
  const firm = await world.report(FIRM);
  const main = await world.report(MILK);
  await world.act(firm, 'entries', { kind: 'cost', text: 'Booms', amount: '700' });
  await before?.(main, firm);
  await world.act(main, 'link', { other: firm.reference });
  return { main, firm };
}

describe("a firm's diesel, linked to a witness's milk", () => {
  test('is one spill of oil, which pages every department, until it is unlinked', async () => {
    const { main, firm } = await linked();
    expect(await world.spill(main)).toMatchObject({ classification: 'oil', urgent: true });
    expect(alerts('fire', main)).toMatchObject([{ classification: 'oil' }]);
    expect(await page(main)).toContain('Costs so far: $700.00');

    const { page: next } = await world.act(main, 'unlink', { other: firm.reference });
    expect(await world.spill(main)).toMatchObject({
      classification: 'nonhazardous',
      urgent: false,
      duties: [],
    });
    expect(await page(main)).not.toContain('$700');
    expect(await world.read(next)).toContain('Stand down the departments');
    expect(await stored()).toEqual(ONCE_EACH);
  });

  test.each([
    ['nobody is named', []],
    ['the main spill names the firm', ['main']],
    ['the report names the firm', ['firm']],
    ['both name the firm', ['main', 'firm']],
  ])('owes each duty once, from its own notice, where %s', async (_, naming) => {
    const { body: party } = await world
      .staff('post', '/api/v1/parties')
      .send({ town: 'chicopee', ...ACME, address: '1 Example Way' });
    const { main, firm } = await linked(async (main, firm) => {
      for (const it of naming) await world.act({ main, firm }[it], 'party', { partyId: party.id });
    });
    expect(await stored()).toEqual(ONCE_EACH);
    expect((await get('records')).records).toHaveLength(1);
    for (const it of [main, firm])
      expect(await world.duties(it)).toContainEqual(['confirm-in-writing', '2026-11-30', 'open']);
    const [{ key }] = await world.sql(
      "SELECT key FROM duties WHERE clock = 'confirm-in-writing' AND withdrawn_at IS NULL",
    );
    await world.enterOffice();
    await world
      .staff('get', `/api/v1/spills/${main.reference}/letters/${key}`)
      .expect(naming.length > 0 ? 200 : refused(409, 'the responsible party and its address'));

    const confirm = (receivedAt, status?) =>
      world.act(main, 'confirmations', { text: 'Confirmed', receivedAt }, status);
    await confirm('2026-11-23T15:00', refused(400, { receivedAt: 'before the notice' }));
    await confirm('2026-11-24T15:00');
    for (const agency of AGENCIES) await world.act(firm, 'acknowledgements', { agency });
    expect(
      (await world.duties(main)).map(([, , status]) => status).filter((it) => it !== 'withdrawn'),
    ).toEqual(['met', 'met', 'open']);
  });

  test('keeps the site record that the firm wrote on its own report', async () => {
    const { main, firm } = await linked();
    const { headers } = await world.http.get(`${pathOf(firm.receiptUrl)}/duties`);
    const words = { discharge: 'Diesel', cleanup: 'Pads', prevention: 'A berm', signedBy: 'Rosa' };
    const token = headers.location.match(/[\da-f]{32}/)[0];
    await world.http.post(`/yours/${token}/record`).send(words).expect(201);
    await world.act(main, 'party', ACME);

    const { records } = await get('records');
    expect(records).toMatchObject([
      { reference: main.reference, written: true, keepUntil: '2029-11-25' },
    ]);
    const { url } = (await world.staff('post', `/api/v1/parties/${records[0].partyId}/link`)).body;
    const firmPage = await world.read(url);
    expect(firmPage).toContain(main.reference);
    expect(firmPage).not.toContain(firm.reference);
  });

  test('leaves a named party with no notice, and no guess at when it knew, once unlinked', async () => {
    const { main, firm } = await linked();
    await world.act(main, 'party', ACME);
    await world.jump('2026-12-09T10:00:00-05:00');
    await world.act(main, 'unlink', { other: firm.reference });
    expect((await world.duties(main)).filter(([, , status]) => status !== 'withdrawn')).toEqual([
      ['notify-next-business-day', '2026-12-10', 'open'],
      ['keep-site-record', '2029-11-25', 'open'],
    ]);
    expect(await world.duties(firm)).toContainEqual([
      'confirm-in-writing',
      '2026-11-30',
      'overdue',
    ]);
  });

  test("follows the report's class both ways, and keeps worse words of its own", async () => {
    const { main, firm } = await linked();
    const lower = { decidedBy: 'The captain' };
    await correct(
      main,
      'classification',
      'nonhazardous',
      lower,
      refused(400, { value: firm.reference }),
    );
    await correct(firm, 'material', 'sulfuric acid');
    expect(alerts('fire', main).map((it) => it.classification)).toEqual(['oil', 'hazardous']);
    await correct(main, 'material', 'raw sewage');
    await correct(firm, 'classification', 'nonhazardous', lower);
    expect((await world.spill(main)).classification).toBe('sewage');
  });

  test('takes its reports along to a third spill, and leaves no class behind', async () => {
    const { main, firm } = await linked();
    const third = await world.report(MILK);
    await world.act(third, 'link', { other: main.reference });
    expect((await world.spill(third)).classification).toBe('oil');
    await world.act(third, 'unlink', { other: firm.reference });
    for (const it of [third, main])
      expect((await world.spill(it)).classification).toBe('nonhazardous');
  });

  test('cannot be unlinked from under a credit', async () => {
    const { main, firm } = await linked();
    await world.act(main, 'entries', { kind: 'cost', text: 'Refund', amount: '50', credit: true });
    await world.act(main, 'unlink', { other: firm.reference }, refused(409, 'Credit of $50.00'));
  });

  test('shows a hold on either report on both, in the register and in its export', async () => {
    const { main, firm } = await linked();
    const { id } = await world.act(main, 'holds', { reason: 'Smith v. Town' });
    for (const it of [main, firm]) {
      expect(await page(it)).toContain('Under a legal hold. Smith v. Town');
      expect(await world.read(`/staff/records/${it.reference}`)).toContain('Held Smith v. Town');
    }
    expect(await world.read('/staff/records?show=held')).toMatch(/2026-1001.*Legal hold/);
    const { text } = await world.staff('get', '/api/v1/exports/records?format=csv').expect(200);
    expect(text).toMatch(/,held\r?\n.*,(true|yes)\s*$/i);
    await world.act(main, `holds/${id}/release`, { reason: 'Settled' });
    expect((await get('records?show=held')).records).toEqual([]);
  });
});

test('two calls from one firm are confirmed once, from the first, but two firms each owe their own', async () => {
  const main = await world.report({ ...FIRM, channel: 'fax', receivedAt: undefined });
  await world.act(main, 'link', { other: (await world.report(FIRM)).reference });
  expect(await stored()).toEqual(ONCE_EACH);
  expect(await world.duties(main)).toContainEqual(['confirm-in-writing', '2026-11-30', 'open']);
  const other = await world.report({
    ...FIRM,
    facility: { name: 'Valley Oil', kind: 'commercial' },
  });
  await world.act(main, 'link', { other: other.reference });
  expect(await stored()).toEqual(ONCE_EACH.flatMap((it) => [it, it]));
});

test('every report with a party or a claim is in exactly one set, led by a named one if any is', () => {
  const kinds = [null, 'a', 'b'].flatMap((partyId) =>
    [
      [],
      ...[null, 'a'].flatMap((tied) =>
        [null, 'Acme', 'Valley'].map((facilityName) => [{ partyId: tied, facilityName }]),
      ),
    ].map((claims) => ({ partyId, claims })),
  );
  for (const three of kinds.flatMap((a) => kinds.flatMap((b) => kinds.map((c) => [a, b, c])))) {
    const group = three.map((it, index) => ({ ...it, reference: String(index) }));
    const reports = group.flatMap(({ reference, claims }) =>
      claims.map((it) => ({
        ...it,
        reference,
        role: 'responsible' as const,
        receivedAt: new Date(0),
      })),
    );
    const sets = sortByParty(group, reports);
    const owing = group.filter(({ partyId, claims }) => partyId ?? claims.length > 0);
    expect(
      sets
        .flat()
        .map((it) => it.reference)
        .sort()
        .join(),
    ).toBe(owing.map((it) => it.reference).join());
    expect(
      sets.every((set) => set.every((it) => !it.partyId || it.partyId === set[0].partyId)),
    ).toBe(true);
  }
});

describe('linking puts the record straight, and wakes nobody,', () => {
  const standDown = (spill) => world.act(spill, 'stand-down', { reason: 'Swept up' });
  const answer = async (spill) => {
    for (const { agency } of (await world.spill(spill)).alerts)
      await world.act(spill, 'acknowledgements', { agency });
  };

  test.each([
    ['both are stood down', standDown, '1m'],
    [
      'both are closed',
      async (spill) => {
        await answer(spill);
        await world.act(spill, 'close', { outcome: 'Swept up' });
      },
      '1m',
    ],
    ['both were answered last week', answer, '7d'],
  ])('where %s', async (_, end, wait) => {
    let before;
    const { main } = await linked(async (...both) => {
      for (const it of both) await end(it);
      await world.jump(wait);
      before = await world.sql('SELECT stood_down_at, closed_at FROM spills ORDER BY reference');
    });
    await world.jump('1h');
    expect(await world.spill(main)).toMatchObject({ classification: 'oil' });
    expect(world.receivers.at('fire').filter((it) => it.reference === main.reference)).toEqual([]);
    expect(
      await world.sql('SELECT stood_down_at, closed_at FROM spills ORDER BY reference'),
    ).toEqual(before);

    await correct(main, 'material', 'sulfuric acid');
    expect(alerts('fire', main)).toMatchObject([{ classification: 'hazardous' }]);
  });

  test('but worse news on the linked report still pages, after both were stood down', async () => {
    const { firm } = await linked(async (...both) => {
      for (const it of both) await standDown(it);
    });
    await correct(firm, 'material', 'sulfuric acid');
    expect(alerts('fire', firm).map((it) => it.classification)).toEqual(['oil', 'hazardous']);
  });

  test('but an old spill that is still open pages for a report that was called off just now', async () => {
    await world.loadContacts();
    const main = await world.report(MILK);
    await answer(main);
    await world.jump('7d');
    const diesel = await world.report();
    await world.act(diesel, 'stand-down', { reason: 'A duplicate' });
    await world.act(main, 'link', { other: diesel.reference });
    expect(alerts('fire', main)).toMatchObject([{ classification: 'oil' }]);
  });
});

test('a firm owes each duty once, however its callers spell its name', async () => {
  const main = await world.report(FIRM);
  const facility = { name: 'ACME Plating, Inc.', kind: 'commercial' };
  await world.act(main, 'link', { other: (await world.report({ ...FIRM, facility })).reference });
  expect(await stored()).toEqual(ONCE_EACH);
});

test("one firm's confirmation, logged by staff, does not meet another firm's duty", async () => {
  const main = await world.report(FIRM);
  const other = await world.report({ ...FIRM, facility: { name: 'Valley Oil' } });
  await world.act(main, 'link', { other: other.reference });
  const unmet = () =>
    world.sql(`SELECT case_id AS reference FROM duties
      WHERE clock = 'confirm-in-writing' AND withdrawn_at IS NULL AND met_at IS NULL`);
  for (const words of [await page(main, ''), await world.read('/staff')]) {
    expect(words).toContain('Acme Plating owes its written confirmation');
    expect(words).toContain('Valley Oil owes its written confirmation');
  }
  await world.act(main, 'confirmations', { text: 'From Acme' });
  expect(await unmet()).toEqual([{ reference: other.reference }]);
  await world.act(other, 'confirmations', { text: 'From Valley Oil' });
  expect(await unmet()).toEqual([]);

  await world.act(main, 'party', { ...ACME, email: 'ceo@acme.example' });
  const parties = await world.sql('SELECT * FROM parties');
  const [{ confirmations }] = await world.app.get(FirmSpills).of(parties, true);
  expect(confirmations.map(({ text }) => text)).toEqual(['From Acme']);
});
