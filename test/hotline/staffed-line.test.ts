import { describe, expect, jest, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { CallReports } from '../../src/intake/hotline/calls/call-reports.service.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { whileDown } from '../outage/outage.js';
import { HOTLINE } from '../support/phone-network.js';
import { useWorld } from '../support/world.js';
import { carryOn, DRIVER, ringing } from './caller.js';

const world = useWorld();
const ring = ringing(world);
const STAFFED = '+14135550199';
const fire = () => world.receivers.at('fire');
const staff = () => world.loadContacts({}, { staffedLine: STAFFED });
const callbacks = async () => (await world.staff('get', '/api/v1/callbacks')).body.callbacks;

describe('pressing 0', () => {
  test.each(['busy', 'no-answer', 'failed', 'canceled'])(
    'goes back to the interview when the call is %s',
    async (status) => {
      await staff();
      const call = await ring(['0']);
      expect([call.dialed, call.callerId]).toEqual([STAFFED, DRIVER]);
      await call.dialEnds(status);
      expect(call.heard).toMatch(/nobody could answer.*9 1 1.*What was spilled/);
      await carryOn(world, call, ['gasoline', '12 Front Street']);
      expect(fire()).toMatchObject([{ classification: 'oil', location: '12 Front Street' }]);
    },
  );

  test('comes back in Spanish, and shows the hotline for a withheld number', async () => {
    await staff();
    const call = await ring(['9', '0'], 'Anonymous');
    expect([call.dialed, call.callerId]).toEqual([STAFFED, HOTLINE]);
    await call.dialEnds('busy');
    expect(call.heard).toMatch(/nadie pudo contestar.*Qué se derramó/);
  });

  test('in mid-interview alerts first, and comes back to the same question', async () => {
    await staff();
    const call = await ring(['diesel', '0']);
    expect([call.dialed, fire().length]).toEqual([STAFFED, 1]);
    await call.dialEnds('no-answer');
    expect(call.heard).toMatch(/Where is it/);
    await carryOn(world, call, ['12 Front Street']);
    expect(fire().at(-1).location).toBe('12 Front Street');
    expect(await world.count('reports')).toBe(1);
  });

  test('at the end says that the report stands, or starts again if none was made', async () => {
    await staff();
    const reported = await ring(['diesel', 'Front Street', '*', '2', '2', '2', '2', '1', '1', '0']);
    await world.phones.text(DRIVER, 'the drum says acid');
    await reported.dialEnds('busy');
    expect([reported.heard, reported.live]).toEqual([expect.stringMatching(/still have/), false]);
    expect((await world.spill({ reference: '2026-1001' })).description).toMatch(/acid/);

    const silent = await ring([null, null, null, '0'], '+14135550178');
    await silent.dialEnds('busy');
    await carryOn(world, silent, ['grass clippings', 'Ash Street']);
    expect(await world.spill({ reference: '2026-1002' })).toMatchObject({ urgent: false });
    expect(await callbacks()).toEqual([]);
  });

  test.each([false, true])(
    'and hanging up while it rings lists the caller to be called back (callbacks lost: %s)',
    async (losesCallbacks) => {
      await staff();
      world.phones.losesCallbacks = losesCallbacks;
      await (await ring(['0'])).hangUp();
      await world.jump('2m');
      expect(await callbacks()).toMatchObject([{ caller: DRIVER }]);
    },
  );

  test('gets the same script however often Twilio asks what to do next', async () => {
    await staff();
    const call = await ring(['0']);
    const fields = { CallSid: call.sid, DialCallStatus: 'busy' };
    const post = () => world.phones.post(call.dial.getAttribute('action'), fields);
    const replies = await Promise.all([post(), post(), post()]);
    expect(new Set(replies.map(({ body }) => body)).size).toBe(1);
  });
});

describe('the staffed line picks up', () => {
  async function pickedUp(answers = ['0'], from = DRIVER) {
    await staff();
    const call = await ring(answers, from);
    return [call, await call.pickUp()];
  }

  test('and is voicemail, so the caller goes back to the interview', async () => {
    const [call, mailbox] = await pickedUp();
    expect(call.heard).toMatch(/Stay on the line/);
    await mailbox.pressNothing();
    expect([mailbox.bridged, mailbox.live]).toEqual([false, false]);
    expect(call.heard).toMatch(/nobody could answer.*What was spilled/);
    await carryOn(world, call, ['gasoline', '12 Front Street']);
    expect(fire()).toMatchObject([{ classification: 'oil', location: '12 Front Street' }]);
  });

  test.each(['staff', 'caller'])(
    'and a person presses 1, so nobody is left to call back when the %s hangs up',
    async (who) => {
      const [call, person] = await pickedUp();
      expect(person.heard).toMatch(/Chicopee spill line.*Press 1/);
      await person.press('1');
      expect(person.bridged).toBe(true);
      await world.jump('5m');
      await (who === 'staff' ? person : call).hangUp();
      expect([call.live, await callbacks()]).toEqual([false, []]);
    },
  );

  test('after a greeting, a queue and a wrong key, and the person is still asked', async () => {
    const [call, center] = await pickedUp();
    for (let n = 0; n < 3; n++) await center.stayQuiet();
    await center.press('2');
    expect([center.bridged, center.heard]).toEqual([false, expect.stringMatching(/Press 1/)]);
    await center.press('1');
    await center.hangUp();
    expect([call.heard, await callbacks()]).toEqual([expect.stringMatching(/Goodbye/), []]);
  });

  test('is told in English of a caller who speaks Spanish, and who comes back in Spanish', async () => {
    const [call, person] = await pickedUp(['9', '0'], 'Anonymous');
    expect([call.heard, person.heard]).toEqual([
      expect.stringMatching(/No cuelgue/),
      expect.stringMatching(/speaks Spanish.*Press 1/),
    ]);
    await person.hangUp();
    expect(call.heard).toMatch(/nadie pudo contestar.*Qué se derramó/);
  });

  test.each([false, true])(
    'as the caller hangs up, who is listed though 1 is pressed too late (callbacks lost: %s)',
    async (losesCallbacks) => {
      const [call, person] = await pickedUp();
      const action = person.gather.getAttribute('action');
      world.phones.losesCallbacks = losesCallbacks;
      await call.hangUp();
      await world.phones.post(action, {
        CallSid: person.sid,
        ParentCallSid: call.sid,
        Digits: '1',
      });
      await world.jump('2m');
      expect(await callbacks()).toMatchObject([{ caller: DRIVER }]);
    },
  );

  test('and is joined with no key pressed, which an earlier key does not excuse', async () => {
    const [call, person] = await pickedUp();
    await person.press('1');
    person.bridged = false;
    await person.hangUp();
    await call.press('0');
    (await call.pickUp()).bridged = true;
    await call.hangUp();
    expect(await callbacks()).toMatchObject([{ caller: DRIVER }]);
  });

  test('and gets the caller even if the key cannot be saved, who then stays listed', async () => {
    const [call, person] = await pickedUp();
    const fault = jest.spyOn(CallReports.prototype, 'accepted').mockRejectedValue(new Error('x'));
    await person.press('1');
    fault.mockRestore();
    expect([person.bridged, person.heard, world.takeErrors().length]).toEqual([true, '', 1]);
    await call.hangUp();
    expect(await callbacks()).toMatchObject([{ caller: DRIVER }]);
  });

  test('late in a long wait, and the interview has not been ended meanwhile', async () => {
    await staff();
    const call = await ring(['diesel', '12 Front Street', '*']);
    await world.jump('60s');
    await call.press('0');
    const mailbox = await call.pickUp();
    await world.jump('70s');
    await mailbox.pressNothing();
    expect(await world.sql('SELECT ended_at FROM hotline_calls')).toEqual([{ ended_at: null }]);
  });

  test('with the database down, and a person, a mailbox and a hang-up each end as usual', async () => {
    await staff();
    await whileDown(world, async () => {
      const [taken, back, gone] = [
        await ring(['0'], '+14135550171'),
        await ring(['0'], '+14135550172'),
        await ring(['0'], '+14135550173'),
      ];
      await (await taken.pickUp()).press('1');
      await taken.hangUp();
      await (await back.pickUp()).pressNothing();
      await carryOn(world, back, ['gasoline', '12 Front Street']);
      expect(fire()).toMatchObject([{ held: true, material: 'gasoline' }]);
      await gone.pickUp();
      await gone.hangUp();
    });
    await world.jump('2m');
    expect(await callbacks()).toMatchObject([{ caller: '+14135550173' }]);
  });

  test('with the database down, and the caller who hangs up is listed despite a restart', async () => {
    await staff();
    await whileDown(world, async () => {
      await (await ring(['0'])).hangUp();
      await world.settle();
      for (const job of world.service.jobs) await job.stop();
    });
    await world.start();
    await world.settle();
    expect(await callbacks()).toMatchObject([{ caller: DRIVER }]);
    expect(readFileSync(world.app.get(Settings).outagePath('calls.json'), 'utf8')).toBe('[]');
  });

  test('during a short outage, and the key still counts afterward', async () => {
    const [call, person] = await pickedUp();
    await whileDown(world, () => person.press('1'));
    await call.hangUp();
    expect(await callbacks()).toEqual([]);
  });
});

describe('limits', () => {
  const twenty = async (what, from = DRIVER) => {
    for (let n = 0; n < 20; n++) {
      const call = await world.phones.dial(from);
      await call.say(what);
      await call.say('Front Street');
    }
  };

  test('withheld callers share no allowance, for reports or receipts', async () => {
    await world.loadContacts();
    await twenty('diesel', 'anonymous');
    for (let n = 0; n < 6; n++) {
      await ring(
        ['diesel', 'Ash Street', '*', '2', '2', '2', '2', `413555013${n}`, '1'],
        '+266696687',
      );
    }
    expect([await world.count('reports'), world.phones.texts.length]).toEqual([26, 6]);
  });

  test("a caller's harmless reports do not count against their gasoline", async () => {
    await staff();
    await twenty('grass clippings');
    const refused = await ring(['grass clippings', 'Front Street']);
    expect([refused.heard, refused.dialed]).toEqual([expect.stringMatching(/too many/), STAFFED]);
    await refused.hangUp();
    await ring(['gasoline', 'Ash Street']);
    expect(fire()).toMatchObject([{ material: 'gasoline' }]);
    expect(await world.count('reports')).toBe(21);
  });

  test('a caller past the limit is put through, or told whom to call, until it passes', async () => {
    await staff();
    for (let n = 0; n < 20; n++) await (await world.phones.dial(DRIVER)).hangUp();
    await twenty('diesel');
    const call = await ring();
    expect(call.dialed).toBe(STAFFED);
    await (await call.pickUp()).pressNothing();
    expect(call.heard).toMatch(/nobody could answer.*call 9 1 1.*llame al 9 1 1/);
    expect(await callbacks()).toContainEqual(expect.objectContaining({ id: call.sid }));

    await world.loadContacts();
    expect((await ring()).heard).toMatch(/too many.*call 9 1 1.*llame al 9 1 1/);
    await world.jump('10m');
    expect((await ring()).heard).toMatch(/What was spilled/);
  });

  test("a texter's harmless texts use up neither the report of gasoline nor its reply", async () => {
    await staff();
    for (let n = 0; n < 20; n++) await world.phones.text(DRIVER, 'grass clippings on Front St');
    expect(await world.phones.text(DRIVER, 'grass clippings')).toMatch(/911.*\(413\) 555-0199/);
    expect(await world.phones.text(DRIVER, 'gasoline on Elm St')).toMatch(/Added to report/);
    await world.settle();
    expect(fire()).toMatchObject([{ classification: 'oil' }]);
  });
});
