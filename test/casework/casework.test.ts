import { describe, expect, test } from '@jest/globals';
import { stampValue } from '../../src/follow-up/casework/corrections/correctable.js';
import { expectOneWinner, refused } from '../support/refusal.js';
import { AGENCIES, useWorld } from '../support/world.js';

const world = useWorld();
const PHONED = {
  channel: 'phone',
  reporter: { role: 'responsible' },
  facility: { kind: 'commercial' },
};
const GRASS = { material: 'grass clippings' };
const page = ({ reference }) => world.read(`/staff/spills/${reference}/all`);
const correct = (spill, fact, value, more = {}, status = 201) =>
  world.act(spill, 'corrections', { fact, value, reason: 'Seen on site', ...more }, status);
const alerts = (name) => world.receivers.at(name).filter(({ type }) => type === 'spill.alert');

describe('a correction', () => {
  test('moves the duties, and the history keeps the old value and the reason', async () => {
    const spill = await world.report(PHONED);
    await correct(spill, 'receivedAt', '2026-11-20T16:00');
    await correct(spill, 'facilityKind', 'residential');
    expect(await world.duties(spill)).toEqual([
      ['notify-immediately', '2026-11-20', 'open'],
      ['confirm-in-writing', '2026-11-25', 'open'],
      ['keep-site-record', '2029-11-20', 'withdrawn'],
    ]);
    expect(await page(spill)).toMatch(
      /changed “Received” from Nov 25, 2026, 9:20 AM to .*Seen on site/,
    );
  });

  test('that raises the class pages at once, by name or by the new words', async () => {
    await world.loadContacts();
    await correct(await world.report(GRASS), 'classification', 'oil');
    await correct(await world.report(GRASS), 'material', 'antifreeze');
    expect(alerts('fire').map(({ classification }) => classification)).toEqual([
      'oil',
      'hazardous',
    ]);
  });

  test('that lowers the class takes a name, stops no ladder, and is not undone by another', async () => {
    await world.loadContacts();
    const spill = await world.report(PHONED);
    await correct(
      spill,
      'classification',
      'nonhazardous',
      {},
      refused(400, { decidedBy: 'who decided' }),
    );
    await correct(spill, 'classification', 'nonhazardous', { decidedBy: 'The fire captain' });
    await correct(spill, 'amount', '2 drums');

    expect(await world.spill(spill)).toMatchObject({ urgent: false, quantity: { amount: 110 } });
    expect(await world.duties(spill)).toContainEqual([
      'notify-next-business-day',
      '2026-11-27',
      'met',
    ]);
    await world.jump('24h');
    expect(alerts('fire')).toHaveLength(2);
  });

  test.each([
    ['reason', { reason: '' }, 'Give the reason'],
    ['value', { fact: 'occurredAt', value: '2027-01-01T00:00' }, 'not in the future'],
    ['value', { fact: 'point', value: '42.1' }, 'a latitude and a longitude'],
    ['value', { fact: 'classification', value: 'scary' }, 'Must be one of'],
    ['of', { fact: 'confirmedAt', value: '2026-11-25' }, 'no such record'],
  ])('with a bad %s is refused: %j', async (field, fields, words) => {
    await correct(
      await world.report(),
      'material',
      'oil',
      fields,
      refused(400, { [field]: words }),
    );
  });

  test("does not silently replace someone else's, and the form keeps what was typed", async () => {
    const spill = await world.report();
    await correct(spill, 'material', 'kerosene', { was: stampValue('diesel') });
    const from = encodeURIComponent(`/staff/spills/${spill.reference}/correct?fact=material`);
    const { text } = await world
      .staff('post', `/api/v1/spills/${spill.reference}/corrections?from=${from}`)
      .type('form')
      .send({
        fact: 'material',
        value: 'gasoline',
        reason: 'Smelled it',
        was: stampValue('diesel'),
      })
      .expect(409);
    expect(text).toMatch(/Someone else changed this.*kerosene/);
    expect(text).toContain('value="Smelled it"');
    expect(text).toContain(`name="was" value="${stampValue('kerosene')}"`);
  });
});

describe('the responsible party', () => {
  const ACME = { name: 'Acme Paving', kind: 'industrial' };
  const history = async (id) =>
    (await world.staff('get', `/api/v1/spills?party=${id}`)).body.spills;

  test("once named, owes duties from when they knew, and not from the witness's time", async () => {
    const spill = await world.report({ ...GRASS, knownAt: '2026-11-02T08:00' });
    await world.jump('2026-11-30T10:00:00-05:00');
    await world.act(spill, 'party', ACME);
    expect(await world.duties(spill)).toEqual([
      ['notify-next-business-day', '2026-12-01', 'open'],
      ['keep-site-record', '2029-11-02', 'open'],
    ]);

    await world.jump('1d');
    await world.act(spill, 'notices', { channel: 'phone' });
    expect((await world.duties(spill)).slice(0, 2)).toEqual([
      ['notify-next-business-day', '2026-12-01', 'met'],
      ['confirm-in-writing', '2026-12-04', 'open'],
    ]);
  });

  test("gets no history from a reporter's claim until staff confirm it", async () => {
    const { body: acme } = await world
      .staff('post', '/api/v1/parties')
      .send({ ...ACME, town: 'chicopee' });
    const spill = await world.report({ ...PHONED, facility: ACME });
    expect(await history(acme.id)).toEqual([]);
    expect(await page(spill)).toMatch(/Reported as Acme Paving\s*\. Not confirmed/);

    await world.act(spill, 'party', { partyId: acme.id });
    expect(await history(acme.id)).toHaveLength(1);
    await world.act(
      spill,
      'party',
      { partyId: 'none' },
      refused(400, { reason: 'Give the reason' }),
    );
    await world.act(spill, 'party', { partyId: 'none', reason: 'Wrong yard' });
    expect(await history(acme.id)).toEqual([]);
  });

  test('inherits nothing from a claim that was not theirs, or from the party before', async () => {
    await world.loadContacts();
    const spill = await world.report({ ...PHONED, knownAt: '2026-11-02T08:00', facility: ACME });
    for (const agency of AGENCIES) await world.act(spill, 'acknowledgements', { agency });
    await world.act(spill, 'party', ACME);
    expect((await world.duties(spill)).map(([, , status]) => status)).toEqual([
      'met',
      'open',
      'open',
    ]);

    await world.act(spill, 'party', { name: 'A homeowner', reason: 'Wrong yard' });
    expect(await world.duties(spill)).toEqual([
      ['notify-immediately', '2026-11-25', 'open'],
      ['confirm-in-writing', '2026-12-01', 'withdrawn'],
      ['keep-site-record', '2029-11-02', 'withdrawn'],
    ]);
    await correct(spill, 'partyKnewAt', '2026-11-20T08:00');
    expect((await world.duties(spill))[0][1]).toBe('2026-11-20');
    await world.act(
      spill,
      'party',
      { name: 'ACME paving', reason: 'Twice' },
      refused(400, { partyId: 'already in the directory' }),
    );
  });

  test('cannot be changed by two people at once', async () => {
    const { body: acme } = await world
      .staff('post', '/api/v1/parties')
      .send({ ...ACME, town: 'chicopee' });
    const change = (phone) =>
      world.staff('post', `/api/v1/parties/${acme.id}`).send({ ...ACME, phone, version: 1 });
    const replies = await Promise.all(['413-555-0111', '413-555-0122'].map(change));
    expectOneWinner(replies, 201, refused(409, 'Someone else changed this'));
  });
});

describe('reports of one spill', () => {
  test('are suggested by place and time, and linking silences nothing and can be undone', async () => {
    await world.loadContacts();
    await world.report({ location: 'Front St, last week' });
    await world.jump('3d');
    const main = await world.report({ latitude: 42.148, longitude: -72.607 });
    const byName = await world.report({ location: '12 Front Street' });
    await world.report({ location: 'the corner', latitude: 42.149, longitude: -72.607 });
    await world.report({ location: 'Memorial Dr' });
    await world.report({ location: 'Front St', latitude: 42.17, longitude: -72.58 });
    expect((await page(main)).match(/(?<=Link )2026-\d+/g).sort()).toEqual([
      '2026-1003',
      '2026-1004',
    ]);

    await world.act(main, 'link', { other: byName.reference });
    await world.act(byName, 'link', { other: main.reference }, refused(409, 'Link it there'));
    await world.jump('24h');
    expect(alerts('fire').filter(({ reference }) => reference === byName.reference)).toHaveLength(
      2,
    );
    expect((await world.spill(byName)).linkedTo).toBe(main.reference);
    await world.act(main, 'unlink', { other: byName.reference });
    expect((await world.spill(byName)).linkedTo).toBeNull();
  });
});

test("a linked report's call is confirmed, and its finding removed, from the main spill", async () => {
  const call = await world.report(PHONED);
  await world.act(call, 'finding', { kind: 'illicit-discharge', reason: 'Seen' });
  await world.jump('2d');
  const main = await world.report();
  await world.act(main, 'link', { other: call.reference });
  await world.act(main, 'confirmations', { text: 'Confirmed' });
  await world.act(main, 'finding', { kind: 'illicit-discharge', reason: 'Seen again' });

  expect((await world.duties(main)).slice(1, 3)).toEqual([
    ['confirm-in-writing', '2026-12-01', 'met'],
    ['remove-illicit-discharge', '2027-01-25', 'open'],
  ]);
  expect((await world.duties(call)).slice(1, 3).map(([, , status]) => status)).toEqual([
    'met',
    'withdrawn',
  ]);
});

test('worse words page after the class was lowered, and a stale stand-down does not stop them', async () => {
  await world.loadContacts();
  const spill = await world.report({ channel: 'fax', receivedAt: '2026-11-20T09:00' });
  const seen = `${spill.reference}@${spill.revision}`;
  await correct(spill, 'classification', 'nonhazardous', { decidedBy: 'The fire captain' });
  expect(world.receivers.at('fire').at(-1).news).toMatch(/Class: Nonhazardous/);
  await correct(spill, 'material', 'gasoline');
  expect(alerts('fire')).toHaveLength(2);
  await world.act(
    spill,
    'stand-down',
    { reason: 'Only a puddle', seen },
    refused(409, 'There is newer news'),
  );
});

test('a corrected callback number goes to the departments, and a corrected name does not', async () => {
  await world.loadContacts();
  const spill = await world.report({ reporter: { name: 'Pat', phone: '413-555-0177' } });
  await correct(spill, 'reporterName', 'Patricia');
  await correct(spill, 'reporterPhone', '413-555-0188');
  expect(world.receivers.at('fire').slice(1)).toMatchObject([
    { news: expect.stringContaining('413-555-0188'), callback: '413-555-0188' },
  ]);
});

test('a stand-down that is still being retried never arrives after a fresh page', async () => {
  await world.loadContacts();
  const spill = await world.report();
  world.receivers.plan('fire', 503);
  await world.act(spill, 'stand-down', { reason: 'False alarm' });
  await correct(spill, 'classification', 'hazardous');
  await world.jump('1m');
  expect(world.receivers.at('fire').map(({ type }) => type)).toEqual([
    'spill.alert',
    'spill.alert',
  ]);
});

describe('a finding', () => {
  const ILLICIT = { kind: 'illicit-discharge', reason: 'Traced to the yard' };

  test('of an illicit discharge starts 60 days, which rewording keeps and removal meets', async () => {
    const spill = await world.report();
    await world.act(
      spill,
      'removal',
      { outcome: 'removed', text: 'Too soon' },
      refused(409, 'Record a finding'),
    );
    await world.act(spill, 'finding', ILLICIT);
    await world.jump('10d');
    await world.act(
      spill,
      'finding',
      { ...ILLICIT, version: 0 },
      refused(409, 'Someone else changed this'),
    );
    await world.act(spill, 'finding', { ...ILLICIT, version: 1 });
    expect(await world.duties(spill)).toEqual([['remove-illicit-discharge', '2027-01-25', 'open']]);
    await world.act(spill, 'removal', { outcome: 'removed', text: 'Capped' });
    expect((await world.duties(spill))[0][2]).toBe('met');
    await world.act(spill, 'finding', { kind: 'unfounded', reason: 'Wrong pipe' });
    expect((await world.duties(spill))[0][2]).toBe('withdrawn');
  });

  test("of exempt comes from the town's own list, with its conditions", async () => {
    const exempt = async (town, exemption, status, more = {}) =>
      world.act(
        await world.report({ town }),
        'finding',
        { kind: 'exempt', reason: 'Seen', exemption, ...more },
        status,
      );
    await exempt(
      'amesbury',
      'springs',
      refused(400, { exemption: "one of Amesbury's exemptions" }),
      { conditionsMet: true },
    );
    expect((await exempt('amesbury', 'dye-test', 400)).detail).toMatch(
      /398-4D\(2\)\(m\).*in writing/,
    );
    expect((await exempt('chicopee', 'firefighting', 400)).detail).toMatch(
      /significant contributor/,
    );
    expect((await exempt('amesbury', 'firefighting', 201)).exemption.cite).toBe('§ 398-4D(1)');
  });
});

test.each([
  [true, { sewageSeen: true }],
  [true, { ammonia: 0.5, surfactants: 0.25, chlorine: 0.02 }],
  [true, { ammonia: 0.5, surfactants: 0.25, bacteriaHigh: true }],
  [false, { ammonia: 0.5, surfactants: 0.25, chlorine: 0 }],
  [false, { ammonia: 0.49, surfactants: 9, chlorine: 1 }],
])('likely sewage is %s for a sample of %j', async (likelySewage, readings) => {
  const entry = await world.act(await world.report(), 'entries', {
    kind: 'sample',
    text: 'Outfall',
    ...readings,
  });
  expect(entry.sample).toMatchObject({ likelySewage });
});

test('costs add up in cents, and a wrong one is taken back, not edited', async () => {
  const spill = await world.report();
  const cost = (amount, more = {}, status = 201) =>
    world.act(spill, 'entries', { kind: 'cost', text: 'Crew', amount, ...more }, status);
  for (const amount of ['$1,200.10', 0.2, '50']) await cost(amount);
  await cost('50', { credit: true });
  await cost('1.234', {}, refused(400, { amount: 'dollars and cents' }));
  expect(await page(spill)).toContain('Costs so far: $1,200.30');
});

test('a bad file is refused by name, and the good one beside it is kept', async () => {
  const spill = await world.report();
  const { body } = await world
    .staff('post', `/api/v1/spills/${spill.reference}/files`)
    .attach('files', Buffer.from('%PDF-1.4\n'), 'Análisis.pdf')
    .attach('files', Buffer.from('<script>'), 'photo.jpg')
    .expect(400);
  expect(body.detail).toContain('photo.jpg');
  const [{ id }] = await world.sql('SELECT id FROM attachments');
  const { headers } = await world
    .staff('get', `/api/v1/spills/${spill.reference}/files/${id}`)
    .expect(200);
  expect(headers['content-disposition']).toBe("attachment; filename*=UTF-8''An%C3%A1lisis.pdf");
});

describe('closing', () => {
  test('waits for every department, then tells each reporter who asked, and can be undone', async () => {
    await world.loadContacts();
    const asking = (reporter) => world.report({ reporter, wantsOutcome: true });
    const spill = await asking({ email: 'resident@example.org' });
    const linked = await asking({ phone: '413-555-0177' });
    await world.act(spill, 'link', { other: linked.reference });
    for (const agency of AGENCIES) await world.act(spill, 'acknowledgements', { agency });
    expect((await world.act(spill, 'close', { outcome: 'Cleaned up.' }, 409)).detail).toContain(
      linked.reference,
    );

    await world.act(linked, 'stand-down', { reason: 'The same spill' });
    await world.jump('2026-11-25T22:00:00-05:00');
    await world.act(spill, 'close', { outcome: 'Cleaned up.' });
    expect(world.mail.received).toMatchObject([{ text: expect.stringContaining('Cleaned up.') }]);
    expect(world.phones.texts).toEqual([]);
    await world.jump('2026-11-27T08:00:00-05:00');
    expect(world.phones.texts).toMatchObject([
      { body: expect.stringContaining(linked.receiptUrl) },
    ]);

    await world.act(spill, 'reopen', { reason: 'The sheen is back' });
    expect((await world.spill(linked)).closedAt).toBeNull();
  });
});

test('standing down stops every ladder, says so, and acknowledges for nobody', async () => {
  await world.loadContacts();
  const spill = await world.report();
  await world.act(spill, 'acknowledgements', { agency: 'fire', via: 'radio', reached: 'Engine 2' });
  await world.act(spill, 'stand-down', { reason: 'It is water' });
  await world.jump('48h');
  expect(world.receivers.at('health')).toMatchObject([
    {},
    { news: expect.stringMatching(/STAND DOWN.*water/) },
  ]);
  expect((await world.spill(spill)).alerts.map(({ acknowledgedBy }) => acknowledgedBy)).toEqual([
    'Engine 2 (logged by The admin token)',
    null,
    null,
    null,
  ]);
});

test('a planned discharge is shown beside a report that may be it, which still alerts', async () => {
  await world.loadContacts();
  const plan = (fields) =>
    world
      .staff('post', '/api/v1/planned-discharges')
      .send({
        town: 'chicopee',
        kind: 'npdes',
        startsOn: '2026-01-01',
        endsOn: '2030-01-01',
        ...fields,
      })
      .expect(201);
  await plan({ who: 'Near Mill', location: 'Grape St outfall' });
  await plan({ who: 'Far Mill', location: 'Meadow St' });
  await plan({
    who: 'Dye Crew',
    location: 'Meadow St',
    kind: 'dye-test',
    startsOn: '11/25/2026',
    endsOn: '',
  });
  await plan({
    who: 'Old Crew',
    location: 'Grape St',
    kind: 'dye-test',
    startsOn: '2026-11-02',
    endsOn: '',
  });
  const words = await page(await world.report({ material: 'green water' }));
  expect(words.match(/\w+ (Mill|Crew)/g).sort()).toEqual(['Dye Crew', 'Near Mill']);
  expect(alerts('fire')).toHaveLength(1);
});
