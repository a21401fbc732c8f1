import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Accounts } from '../../src/platform/auth/accounts.service.js';
import { perform } from '../../src/cli/tasks.js';
import { useQuickPasswords } from '../support/passwords.js';
import { expectOneWinner, NOT_SIGNED_IN, refused } from '../support/refusal.js';
import { pathOf, useWorld } from '../support/world.js';
import {
  DESK,
  invite,
  isSignedIn,
  join,
  PASSWORD,
  signInAs,
  SPENT_LINK,
  submit,
  WRONG_PASSWORD,
} from './people.js';

const world = useWorld();
useQuickPasswords();
const LAST_ADMIN = refused(409, 'the last admin of all towns');
const post = (path, body = {}, token) => world.staff('post', `/api/v1/${path}`, token).send(body);
const edit = (person, changes, token) =>
  post(`accounts/${person.id}`, { ...person, browser: null, ...changes }, token);
const accept = (link) => submit(world.http, link, { password: PASSWORD });
const secretIn = (link) => link.split('/').at(-1);

async function everythingStored() {
  const tables = await world.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const rows = [];
  for (const { tablename } of tables) rows.push(await world.sql(`SELECT * FROM ${tablename}`));
  return JSON.stringify(rows);
}

test('an invitation is e-mailed, is stored nowhere, and works once', async () => {
  const { link, mailing } = await invite(world);
  expect(mailing).toBe('sent');
  expect(world.mail.to(DESK.email)[0].text).toContain(link);
  expect(await everythingStored()).not.toContain(secretIn(link));

  await world.jump('6d');
  await world.http.get(pathOf(link)).expect(200);
  const replies = await Promise.all([accept(link), accept(link)]);
  expectOneWinner(replies, 303, SPENT_LINK);
});

test('when e-mail fails or is not set up, the admin is told and still has the link', async () => {
  world.mail.plan(DESK.email, 550);
  const bounced = await invite(world);
  expect(bounced.mailing).toBe('failed');
  await accept(bounced.link).expect(303);
  await world.start({ SMTP_URL: '' });
  expect((await invite(world, { email: 'day@example.org' })).mailing).toBe('not-set-up');
});

test.each([
  ['a week', () => world.jump('7d')],
  ['a newer link', ({ id }) => post(`accounts/${id}/link`).expect(201)],
  ['disabling', ({ id }) => post(`accounts/${id}/disable`).expect(200)],
  ['a change of address', (person) => edit(person, { email: 'new@example.org' }).expect(200)],
  ['a change of towns', (person) => edit(person, { towns: ['*'] }).expect(200)],
])('%s cancels an invitation', async (_, happen) => {
  const person = await invite(world);
  await happen(person);
  await accept(person.link).expect(SPENT_LINK);
});

test("the operator's reset link replaces the password and ends the old sessions", async () => {
  const { browser } = await join(world, { role: 'admin' });
  const reset = (email) => perform(world.app, 'account reset', { email });
  await expect(reset('typo@example.org')).rejects.toThrow(`Admins: ${DESK.email}`);
  const link = await reset('Desk@example.org');
  expect(await isSignedIn(browser)).toBe(true);

  await submit(world.http, link, { password: 'outfall pencil harvest moon' }).expect(303);
  expect(await isSignedIn(browser)).toBe(false);
  await signInAs(browser, DESK.email).expect(WRONG_PASSWORD);
});

test('a new role applies at once, and disabling ends sessions for good', async () => {
  const person = await join(world, { role: 'admin' });
  await person.browser.get('/staff/accounts').expect(200);
  await edit(person, { role: 'dpw' }).expect(200);
  await person.browser.get('/staff/accounts').expect(refused(403, 'The dpw role may not'));

  await post(`accounts/${person.id}/disable`).expect(200);
  expect(await isSignedIn(person.browser)).toBe(false);
  await post(`accounts/${person.id}/enable`).expect(200);
  expect(await isSignedIn(person.browser)).toBe(false);
  await signInAs(person.browser, DESK.email).expect(303);

  const entries = await world.ledger({ reference: 'town:*' });
  expect(entries.map(({ type }) => type.replace('account.', ''))).toEqual([
    'created',
    'password-set',
    'changed',
    'disabled',
    'enabled',
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/desk/i);
});

test("a town's admin sees and touches only what is wholly within their towns", async () => {
  const local = await world.tokenFor('admin', ['chicopee']);
  const own = await invite(world);
  for (const towns of [['amesbury'], ['amesbury', 'chicopee'], ['*']]) {
    const other = await invite(world, {
      name: 'Outsider',
      email: `${towns.join('.')}@example.org`,
      towns,
    });
    const { body: token } = await post('tokens', { ...DESK, name: 'Outsider', towns }).expect(201);
    await world
      .staff('get', `/staff/accounts/${other.id}`, local)
      .expect(refused(404, 'no such person'));
    await edit(other, { towns: ['chicopee'] }, local).expect(refused(404, 'no such person'));
    for (const verb of ['link', 'disable', 'enable'])
      await post(`accounts/${other.id}/${verb}`, {}, local).expect(refused(404, 'no such person'));
    await post(`tokens/${token.id}/revoke`, {}, local).expect(refused(404, 'no such token'));
    await edit(own, { towns }, local).expect(refused(403, { towns: 'only your own towns' }));
    await post('accounts', { ...DESK, email: 'new@example.org', towns }, local).expect(
      refused(403, { towns: 'only your own towns' }),
    );
  }
  for (const path of ['/staff/accounts', '/api/v1/accounts', '/api/v1/tokens']) {
    expect((await world.staff('get', path).expect(200)).text).toContain('Outsider');
    expect((await world.staff('get', path, local).expect(200)).text).not.toContain('Outsider');
  }
  await edit(own, { role: 'admin' }, local).expect(200);
});

test("however its towns are spelled, a town admin's token covers only that town", async () => {
  const local = await world.tokenFor('admin', ['chicopee']);
  const town = fc.constantFrom('chicopee', ' Chicopee ', 'amesbury', '*', '', null, 'oz', {});
  const grants = fc.asyncProperty(
    fc.oneof(town, fc.array(town, { maxLength: 3 })),
    async (towns) => {
      const { status, body } = await post('tokens', { ...DESK, towns }, local);
      expect([201, 400, 403]).toContain(status);
      if (status !== 201) expect(body.errors).toMatchObject([{ field: 'towns' }]);
    },
  );
  await fc.assert(grants, { seed: 1, numRuns: 60 });
  const made = await world.sql("SELECT DISTINCT towns FROM api_tokens WHERE name = 'Night desk'");
  expect(made).toEqual([{ towns: ['chicopee'] }]);
});

test('the last admin of all towns stays, even when two are disabled at once', async () => {
  const admin = { role: 'admin', towns: ['*'] };
  const first = await join(world, admin);
  const second = await invite(world, { ...admin, email: 'it@example.org' });
  await post(`accounts/${first.id}/disable`).expect(LAST_ADMIN);
  await edit(first, { role: 'dpw' }).expect(LAST_ADMIN);
  await edit(first, { towns: ['chicopee'] }).expect(LAST_ADMIN);
  expect(await isSignedIn(first.browser)).toBe(true);

  await accept(second.link).expect(303);
  const replies = await Promise.all(
    [first, second].map(({ id }) => post(`accounts/${id}/disable`)),
  );
  expectOneWinner(replies, 200, LAST_ADMIN);
});

test('the second of two edits is refused, with what the first one did', async () => {
  const person = await invite(world);
  await edit(person, { role: 'dpw' }).expect(200);
  const { body } = await edit(person, { name: 'Day desk' }).expect(409);
  expect(body.detail).toContain('Night desk, desk@example.org, Caseworker, Chicopee');
  await edit(person, { version: undefined }).expect(refused(400, { version: 'Must be a number' }));
});

test('a bad or repeated address is refused by name', async () => {
  await invite(world);
  for (const email of ['DESK@example.org', 'desk', 'a@example.org, b@example.org']) {
    expect((await post('accounts', { ...DESK, email })).body.errors[0].field).toBe('email');
  }
});

test('a token from the command is listed, stored only hashed, and can be revoked', async () => {
  const token = await perform(world.app, 'token create', { role: 'viewer', name: 'GIS' });
  await world.staff('get', '/staff/me', token).expect(200);
  expect(await everythingStored()).not.toContain(token);

  const { tokens } = (await world.staff('get', '/api/v1/tokens')).body;
  await post(`tokens/${tokens.find(({ name }) => name === 'GIS').id}/revoke`).expect(200);
  await world.staff('get', '/staff/me', token).expect(NOT_SIGNED_IN);
  const entries = await world.ledger({ reference: 'town:*' });
  expect(entries.map(({ type }) => type)).toEqual(['token.created', 'token.revoked']);
});

test("cases can be assigned to a town's active admins and DPW people", async () => {
  const as = (name, role, towns) => ({ name, role, towns, email: `${name}@example.org` });
  await join(world, as('Yard', 'dpw', ['chicopee']));
  await join(world, as('IT', 'admin', ['*']));
  await join(world, as('Elsewhere', 'dpw', ['amesbury']));
  await join(world, as('Desk', 'dispatcher', ['chicopee']));
  await invite(world, as('Invited', 'dpw', ['chicopee']));
  await post(`accounts/${(await join(world, as('Gone', 'dpw', ['*']))).id}/disable`);
  expect(await world.app.get(Accounts).namesIn('chicopee')).toEqual(['IT', 'Yard']);
});
