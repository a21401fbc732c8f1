import { expect, test } from '@jest/globals';
import { useWorld } from '../support/world.js';

const world = useWorld();
const post = (path) => world.http.post(path).type('json');

test('problem details carry a code for each kind of error', async () => {
  const viewer = await world.tokenFor('viewer');
  const replies = [
    await post('/api/v1/reports').send({ town: 'chicopee' }),
    await world.http.get('/api/v1/spills'),
    await world.staff('get', '/api/v1/accounts', viewer),
    await world.staff('get', '/api/v1/spills/2026-9999'),
    await world.http.get('/api/v1/nothing'),
    await world.staff('post', '/api/v1/towns/chicopee/contacts/lines').send({ version: 9 }),
    await post('/api/v1/reports').send({ description: 'x'.repeat(1_100_000) }),
    await post('/api/v1/reports').set('Content-Encoding', 'zip').send('{}'),
  ];
  expect(replies.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    '400 invalid_input',
    '401 unauthenticated',
    '403 forbidden',
    '404 not_found',
    '404 not_found',
    '409 conflict',
    '413 too_large',
    '415 unsupported_encoding',
  ]);
});

test('the API answers in English, whatever language is preferred', async () => {
  const { body } = await post('/api/v1/reports').set('Accept-Language', 'es').send({});
  expect(body.detail).toBe('town: Choose the town. location: Say where the spill is.');
  expect(body.errors).toEqual([
    { field: 'town', message: 'Choose the town.' },
    { field: 'location', message: 'Say where the spill is.' },
  ]);
});

test('a refused form is logged once, as the request that was sent', async () => {
  await world.http.post('/report').type('form').send({ town: 'chicopee' }).expect(400);
  const requests = world.logs.filter(({ route }) => route === '/report');
  expect(requests).toMatchObject([{ method: 'POST', status: 400 }]);
});
