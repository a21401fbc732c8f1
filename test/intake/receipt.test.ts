import { describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { Report } from '../../src/spills/reports/report.entity.js';
import { markStale } from '../../src/cases/case.entity.js';
import { Spill } from '../../src/spills/spill.entity.js';
import { jpeg } from '../attachments/pictures.js';
import { refused } from '../support/refusal.js';
import { DIESEL, pathOf, useWorld } from '../support/world.js';

const world = useWorld();
const WITNESS = {
  ...DIESEL,
  description: 'Seen from my porch',
  reporter: { name: 'Ana Vega', phone: '4135550177' },
};
const manager = () => world.platform.database.manager;
async function change({ reference }, changes) {
  await manager().update(Spill, reference, { reference, ...changes });
  await markStale(manager(), reference);
}
const post = (body) =>
  world.http.post('/api/v1/reports').set('Idempotency-Key', 'k').send(body).expect(201);
const claim = ({ receiptUrl }) =>
  world.http
    .post(`${pathOf(receiptUrl)}/mine`)
    .type('form')
    .send({});

async function logPartysNotice({ reference }) {
  const first = await manager().findOneBy(Report, { reference });
  await manager().insert(Report, {
    ...first,
    ...{ id: randomUUID(), receiptToken: 'party', retryKey: null, enteredBy: 'Clerk Dunn' },
    ...{ role: 'responsible', channel: 'phone', reporterName: 'Bo Acme', reporterPhone: null },
    ...{ location: 'Loading dock', material: 'heating oil', description: null },
  });
  await change({ reference }, {});
}

async function nameParty(spill) {
  const partyId = randomUUID();
  await world.sql(
    "INSERT INTO parties (id, town, name, version) VALUES ($1, 'chicopee', 'Acme Oil', 1)",
    [partyId],
  );
  await change(spill, { partyId });
}

describe('a reporter', () => {
  test("sees none of staff's names or words, on the receipt or by sending the report again", async () => {
    await world.loadContacts();
    const { body: spill } = await post(WITNESS);
    await world.settle();
    await world.http
      .post(pathOf(world.receivers.at('fire')[0].acknowledgeUrl))
      .send({ by: 'Ortiz' });
    await nameParty(spill);
    await change(spill, {
      ...{
        location: 'Acme yard',
        facilityName: 'Acme',
        description: 'Acme again',
        amount: '777 gal',
      },
      ...{ material: 'acetone', classification: 'hazardous', decidingWords: ['acetone'] },
      ...{ quantity: { amount: 777, unit: 'gal' }, guide: { unNumber: 'UN1090', guide: '127' } },
    });

    const { body } = await post(WITNESS);
    expect(body).toMatchObject({
      reference: spill.reference,
      classification: 'hazardous',
      duties: [],
    });
    for (const seen of [JSON.stringify(body), await world.read(spill.receiptUrl)]) {
      expect(seen).toContain('Seen from my porch');
      expect(seen).not.toMatch(/Ortiz|Acme|acetone|\b777\b|UN1090/);
    }
  });

  test('and the responsible party on the same spill see nothing of each other', async () => {
    const { body: spill } = await post(WITNESS);
    await world.http
      .post(pathOf(spill.receiptUrl))
      .attach('photos', await jpeg(), 'a.jpg')
      .expect(201);
    await logPartysNotice(spill);

    const { text: party } = await world.http.get('/receipt/party').expect(200);
    expect(party).toMatch(/Confirm your notice in writing[^]*Loading dock/);
    expect(party).not.toMatch(/Vega|555-0177|porch|Front St|[>“]diesel|\/photos\/|Dunn/);
    expect(await world.read(spill.receiptUrl)).not.toMatch(/Acme|Loading dock|Dunn|Due /);
    expect((await post(WITNESS)).body.duties).toEqual([]);
  });

  test.each([
    ['staff have named a party', nameParty],
    ["the party's own notice is logged", logPartysNotice],
  ])('cannot claim the spill once %s', async (_, happen) => {
    const { body: spill } = await post(WITNESS);
    expect(await world.read(spill.receiptUrl)).toContain('I am responsible');
    await happen(spill);
    expect(await world.read(spill.receiptUrl)).not.toContain('I am responsible');
    const { text } = await claim(spill).expect(refused(409, 'can no longer be changed here'));
    expect(text).toContain(`Receipt ${spill.reference}`);
    expect(await manager().countBy(Report, { reporterName: 'Ana Vega', role: 'witness' })).toBe(1);
  });
});

describe('word of the outcome', () => {
  test.each([
    [{ email: 'ana@example.org' }, [], 'We will tell you how it ends'],
    [{ phone: '(413) 555-0177' }, [], 'We will tell you how it ends'],
    [{ phone: 'none' }, ['wantsOutcome'], 'Come back here to see how it ends'],
  ])('asked for with %j is noted, and never refused', async (reporter, warned, words) => {
    const { body } = await post({ ...DIESEL, reporter, wantsOutcome: true });
    expect(body.warnings.map(({ field }) => field)).toEqual(warned);
    expect(await manager().countBy(Report, { wantsOutcome: true })).toBe(1);
    expect(await world.read(body.receiptUrl)).toContain(words);
  });

  test("is the main spill's for a linked report, and shows only while that is closed", async () => {
    const [main, linked] = [await world.report(), await world.report()];
    for (const spill of [main, linked]) await world.act(spill, 'stand-down', { reason: 'Over' });
    await world.act(main, 'link', { other: linked.reference });
    await world.act(main, 'finding', { kind: 'unfounded', reason: 'Only water' });
    await world.act(main, 'close', { outcome: 'The drain was cleaned.' });
    for (const { receiptUrl } of [main, linked]) {
      expect(await world.read(receiptUrl)).toContain(
        'The drain was cleaned. The town closed this case on Nov 25, 2026',
      );
    }
    await world.act(main, 'reopen', { reason: 'More came' });
    expect(await world.read(linked.receiptUrl)).not.toContain('The drain was cleaned');
  });
});

test('an alert that was stood down never reads as still being tried', async () => {
  await world.loadContacts();
  world.receivers.plan('dpw', 503);
  world.receivers.plan('health', 404);
  const spill = await world.report();
  expect(await world.read(spill.receiptUrl)).toContain('We are trying now');
  await world.act(spill, 'stand-down', { reason: 'Prank' });

  const receipt = await world.read(spill.receiptUrl);
  expect(receipt).toContain('Dispatch stood this alert down on Nov 25, 2026, 9:20 AM');
  expect(receipt).not.toMatch(/trying|no answer yet|admin token|Prank/);
});
