import { describe, expect, test } from '@jest/globals';
import { jpeg } from '../attachments/pictures.js';
import { Receivers } from '../support/receivers.js';
import { refused } from '../support/refusal.js';
import { pathOf, step, useWorld } from '../support/world.js';
import { CHIEF, DESK, peopleIn, RESIDENT } from './people.js';

const world = useWorld();
const { text, fire, correct, standDown } = peopleIn(world);
const linkOf = (agency) => pathOf(world.receivers.at(agency)[0].acknowledgeUrl);
const board = () => world.read('/staff/board');
const report = async () => {
  await world.loadContacts({ fire: [step('1h', { name: 'Engine 2', sms: DESK })] });
  return world.report();
};

describe('a text from a responder', () => {
  test.each([
    [
      'ACK 1001 on scene, about 5 gallons of diesel, contained',
      'On scene. about 5 gallons of diesel, contained',
    ],
    ['ack 1001 its leaking in the parking lot, driver coughing', 'its leaking in the parking lot'],
    ['ACK 1001 at Front St now, oil in the drain', 'at Front St now'],
    ['ACK 1001 on scene no other leak found', 'On scene. no other leak found'],
    ['ACK 1001 on scene, closing Grape St', 'On scene. closing Grape St'],
    ['ACK 1001 one patient to Baystate Hospital', 'one patient to Baystate Hospital'],
    ['ACK 1001 responding from Chicopee St', 'Responding. from Chicopee St'],
    ['responding', 'Responding.'],
    ['1001 not needed', 'Not needed.'],
    ['On scene 1001, booms out', 'On scene. booms out'],
  ])('as %j is an answer and a note, which pages nobody', async (body, shown) => {
    const spill = await report();
    const sent = world.receivers.attempts.length;
    expect(await text(DESK, body)).toMatch(/^Acknowledged 1001/);

    expect([await fire(spill), await world.count('spills')]).toEqual(['acknowledged', 1]);
    expect(world.receivers.attempts).toHaveLength(sent);
    for (const page of [await board(), await world.read(linkOf('police'))]) {
      expect(page).toContain(`9:20 AM Fire, Engine 2: ${shown}`);
    }
  });

  test('after their answer is a note too, with its photo, unless it may be of another spill', async () => {
    await report();
    await text(DESK, 'ACK');
    expect(await text(DESK, 'about 5 gallons of diesel', { media: [await jpeg()] })).toMatch(
      /Note saved/,
    );
    expect([await world.count('spills'), await world.count('attachments')]).toEqual([1, 1]);
    expect(await text(DESK, 'chlorine cloud, people are choking')).toMatch(/report 2026-1002/);
  });

  test.each([
    ['On scene, chlorine leaking from a rail car, two people down', 'place not given'],
    ['On scene at Front St, tanker on fire, driver burned', 'Front St'],
    ['ACK 1010 ammonia leak, three people down', 'place not given'],
    ['ACK 1001 the tank burst, it is on fire and a man is burned', 'Front St at Grape St'],
  ])('as %j, once the spill is stood down, is a report at %s', async (body, location) => {
    await standDown(await report());
    expect(await text(DESK, body)).toMatch(/report 2026-1002/);
    expect(world.receivers.at('police').at(-1)).toMatchObject({ type: 'spill.alert', location });
  });

  test('of far more, or of another material, is not left as a note', async () => {
    await report();
    await text(DESK, 'ACK');
    expect(await text(DESK, 'ACK 1001 two of us are injured')).toMatch(
      /pages NOBODY: call dispatch/,
    );
    expect(await text(DESK, 'got a call, 8000 gallons of gasoline')).toMatch(/report 2026-1002/);
  });

  test('that could be about either of two spills, or that refuses, answers for neither', async () => {
    await report();
    await text(DESK, 'ACK');
    const second = await world.report({ material: 'chlorine', location: 'Ash St' });
    expect(await text(DESK, 'on scene')).toMatch(/Nothing was acknowledged.*Which\?.*1002.*1001/);
    expect(await text(DESK, '1002 en route to another call, cannot respond')).toMatch(
      /not taken as an ack/,
    );
    expect(await fire(second)).toBe('sent');
  });

  test('that is on scene somewhere else is a report, and answers for nothing', async () => {
    const spill = await report();
    expect(await text(DESK, 'on scene at 90 Meadow St, chlorine')).toMatch(/report 2026-1002/);
    expect(await fire(spill)).toBe('sent');
  });
});

describe("a responder's link", () => {
  test('takes a response and a note once, however often they are sent', async () => {
    const spill = await report();
    const reply = { by: 'Sgt. Lee', response: 'on-scene', note: '<b>Road closed</b>' };
    await Promise.all(
      [1, 2, 3].map(() => world.http.post(linkOf('police')).send(reply).expect(200)),
    );
    await world.jump('5m');
    await world.http.post(linkOf('police')).send({ response: 'not-needed' }).expect(200);

    expect(await board()).toMatch(/Police: Not needed 9:20 AM: Sgt. Lee, by their system/);
    expect(await board()).toContain('On scene. &lt;b>Road closed');
    expect(
      (await world.ledger(spill)).filter(({ type }) => type === 'alert.responded'),
    ).toHaveLength(2);
    expect(await world.read(spill.receiptUrl)).not.toMatch(/Lee|Road closed/);
  });

  test.each([
    [{ response: 'maybe' }, { response: 'Must be one of' }],
    [{ note: 'x'.repeat(2001) }, { note: '2000 characters' }],
  ])('refuses %#, and acknowledges nothing', async (reply, reason) => {
    const spill = await report();
    await world.http.post(linkOf('police')).send(reply).expect(refused(400, reason));
    expect((await world.statuses(spill)).police).toBe('delivered');
  });

  test('refused with scripts off, it shows the spill again with what was typed', async () => {
    const spill = await report();
    const note = 'Boom is across the outfall. '.repeat(80);
    const { text } = await world.http
      .post(linkOf('police'))
      .accept('html')
      .type('form')
      .send({ note, by: 'Sgt. Lee' })
      .expect(refused(400, '2000 characters'));
    expect(text).toContain('Acknowledge for the');
    expect(text).toContain(`${note}</textarea>`);
    expect(text).toContain('Sgt. Lee</textarea>');
    expect((await world.statuses(spill)).police).toBe('delivered');
  });

  test('pressed on a page that shows old news keeps the note, and shows what needs an answer', async () => {
    const spill = await report();
    await correct(spill, 'injuries', 'true');
    await world.http
      .post(linkOf('police'))
      .type('form')
      .send({ note: 'Two minutes out' })
      .expect(303);
    expect(await world.read(linkOf('police'))).toMatch(
      /new information, which needs an answer.*Two minutes out/,
    );
    await world.http
      .post(`${linkOf('police')}-9`)
      .send({})
      .expect(refused(404, 'No alert has this link'));
    expect((await world.statuses(spill)).police).toBe('delivered');
  });
});

describe('the board', () => {
  test('drops a "not needed" at grave news', async () => {
    const spill = await report();
    await text(DESK, '1001 not needed');
    await correct(spill, 'injuries', 'true');
    await text(DESK, 'ACK 1001');
    expect(await board()).toContain('Fire: Acknowledged');
  });

  test('heads a spill with its material, however far into the texts that was named', async () => {
    await world.loadContacts();
    await text(
      RESIDENT,
      'hi there is something leaking from a truck behind my house at 12 Front St',
    );
    await text(RESIDENT, 'the side of it says chlorine');
    for (const page of [await board(), await world.read(linkOf('fire'))])
      expect(page).toContain(' Chlorine ');
    await standDown({ reference: '2026-1001' });
    expect(await text(RESIDENT, 'is anyone coming')).toMatch(/called off.*911/);
    expect(await board()).toContain('Since then: is anyone coming');
  });

  test('says who is not reached, why, and what to dial, with one banner for a channel that is down', async () => {
    const stopped = await new Receivers().start();
    await stopped.stop();
    await world.loadContacts({
      fire: [step('1h', { name: 'Desk', voice: DESK })],
      police: [step('1h', { name: 'Chief', voice: CHIEF })],
      health: [step('1h', stopped.contact('old'))],
    });
    for (const phone of [DESK, CHIEF]) world.phones.troubles.set(phone, 503);
    await world.report();
    for (let tries = 0; tries < 2; tries++) await world.jump('15s');

    const page = await board();
    expect(page).toMatch(
      /Fire: NOT REACHED Dial by hand: \(?413\)?.555-0101 \(Desk\) Desk, phone call: .*503/,
    );
    expect(page).toMatch(/Health: NOT REACHED Use the radio.*ECONNREFUSED/);
    expect(page.match(/[A-Z ]+ARE DOWN/g)).toEqual([' PHONE CALLS ARE DOWN']);
    const { body } = await world.staff('get', '/health/alerting').expect(503);
    expect(body.which.sort()).toEqual(['chicopee/fire', 'chicopee/health', 'chicopee/police']);
    expect(await world.read('/staff/contacts/chicopee')).toMatch(/ECONNREFUSED/);

    world.phones.troubles.clear();
    await world.jump('30s');
    expect(await board()).not.toMatch(/ARE DOWN|Fire: NOT/);
    expect((await world.staff('get', '/health/alerting')).body.which).toEqual(['chicopee/health']);
  });

  test("takes the dispatch system's incident number, which tells nobody", async () => {
    const spill = await report();
    await world.act(spill, 'incident-number', { number: 'F26-0412' });
    expect(await world.spill(spill)).toMatchObject({ incidentNumber: 'F26-0412', revision: 1 });
    for (const page of [await board(), await world.read(linkOf('police'))])
      expect(page).toContain('Incident F26-0412');
  });
});

test('an answer that is refused is shown on its own page, with what was typed', async () => {
  const spill = await report();
  const note = `Booms <out>${'!'.repeat(2000)}`;
  const post = () => world.http.post(linkOf('police')).type('form').send({ by: 'Sgt. Ruiz', note });

  const { text: page } = await post().accept('html').expect(refused(400, 'was not saved'));
  expect(page).toContain(spill.reference);
  expect(page).toMatch(/>Booms &lt;out(>|&gt;)!{2000}<\/textarea>[^]*>Sgt. Ruiz<\/textarea>/);
  const { body } = await post().expect(refused(400, 'A note may have 2000 characters'));
  expect(body.errors).toMatchObject([{ field: 'note' }]);
  expect((await world.statuses(spill)).police).not.toBe('acknowledged');
});
