import { expect, test } from '@jest/globals';
import { Authentication } from '../../src/platform/auth/authentication.service.js';
import { useQuickPasswords } from '../support/passwords.js';
import { expectOneWinner, NOT_SIGNED_IN, refused } from '../support/refusal.js';
import { DIESEL, useWorld } from '../support/world.js';
import {
  DESK,
  firstAdminLink,
  invite,
  isSignedIn,
  join,
  newBrowser,
  PASSWORD,
  signInAs,
  SPENT_LINK,
  submit,
  WRONG_PASSWORD,
} from './people.js';

const world = useWorld();
useQuickPasswords();
const ADMIN = { name: 'Town IT', email: 'IT@example.org', password: PASSWORD };
const THROTTLED = refused(429, 'Too many wrong passwords');

test('links make one first admin between them, and are then no longer offered', async () => {
  const stale = await firstAdminLink(world);
  await world.jump('25h');
  await submit(world.http, stale, ADMIN).expect(SPENT_LINK);

  const links = [await firstAdminLink(world), await firstAdminLink(world)];
  const replies = await Promise.all(links.map((link) => submit(world.http, link, ADMIN)));
  expectOneWinner(replies, 303, SPENT_LINK);
  expect(await firstAdminLink(world)).toBeUndefined();
  const browser = newBrowser(world);
  await signInAs(browser, ' it@EXAMPLE.org ').expect(303);
  await browser.get('/staff/accounts').expect(200);
});

test('a weak password is refused, and does not spend the link', async () => {
  const { link } = await invite(world);
  for (const [password, reason] of [
    ['fourteen chars', 'Use 15 to 256 characters'],
    ['abababababababab', 'too easy to guess'],
    [DESK.email, 'too easy to guess'],
    ['long words '.repeat(30), 'Use 15 to 256 characters'],
  ]) {
    await submit(world.http, link, { password }).expect(refused(400, reason));
  }
  await submit(world.http, link, { password: 'el ni\u00f1o del r\u00edo grande' }).expect(303);
  await signInAs(world.http, DESK.email, 'el nin\u0303o del ri\u0301o grande').expect(303);
  const [{ password_hash }] = await world.sql('SELECT password_hash FROM accounts');
  expect(password_hash).toMatch(/^scrypt\$131072\$8\$1\$/);
});

test('a wrong password, an unknown address and a disabled account get the same answer', async () => {
  const { id } = await join(world);
  const answer = async (email, password) => {
    const { status, text } = await signInAs(world.http, email, password);
    return [status, text.replace(email, '')];
  };
  const wrong = await answer(DESK.email, 'wrong');
  expect(wrong).toEqual([403, expect.stringContaining('do not match')]);
  expect(await answer('nobody@example.org')).toEqual(wrong);
  await world.staff('post', `/api/v1/accounts/${id}/disable`).expect(200);
  expect(await answer(DESK.email)).toEqual(wrong);
});

test("a stranger's guesses are throttled, and do not lock a dispatcher out of their console", async () => {
  const { browser } = await join(world);
  await submit(browser, '/sign-out').expect(303);
  await signInAs(world.http, DESK.email).expect(303);

  const guesses = Array.from({ length: 12 }, () => signInAs(world.http, DESK.email, 'guess'));
  const replies = (await Promise.all(guesses)).sort((a, b) => a.status - b.status);
  replies.slice(0, 10).forEach(WRONG_PASSWORD);
  replies.slice(10).forEach(THROTTLED);
  await signInAs(world.http, DESK.email).expect(THROTTLED).expect('Retry-After', '900');
  await signInAs(browser, DESK.email).expect(303);
  await world.jump('15m');
  await signInAs(world.http, DESK.email).expect(303);
});

test('one source cannot try address after address, and another source is not held up', async () => {
  const guess = (n, source) =>
    signInAs(world.http, `${n}@example.org`).set('X-Forwarded-For', source);
  for (let n = 0; n < 30; n++) await guess(n, '192.0.2.1').expect(WRONG_PASSWORD);
  await guess(30, '192.0.2.1').expect(THROTTLED);
  await guess(30, '192.0.2.2').expect(WRONG_PASSWORD);
});

test('a forged forwarding header buys few more guesses, and locks no console out', async () => {
  const { browser } = await join(world);
  await submit(browser, '/sign-out').expect(303);
  const guess = (n, email = `${n}@example.org`) =>
    signInAs(world.http, email, 'guess').set('X-Forwarded-For', `192.0.2.${n}`);
  for (let n = 0; n < 10; n++) await guess(n, DESK.email).expect(WRONG_PASSWORD);
  await guess(10, DESK.email).expect(THROTTLED);
  for (let n = 10; n < 100; n++) await guess(n).expect(WRONG_PASSWORD);
  await guess(100).expect(THROTTLED);
  await signInAs(browser, DESK.email).expect(303);
});

test('signing in goes back to a page of this site, and to no other', async () => {
  await join(world);
  const next = '/staff/spills?q=oil%20sheen';
  await signInAs(world.http, DESK.email, PASSWORD, { next }).expect('Location', next);
  for (const next of [
    'https://example.org',
    '//example.org',
    '/\\example.org',
    '/\t/example.org',
  ]) {
    await signInAs(world.http, DESK.email, PASSWORD, { next }).expect('Location', '/staff');
  }
});

test('another site can neither sign a browser in nor out, and its report is taken as anonymous', async () => {
  const { browser } = await join(world);
  const foreign = { Origin: 'https://library.example.gov' };
  await signInAs(world.http, DESK.email)
    .set(foreign)
    .expect(refused(403, 'came from another site'));
  await submit(browser, '/sign-out').set(foreign).expect(refused(403, 'came from another site'));
  const report = (fields) => browser.post('/api/v1/reports').send({ ...DIESEL, ...fields });
  await report({}).set(foreign).expect(201);
  await report({ channel: 'phone' })
    .set(foreign)
    .expect(refused(403, { channel: 'staff token' }));
  await report({ channel: 'phone' }).set('Origin', world.url).expect(201);
});

test('under https the cookies are secure and bound to the host', async () => {
  await world.start({ PUBLIC_URL: 'https://spills.example.gov' });
  const { link } = await invite(world);
  const { headers } = await submit(world.http, link, { password: PASSWORD });
  const locked =
    /^__Host-spillway-\w+=\w+; Max-Age=34560000; Path=\/;.*HttpOnly; Secure; SameSite=Lax$/;
  expect(headers['set-cookie']).toEqual([
    ...Array(2).fill(expect.stringMatching(locked)),
    expect.stringMatching(/^__Host-spillway-account=.*Max-Age=43200;.*GMT; Secure; SameSite=Lax$/),
  ]);
  const [cookie] = headers['set-cookie'][0].split(';');
  await world.http.get('/staff/me').set('Cookie', cookie).expect(200);
  await world.http
    .get('/staff/me')
    .set('Cookie', cookie.replace('__Host-', ''))
    .expect(NOT_SIGNED_IN);
});

test('a session lasts while a stream asks after it, and ends when idle or signed out', async () => {
  await join(world);
  const newCookie = async () =>
    (await signInAs(world.http, DESK.email)).headers['set-cookie'][0].split(';')[0];
  const ask = (cookie) =>
    world.app
      .get(Authentication)
      .of({ method: 'GET', headers: { cookie }, res: { headersSent: true, locals: {} } });
  const cookie = await newCookie();
  for (let turn = 0; turn < 10; turn++) {
    await world.jump('11h');
    expect(await ask(cookie)).toMatchObject({ name: 'Night desk', towns: ['chicopee'] });
  }
  await world.jump('12h');
  expect(await ask(cookie)).toBeNull();

  const second = await newCookie();
  await submit(world.http, '/sign-out').set('Cookie', second).expect(303);
  expect(await ask(second)).toBeNull();
});

test('changing a password takes the old one, and signs out every other browser', async () => {
  const { browser } = await join(world);
  const other = newBrowser(world);
  await signInAs(other, DESK.email).expect(303);
  const password = 'outfall pencil harvest moon';
  await submit(browser, '/api/v1/me/password', { currentPassword: 'wrong', password }).expect(
    refused(400, { currentPassword: 'not your current password' }),
  );
  await submit(browser, '/api/v1/me/password', { currentPassword: PASSWORD, password }).expect(200);

  expect([await isSignedIn(browser), await isSignedIn(other)]).toEqual([true, false]);
  await signInAs(other, DESK.email).expect(WRONG_PASSWORD);
  await signInAs(other, DESK.email, password).expect(303);
});

test('a form sent after its session ended is held for its writer alone, less any password', async () => {
  const admin = await join(world, { role: 'admin' });
  await join(world, { role: 'admin', email: 'day@example.org' });
  await world.jump('13h');
  const typed = { name: 'Half-typed name', password: 'never to be stored' };
  const send = (client) =>
    submit(client, '/api/v1/accounts?from=/staff/accounts', typed).accept('html').expect(303);
  await send(world.http);
  expect(await world.count('unsent_forms')).toBe(0);
  await send(admin.browser);
  expect(JSON.stringify(await world.sql('SELECT * FROM unsent_forms'))).not.toContain('never');

  const pageFor = async (email) => {
    await signInAs(admin.browser, email).expect(303);
    return (await admin.browser.get('/staff/accounts').accept('html').expect(200)).text;
  };
  expect(await pageFor('day@example.org')).not.toContain('Half-typed');
  expect(await pageFor(DESK.email)).toContain('Half-typed');
  expect(await pageFor(DESK.email)).not.toContain('Half-typed');
});
