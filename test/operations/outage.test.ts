import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { startService } from '../../src/start-service.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { refused } from '../support/refusal.js';
import { DIESEL, useWorld } from '../support/world.js';

const world = useWorld();

test('with no database, every door says that the report was not taken, and recovers', async () => {
  await world.loadContacts();
  const form = () =>
    world.http
      .post('/report')
      .type('form')
      .send({ ...DIESEL, what: 'fuel' });
  await world.sql('ALTER SCHEMA public RENAME TO away');
  try {
    expect((await form().expect(503)).text).toMatch(/no department was told\. Call 911/);
    const { body } = await world.http.post('/api/v1/reports').send(DIESEL).expect(500);
    expect(body.detail).toMatch(/not done.*call 911/);
    expect(await world.phones.text('+14135550177', 'diesel on Front St')).toMatch(
      /not taken.*911/i,
    );
    expect((await world.phones.dial('+14135550177')).heard).toMatch(/not taken.*9 1 1/);
  } finally {
    await world.sql('ALTER SCHEMA away RENAME TO public');
  }
  expect(world.takeErrors().length).toBeGreaterThan(3);

  await form().expect(303);
  await world.settle();
  expect(world.receivers.received).toHaveLength(4);
});

test('the public rate limit is one count across instances', async () => {
  const settings = Settings.load({ PORT: '0' });
  const other = await startService({ ...world.platform, settings }, false);
  const doors = [world.url, `http://127.0.0.1:${settings.port}`];
  const post = (_, n) =>
    supertest(doors[n % 2])
      .post('/api/v1/reports')
      .send(DIESEL);
  const replies = await Promise.all(Array.from({ length: 24 }, post));
  await other.app.close();
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(20);
  replies.filter(({ status }) => status !== 201).forEach(refused(429, 'Too many reports'));
});
