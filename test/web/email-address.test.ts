import { expect, test } from '@jest/globals';
import { isEmailAddress } from '../../src/platform/text/email-address.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const CONTACTS = '/api/v1/towns/chicopee/contacts';

// Version 1 took each of these in at least one of: a contact, an account, a party or a report.
test.each([
  'desk@example.org',
  "o'brien+night@fire.example.gov",
  'ops@mail',
  'ops@10.0.0.5',
  'first..last@example.org',
  `${'long'.repeat(20)}@example.org`,
  'josé@example.com',
  'info@jõgeva.ee',
  'info@xn--jgeva-dua.ee',
  '"night desk"@example.org',
])('%s is an address', (address) => {
  expect(isEmailAddress(address)).toBe(true);
});

test.each([
  '',
  'desk',
  'desk@',
  '@example.org',
  'night desk@example.org',
  'desk@example..org',
  'desk@-example.org',
  'a@example.org, b@example.org',
  'Desk <desk@example.org>',
  'desk@example.org\r\nBcc: other@example.org',
  '"a\r\nb"@example.org',
  `${'long'.repeat(70)}@example.org`,
])('%j is not an address', (text) => {
  expect(isEmailAddress(text)).toBe(false);
});

test.each([
  ['josé@example.com', true],
  ['josé at example.com', false],
])('every way in agrees on %s', async (email, isTaken) => {
  const post = (path, fields) => world.staff('post', path).send({ name: 'José', email, ...fields });
  const replies = [
    await post('/api/v1/accounts', { role: 'dpw', towns: ['chicopee'] }),
    await post('/api/v1/parties', { town: 'chicopee' }),
    await post(`${CONTACTS}/people`, { step: 'fire-1', version: 0 }),
  ];
  for (const { status, body } of replies) {
    const fields = body.errors?.map(({ field }) => field);
    expect([status, fields]).toEqual(isTaken ? [201, undefined] : [400, ['email']]);
  }

  const { warnings = [] } = await world.report({ wantsOutcome: true, reporter: { email } });
  expect(warnings).toHaveLength(isTaken ? 0 : 1);

  const load = world.loadContacts({ fire: [step('5m', { name: 'José', email })] });
  const outcome = await load.then(
    () => 'loaded',
    ({ message }) => message,
  );
  expect(outcome).toMatch(isTaken ? /^loaded$/ : /must be one e-mail address/);
});

test("a host with no dot is taken for the town's own people, and is a slip from anyone else", async () => {
  const fields = { name: 'Jane', email: 'jane@gmail', town: 'chicopee' };
  await world.loadContacts({ fire: [step('5m', { name: 'Desk', email: 'ops@mail' })] });
  const { body } = await world.staff('post', '/api/v1/parties').send(fields).expect(400);
  expect(body.errors).toEqual([{ field: 'email', message: 'Enter one e-mail address.' }]);
  const { warnings } = await world.report({ wantsOutcome: true, reporter: fields });
  expect(warnings).toHaveLength(1);
});

test('an alert reaches addresses with accents', async () => {
  const addresses = ['josé@example.com', 'info@jõgeva.ee'];
  const contacts = addresses.map((email) => ({ name: email, email }));
  await world.loadContacts({ fire: [step('5m', ...contacts)] });
  await world.report();
  expect(addresses.map((address) => world.mail.to(address).length)).toEqual([1, 1]);
});
