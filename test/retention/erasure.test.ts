import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Details } from '../../src/platform/text/details.js';
import { spellPhone } from '../../src/platform/text/phone-number.js';
import { digitByDigit } from '../../src/platform/text/speech.js';
import { jpeg } from '../attachments/pictures.js';
import { addParty } from '../enforcement/support.js';
import { addFieldwork, FIELDWORK_TABLES } from '../outfalls/fieldwork.js';
import { pathOf, step, useWorld } from '../support/world.js';
import { expectLedgerIntact, tablesHolding } from './dump.js';

// CI runs this on PostgreSQL too: people are found and scrubbed by SQL patterns.
const world = useWorld();
const ROSA = { name: 'Rosa Quiñónez', phone: '413.555.0177', email: 'rq77@example.com' };
const TRACES = /Rosa\b|Qui[ñn][óo]nez|rq77|5\W*5\W*5\W*0\W*1\W*7\W*7/i;
const DESK = {
  name: 'Desk',
  voice: '+14135550101',
  sms: '+14135550101',
  email: 'desk@example.org',
};
const reason = 'Rosa Quinonez asked in writing';

const standDown = (spill) => world.act(spill, 'stand-down', { reason: 'Contained' });
const reporterOf = async ({ reference }) =>
  (await world.staff('get', `/api/v1/spills/${reference}/retention`).expect(200)).body.people[0].id;

test("a reporter's details go from every table, with others' quotes and their other reports", async () => {
  await world.loadContacts({ fire: [step('24h', DESK)] });
  const spill = await world.report({
    channel: 'phone',
    description: 'Tank split. Ask for\nROSA QUIÑÓNEZ',
    reporter: { role: 'responsible', ...ROSA },
  });
  await world.http
    .post(pathOf(spill.receiptUrl))
    .attach('photos', await jpeg(), 'Rosa_Quinonez.jpg')
    .accept('html')
    .expect(303);
  await world.act(spill, 'confirmations', { text: 'Signed, Quiñónez, Rosa (RQ77@example.com)' });
  const witness = await world.report({
    description: 'Rosa Quiñónez saw it: (413) 555-0177',
    reporter: { name: 'Tom Witness' },
  });
  const call = await world.phones.dial('+14135550177');
  for (const words of ['Paint', 'Elm Street', 'a can', 'no', 'no', 'no', 'no', 'this one', 'yes'])
    await call.say(words);
  await (await world.phones.dial('+14135550177')).hangUp();
  await world.phones.text('+14135550177', 'STOP');
  await world.settle();
  for (const each of [spill, witness, { reference: '2026-1003' }]) await standDown(each);
  expect(await tablesHolding(world, TRACES)).toEqual([
    ...[
      'attachments',
      'confirmations',
      'deliveries',
      'flagged_addresses',
      'hotline_calls',
      'incidents',
    ],
    ...['ledger_personal', 'reports', 'spills', 'text_threads', 'transmissions'],
  ]);
  const chain = await world.ledger(spill);

  const { cases } = await world.act(spill, 'erasures', {
    person: await reporterOf(spill),
    reason,
  });
  expect(cases).toEqual(['2026-1001', '2026-1002', '2026-1003']);
  await world.jump('5d');
  expect(await tablesHolding(world, TRACES)).toEqual([]);
  expect((await world.ledger(spill)).slice(0, chain.length)).toEqual(chain);
  await expectLedgerIntact(world);
  for (const reference of cases) {
    expect(await world.read(`/staff/spills/${reference}/all`)).toMatch(
      /Personal details were erased.*\[erased\] asked in writing/,
    );
  }
  expect(await world.read(`/staff/spills/${witness.reference}/all`)).toContain('Tom Witness');
  expect(await world.read(spill.receiptUrl)).toContain('Tank split');
  expect(await world.count('attachments')).toBe(1);
});

test("a party's contact goes from its cases and the town's chain, with a number they had before", async () => {
  await world.loadContacts();
  const spill = await world.report();
  const party = {
    name: 'Valley Freight',
    kind: 'commercial',
    contactName: ROSA.name,
    email: ROSA.email,
  };
  await world.act(spill, 'party', { ...party, phone: ROSA.phone, brief: 'For Ms Quiñónez' });
  const [{ id }] = await world.sql('SELECT id FROM parties');
  await world.staff('post', `/api/v1/parties/${id}`).send(party).expect(201);
  const violation = { spill: spill.reference, description: `${ROSA.name} left the valve open` };
  await world.staff('post', '/api/v1/enforcement').send(violation).expect(201);
  await standDown(spill);
  await world.act(spill, 'erasures', { person: id, reason, also: 'Quiñónez' });
  expect(await tablesHolding(world, TRACES)).toEqual([]);
  expect(await world.read('/staff/records')).toContain('Valley Freight');
  await expectLedgerIntact(world);
});

test('a person goes from a decision on noncompliance: by name if it is on their firm', async () => {
  await world.loadContacts();
  const firm = { town: 'chicopee', name: 'Valley Freight', contactName: ROSA.name };
  const { id } = (await world.staff('post', '/api/v1/parties').send(firm).expect(201)).body;
  const decisions = [
    [id, `${ROSA.name} missed a milestone`],
    [await addParty(world, 'chicopee', 'Acme Paving'), `${ROSA.name} (${ROSA.email}) saw it`],
  ];
  for (const [partyId, reason] of decisions) {
    await world
      .staff('post', '/api/v1/towns/chicopee/noncompliance/decisions')
      .send({ partyId, listed: true, reason, decidedBy: 'The Superintendent' })
      .expect(201);
  }
  await world
    .staff('post', `/api/v1/parties/${id}/erasures`)
    .send({ reason, also: ROSA.email })
    .expect(201);
  expect(
    await world.sql('SELECT reason FROM noncompliance_decisions ORDER BY length(reason)'),
  ).toEqual([{ reason: '[erased] ([erased]) saw it' }, { reason: '[erased] missed a milestone' }]);
  expect(await tablesHolding(world, TRACES)).toEqual([]);
  await expectLedgerIntact(world);
});

test("a person goes from screenings, overflows and the town's other records, and the rest stays", async () => {
  await world.loadContacts();
  const words = `${ROSA.name}, on ${ROSA.phone}, saw gray water`;
  const spill = await addFieldwork(world, words, 'Rosa_Quinonez.jpg');
  const outfalls = '/api/v1/towns/chicopee/outfalls';
  // On the case, her name is enough. Elsewhere it may be a namesake's.
  for (const [id, notes] of [
    ['OF-3', `Behind the house of ${ROSA.name}`],
    ['OF-1', 'Seen with Ida Namesake'],
  ]) {
    const screening = { flowing: true, sewageSeen: id === 'OF-3', notes, at: '2026-11-25T09:00' };
    await world.staff('post', `${outfalls}/${id}/screenings`).send(screening).expect(201);
  }
  expect(await tablesHolding(world, TRACES)).toEqual(expect.arrayContaining(FIELDWORK_TABLES));

  const also = [ROSA.name, ROSA.phone, 'Ida Namesake'].join('\n');
  await world.act(spill, 'erasures', { also, reason });
  expect(await tablesHolding(world, TRACES)).toEqual([]);
  expect(await tablesHolding(world, /Ida Namesake/)).toEqual(['ledger_personal', 'screenings']);
  expect(await world.read('/staff/outfalls/chicopee/OF-3')).toContain('[erased], saw gray water');
  await expectLedgerIntact(world);
});

test("their photos go when asked, and a namesake's case is left alone", async () => {
  await world.loadContacts();
  const [spill, namesake] = [
    await world.report({ reporter: ROSA }),
    await world.report({ reporter: { name: ROSA.name } }),
  ];
  for (const { receiptUrl } of [spill, namesake])
    await world.http
      .post(pathOf(receiptUrl))
      .attach('photos', await jpeg(), 'a.jpg')
      .accept('html')
      .expect(303);
  await standDown(spill);
  await world.act(spill, 'erasures', { person: await reporterOf(spill), reason, photos: true });
  expect((await world.ledger(spill)).at(-1).data.attachments).toHaveLength(1);
  expect(await world.sql('SELECT case_id FROM attachments')).toEqual([
    { case_id: namesake.reference },
  ]);
  expect(await world.read(`/staff/spills/${namesake.reference}/all`)).toContain(ROSA.name);
});

test('nothing is erased while a department may ring back, or any of their cases is held', async () => {
  await world.loadContacts();
  const [spill, other] = [
    await world.report({ reporter: ROSA }),
    await world.report({ reporter: ROSA }),
  ];
  const erase = async () =>
    (await world.act(spill, 'erasures', { person: await reporterOf(spill), reason }, 409)).detail;
  expect(await erase()).toContain('has not answered');
  for (const each of [spill, other]) await standDown(each);
  await world.act(other, 'holds', { reason: 'Lawsuit' });
  expect(await erase()).toBe(`${other.reference} is under a legal hold (Lawsuit).`);
  expect(await world.read(`/staff/spills/${spill.reference}/all`)).toContain(ROSA.name);
});

test('a number that alerts go to is kept, and the result says so', async () => {
  await world.loadContacts({ fire: [step('24h', DESK)] });
  const spill = await world.report({ reporter: { name: ROSA.name, phone: DESK.sms } });
  await standDown(spill);
  const { kept } = await world.act(spill, 'erasures', { person: await reporterOf(spill), reason });
  expect(kept).toContain('contact list');
  expect(await tablesHolding(world, TRACES)).toEqual([]);
  expect(await tablesHolding(world, /5550101/)).toContain('transmissions');
});

test("a number is found however it is written, and a neighbour's is not", () => {
  const forms = (number) => [
    number,
    spellPhone(number),
    digitByDigit(spellPhone(number)),
    number.slice(2),
  ];
  fc.assert(
    fc.property(fc.integer({ min: 2000000, max: 9999998 }), (line) => {
      const details = new Details([`+1413${line}`]);
      for (const form of forms(`+1413${line}`))
        expect(details.takenFrom(`On ${form}.`)).toBe('On [erased].');
      expect(details.areIn(forms(`+1413${line + 1}`))).toBe(false);
    }),
    { seed: 5, numRuns: 50 },
  );
});

test('a name cut short by a text is found, and longer words and addresses are not', () => {
  const details = new Details(['Ann Leeming', 'ann@example.com']);
  expect(details.takenFrom('Ask Ann Leem... now')).toBe('Ask [erased] now');
  expect(
    details.areIn(['Joann Leeming', 'Ann Leemington', 'jo.ann@example.com', 'ann@example.com.au']),
  ).toBe(false);
});
