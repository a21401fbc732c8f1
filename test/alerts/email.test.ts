import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { shipped } from '../../src/platform/files/shipped.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { MailServer } from '../support/mail-server.js';
import { Microsoft } from '../support/microsoft.js';
import { DIESEL, step, useWorld } from '../support/world.js';
import { CHIEF, peopleIn, RELIEF } from './people.js';

const world = useWorld();
const { standDown, textsTo, fire } = peopleIn(world);
const MAILBOX = { name: 'Desk', email: 'desk@example.org' };
const IT = { name: 'IT', email: 'it@example.org', sms: RELIEF };
const loadContacts = (wait = '1h') =>
  world.loadContacts(
    { fire: [step(wait, MAILBOX), step('1h', { name: 'Chief', voice: CHIEF })] },
    { operator: [IT] },
  );
const health = async () => (await world.http.get('/health/alerting')).body;

/** For the services that are started from here on. */
async function useRelay(options) {
  relays.push((world.mail = await new MailServer().start(options)));
}
const relays = [];
afterEach(() => Promise.all(relays.splice(0).map((relay) => relay.stop())));

describe('Microsoft 365', () => {
  let microsoft;
  beforeEach(async () => {
    microsoft = await new Microsoft().start();
    await useRelay(microsoft.smtp);
    await world.start(microsoft.env);
    await loadContacts();
  });
  afterEach(() => microsoft.stop());

  test('is signed in to with a token that is kept, and with a new one once that is refused', async () => {
    await world.report();
    const issued = [...microsoft.tokens];
    await world.report({ location: 'Memorial Dr' });
    expect(microsoft.tokens).toEqual(issued);
    microsoft.tokens = [];
    await world.report({ location: 'Grove St' });
    await world.jump('1s');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(3);
  });

  test("refusing a password is the sender's fault, and the alert goes once that is mended", async () => {
    await world.start({ SMTP_URL: `smtp://spills:hunter2@127.0.0.1:${world.mail.port}` });
    await world.report();
    await world.jump('30s');
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
    expect(textsTo(RELIEF)).toEqual([expect.stringMatching(/cannot send any e-mail.*5\.7\.30/)]);
    expect(await world.count('flagged_addresses')).toBe(0);
    expect(await health()).toMatchObject({ status: 'failing', failingChannels: 1 });

    await world.start(microsoft.env);
    await world.jump('30s');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(1);
    expect(await health()).toMatchObject({ status: 'well' });
  });

  test('has its expired secret found before a spill does, and IT is told once', async () => {
    const { secret } = microsoft;
    Object.assign(microsoft, { secret: 'another', tokens: [] });
    await world.jump('15m');
    await world.jump('15m');
    expect(textsTo(RELIEF)).toEqual([expect.stringContaining('secret has expired')]);
    expect(await health()).toMatchObject({ status: 'failing' });
    expect(JSON.stringify(world.logs)).not.toContain(secret);

    microsoft.secret = secret;
    await world.jump('15m');
    expect(await health()).toMatchObject({ status: 'well' });
  });

  test('has a fault that passed in the night told to IT with its time, and not as the present', async () => {
    const { secret } = microsoft;
    Object.assign(microsoft, { secret: 'another', tokens: [] });
    await world.jump('2026-11-27T22:00:00-05:00');
    microsoft.secret = secret;
    await world.jump('15m');
    await world.jump('2026-11-30T09:00:00-05:00');
    expect(textsTo(RELIEF)).toEqual([
      expect.stringContaining('As of Nov 27, 2026, 10:00 PM, Spillway cannot send any e-mail'),
    ]);
  });
});

describe("a town's own relay", () => {
  const CA_FILE = shipped('test/support/relay.pem');
  const pem = readFileSync(CA_FILE);
  // This reaches the stand-in, and is not an address that Spillway excuses from TLS.
  const elsewhere = () => ({ SMTP_URL: `smtp://0.0.0.0:${world.mail.port}` });

  test.each([
    ['with no TLS', undefined, { SMTP_TLS: 'none' }, false],
    [
      'with a private CA',
      { disabledCommands: [], key: pem, cert: pem },
      { SMTP_CA_FILE: CA_FILE },
      true,
    ],
  ])('%s gets nothing until the settings say so', async (_, options, setting, secure) => {
    await useRelay(options);
    await world.start(elsewhere());
    await loadContacts();
    await world.report();
    expect(world.mail.received).toEqual([]);
    expect(await health()).toMatchObject({ failingChannels: 1 });

    await world.start({ ...elsewhere(), ...setting });
    await world.jump('30s');
    expect(world.mail.received).toMatchObject([{ to: [MAILBOX.email], secure }]);
  });

  test('whose CA file is missing does not stop the service, and IT is told', async () => {
    await world.start({ SMTP_CA_FILE: `${CA_FILE}.gone` });
    await loadContacts();
    await world.report();
    expect(textsTo(RELIEF)).toEqual([expect.stringContaining('no such file')]);
  });

  test.each([
    [{ PUBLIC_URL: 'https://spills.example.gov' }, 'spills.example.gov'],
    [{}, 'example.org'],
    [{ SMTP_HELO_NAME: 'app.example.gov' }, 'app.example.gov'],
  ])('is greeted, given %j, as %s', async (env, greeting) => {
    await world.start(env);
    await loadContacts();
    await world.report();
    expect(world.mail.received).toMatchObject([{ greeting }]);
  });

  test('that will not relay for us flags nobody, and the alert is tried again', async () => {
    await loadContacts();
    world.mail.plan(MAILBOX.email, '554 5.7.1 <desk@example.org>: Relay access denied');
    await world.report();
    expect(await world.count('flagged_addresses')).toBe(0);
    expect(await world.sql('SELECT problem FROM sender_faults')).toEqual([
      { problem: expect.stringContaining('<[address]>: Relay access denied') },
    ]);
    await world.jump('1s');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(1);
  });

  // Postfix keeps each of these back until it is given a recipient.
  test.each([
    '553 5.7.1 <spills@example.org>: Sender address rejected: not owned by user spills',
    '554 5.7.1 <unknown[10.0.0.7]>: Client host rejected: Access denied',
    '504 5.5.2 <app>: Helo command rejected: need fully-qualified hostname',
    '550 5.1.8 Access denied, bad outbound sender',
  ])('that answers "%s" flags nobody, and the alert is tried again', async (reply) => {
    await loadContacts();
    world.mail.plan(MAILBOX.email, reply);
    await world.report();
    expect(await world.count('flagged_addresses')).toBe(0);
    await world.jump('1s');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(1);
  });

  test('is never sent a password in the clear', () => {
    const env = { SMTP_URL: 'smtp://a:b@relay', MAIL_FROM: 'a@example.org', SMTP_TLS: 'none' };
    expect(() => Settings.load(env)).toThrow('only for a relay with no sign-in');
  });
});

describe('a slow relay', () => {
  /** Resolves once the relay is keeping Spillway waiting. */
  async function report() {
    const waiting = once(world.mail, 'waiting');
    const { body } = await world.staff('post', '/api/v1/reports').send(DIESEL).expect(201);
    await waiting;
    return body;
  }

  async function answer() {
    const closed = once(world.mail, 'closed');
    world.mail.answer();
    await closed;
    await world.settle();
  }

  test('that answers after 12 seconds gets one copy, and troubles nobody', async () => {
    await loadContacts();
    world.mail.slowAt = 'end';
    const spill = await report();
    await world.jump('12s');
    await answer();
    await world.jump('10m');
    expect(world.mail.received).toHaveLength(1);
    expect(await fire(spill)).toBe('sent');
    expect([...world.phones.calls, ...world.phones.texts]).toEqual([]);
  });

  test('that takes minutes gets one copy, while the call list goes on', async () => {
    await loadContacts('30s');
    world.mail.slowAt = 'end';
    await report();
    await world.jump('10s');
    await world.jump('20s');
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
    world.mail.slowAt = null;
    for (let minute = 0; minute < 8; minute++) await world.jump('1m');
    expect(await world.count('flagged_addresses')).toBe(0);
    await answer();
    await world.jump('10m');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(1);
  });

  test('gets a stand-down only after the alert that it withdraws', async () => {
    await loadContacts();
    world.mail.slowAt = 'end';
    const spill = await report();
    await world.jump('10s');
    await standDown(spill);
    expect(world.mail.received).toHaveLength(1);
    await answer();
    expect(world.mail.received.at(-1).subject).toMatch(/Stood down/);
  });

  test('that never answers is sent the message again after ten minutes', async () => {
    await loadContacts();
    world.mail.slowAt = 'end';
    await report();
    world.mail.slowAt = null;
    await world.jump('10s');
    for (let minute = 0; minute < 11; minute++) await world.jump('1m');
    expect(world.mail.to(MAILBOX.email)).toHaveLength(2);
  });

  test('that is slow to greet is given longer on the next try', async () => {
    await loadContacts();
    world.mail.slowAt = 'greeting';
    await report();
    await world.jump('10s');
    const waiting = once(world.mail, 'waiting');
    const retried = world.jump('1s');
    await waiting;
    await Promise.all([world.jump('12s'), retried]);
    const received = once(world.mail, 'received');
    world.mail.answer();
    await received;
    expect(world.mail.received).toHaveLength(1);
  });
});
