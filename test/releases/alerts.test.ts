import { beforeEach, describe, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { perform } from '../../src/cli/tasks.js';
import { PhoneCall } from '../support/phone-call.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';
import { BACKUP, RELEASES, useStored } from './release.js';

const [DISPATCH, CHIEF] = ['+14135550101', '+14135550102'];
const PHONES = {
  [DISPATCH]: 'dispatch',
  [CHIEF]: 'chief',
  '+19785550111': 'amesbury-fire',
  '+19785550112': 'amesbury-dpw',
};

const world = useWorld();

// make/under-way.ts tells how each case came to be as it is, and make/contacts.ts has the ladders.
describe.each(RELEASES)('alerts under way in release $name', (release) => {
  const { cases, links, ringing, now, api } = release.facts;
  const stored = useStored(world, release, BACKUP);
  beforeEach(() => stored.serve());

  const statuses = (name) => world.statuses({ reference: cases[name] });
  const answer = async (link) =>
    (await world.http.post(link).send({ by: 'On duty' }).expect(200)).body;

  /** Every message since it was last asked, as "case: kind to whom", but for the daily digest. */
  async function toldBy(minutes, seconds = 0) {
    await world.jump(new Date(Date.parse(now) + (minutes * 60 + seconds) * 1000).toISOString());
    const messages = [
      ...world.receivers.received.splice(0).map(({ name, body, raw }) => {
        const about = body.reference ?? body.case ?? raw;
        return [about, body.type ?? 'message', name];
      }),
      ...world.phones.texts.splice(0).map(({ to, body }) => [body, 'text', PHONES[to] ?? to]),
      ...world.phones.calls.splice(0).map(({ to }) => ['', 'call', PHONES[to] ?? to]),
      ...world.mail.received
        .splice(0)
        .filter(({ subject }) => !/digest/i.test(subject))
        .map(({ to, subject, text }) => [`${subject} ${text}`, 'e-mail', to]),
    ];
    return messages.map(([about, kind, to]) => `${caseIn(about)}: ${kind} to ${to}`).sort();
  }

  function caseIn(words) {
    const isNamed = (name) => new RegExp(`[- ]${cases[name].split('-')[1]}\\b`).test(words);
    return Object.keys(cases).find(isNamed) ?? 'other';
  }

  test('what had not left is delivered, and each ladder climbs when it was due to', async () => {
    expect(await toldBy(0)).toEqual([]);
    expect(await toldBy(0, 1)).toEqual([
      'firstMessagesPending: spill.alert to fire',
      'firstMessagesPending: text to dispatch',
      'standDownPending: spill.stand-down to police',
      'updatePending: spill.update to police',
    ]);
    expect(await statuses('firstMessagesPending')).toMatchObject({ fire: 'delivered' });
    await new PhoneCall(world.phones, ringing.sid, ringing.request).voicemail();

    expect(await toldBy(6, 59)).toEqual([]);
    expect(await toldBy(7)).toEqual([
      'onStepOne: spill.alert to sergeant',
      'onStepOne: text to chief',
      'pagedAfresh: text to chief',
      'partlyAcknowledged: spill.alert to sergeant',
      'updatePending: spill.alert to sergeant',
      'updatePending: text to chief',
    ]);
    // The police had answered, so the fresh page began their ladder again.
    expect(await toldBy(8)).toEqual(['pagedAfresh: spill.alert to sergeant']);
    expect(await toldBy(10)).toEqual([
      'firstMessagesPending: spill.alert to sergeant',
      'firstMessagesPending: text to chief',
    ]);
    expect(await toldBy(27, 59)).toEqual([]);
    expect(await toldBy(28)).toEqual(['onStepTwo: spill.alert to mutual-aid']);

    const overnight = await toldBy(10 * 60 + 59);
    expect(overnight.filter((it) => it.startsWith('awaitingOfficeHours'))).toEqual([]);
    const morning = await toldBy(11 * 60);
    expect(morning).toContain('awaitingOfficeHours: text to amesbury-dpw');

    const later = [...overnight, ...morning, ...(await toldBy(25 * 60))];
    expect(later.filter((it) => /^(stoodDown|standDownPending|drill)/.test(it))).toEqual([]);
    expect(later).toContain('partlyAcknowledged: e-mail to dpw@example.org');
    expect(later).not.toContain('partlyAcknowledged: text to chief');
    expect(await perform(world.app, 'verify', {})).toContain('is intact');
  });

  test('a webhook that was waiting is signed with the secret that its receiver has', async () => {
    await toldBy(0, 1);
    const { headers, raw } = world.receivers.attempts.find(({ name }) => name === 'fire');
    const [, secret] = /"fire system","secret":"(.+?)"/.exec(JSON.stringify(api));
    const signedAt = new Date(headers['webhook-timestamp'] * 1000);
    expect(headers['webhook-signature']).toBe(
      new Webhook(secret).sign(headers['webhook-id'], signedAt, raw),
    );
  });

  test('are answered by link, text and key, and then climb no further', async () => {
    const { disposed, ...underWay } = links;
    await world.http.get(disposed.fire[0]).expect(refused(404, 'No alert has this link'));
    for (const [name, ofCase] of Object.entries(underWay)) {
      for (const link of Object.values(ofCase).flat())
        expect(await world.read(link)).toMatch(name === 'drill' ? /drill/i : cases[name]);
    }

    await answer(links.onStepOne.police[0]);
    expect(await statuses('onStepOne')).toMatchObject({
      police: 'acknowledged',
      fire: 'delivered',
    });

    const code = (name) => cases[name].split('-')[1];
    expect(await world.phones.text(CHIEF, `ACK ${code('onStepTwo')}`)).toMatch(/^Acknowledged/);
    expect(await world.phones.text(DISPATCH, `ACK ${code('pagedAfresh')}`)).toMatch(
      /^Acknowledged/,
    );
    expect(await statuses('onStepTwo')).toMatchObject({ fire: 'acknowledged' });
    expect(await statuses('pagedAfresh')).toMatchObject({ fire: 'acknowledged' });

    const call = await new PhoneCall(world.phones, ringing.sid, ringing.request).answer();
    await call.press('1');
    expect(call.heard).toMatch(/Acknowledged/);
    expect((await world.spill({ reference: cases.callRinging })).alerts).toContainEqual(
      expect.objectContaining({ agency: 'fire', acknowledgedBy: 'Amesbury fire' }),
    );

    await answer(links.drill.police[0]);
    const { text } = JSON.parse(
      await perform(world.app, 'drill result', { reference: cases.drill }),
    );
    expect(text).toMatch(/police system: answered/);

    await toldBy(0, 1);
    const told = await toldBy(28);
    expect(told.filter((it) => /^(onStep|pagedAfresh)/.test(it))).toEqual([
      'onStepOne: text to chief',
      'pagedAfresh: spill.alert to sergeant',
    ]);
  });

  test('an old link does not answer for newer news, and the new link does', async () => {
    for (const agency of ['fire', 'police']) {
      const [old, fresh] = links.pagedAfresh[agency];
      expect(await world.read(old)).toContain('90 Meadow St');
      const { newerAcknowledgeUrl } = await answer(old);
      expect(newerAcknowledgeUrl).toEqual(expect.any(String));
      expect((await statuses('pagedAfresh'))[agency]).not.toBe('acknowledged');
      await answer(fresh);
      expect((await statuses('pagedAfresh'))[agency]).toBe('acknowledged');
    }
    expect((await toldBy(28)).filter((it) => it.startsWith('pagedAfresh'))).toEqual([]);
  });

  test('a new stand-down reaches everyone whom the release had told', async () => {
    await toldBy(0, 1);
    await world.act({ reference: cases.onStepTwo }, 'stand-down', { reason: 'Only water' });
    expect(await toldBy(0, 2)).toEqual([
      'onStepTwo: e-mail to dpw@example.org',
      'onStepTwo: message to health',
      'onStepTwo: spill.stand-down to fire',
      'onStepTwo: spill.stand-down to police',
      'onStepTwo: spill.stand-down to sergeant',
      'onStepTwo: text to chief',
      'onStepTwo: text to dispatch',
    ]);
    expect((await toldBy(28)).filter((it) => it.startsWith('onStepTwo'))).toEqual([]);
  });
});
