import { expect, test } from '@jest/globals';
import { createServer } from 'node:http';
import { Log } from '../../src/platform/log/log.js';
import { close, listen } from '../support/loopback.js';
import { NOT_SIGNED_IN, refused } from '../support/refusal.js';
import { DIESEL, pathOf, useWorld } from '../support/world.js';

const world = useWorld();

/** Time passes with no timer run, as it would for a sender that had stalled. */
const stall = () => (world.clock.time = new Date(world.clock.time.getTime() + 120_000));

test('a department that cannot be reached fails the alerting check, but not readiness', async () => {
  await world.loadContacts();
  world.receivers.plan('fire', 503, 503);
  await world.report();
  await world.http.get('/health/alerting').expect(200);

  await world.jump('2m');
  const { body } = await world.http.get('/health/alerting').expect(503);
  expect(body).toEqual({
    status: 'failing',
    senderStalled: false,
    unreachableDepartments: 1,
    failingChannels: 0,
    heldReports: 0,
    diskIsLow: false,
    addressIsUnfit: false,
    backupIsOverdue: false,
    mailboxIsDown: false,
  });
  expect((await world.staff('get', '/health/alerting')).body.which).toEqual(['chicopee/fire']);
  await world.http.get('/health/ready').expect(200);

  await world.jump('30s');
  await world.http.get('/health/alerting').expect(200);
});

test('a stalled sender fails the check and silences the heartbeat', async () => {
  let beats = 0;
  const monitor = createServer((_, response) => response.end(String(++beats)));
  await world.start({ HEARTBEAT_URL: await listen(monitor, 0) });
  await world.loadContacts();
  world.receivers.plan('fire', 503);
  await world.report();
  const heartbeat = world.service.jobs.find((job) => job.constructor.name === 'Heartbeat');
  const before = beats;
  await heartbeat.run();
  expect(beats).toBe(before + 1);

  stall();
  await heartbeat.run();
  expect(beats).toBe(before + 1);
  expect((await world.http.get('/health/alerting').expect(503)).body.senderStalled).toBe(true);
  await close(monitor);
});

test('metrics count sends and open alerts, for staff of every town only', async () => {
  await world.loadContacts();
  await world.report();
  await world.http.get('/metrics').expect(NOT_SIGNED_IN);
  await world
    .staff('get', '/metrics', await world.tokenFor('admin', ['chicopee']))
    .expect(refused(403, 'metrics are of every town'));
  const { text } = await world.staff('get', '/metrics').expect(200);
  expect(text).toContain('spillway_alerts_unanswered 4');
  expect(text).toMatch(/spillway_send_attempts_total\{channel="webhook",outcome="delivered"\} \d/);
  expect(text).toContain('route="/api/v1/reports",status="201"');
});

test('logs and metrics hold no private link, and nothing that a person typed', async () => {
  await world.loadContacts();
  const reporter = { name: 'Zyzzyva', phone: '413-555-0177', email: 'zyzzyva@example.org' };
  const { receiptUrl } = await world.report({ ...DIESEL, reporter });
  const links = [receiptUrl, world.receivers.at('fire')[0].acknowledgeUrl].map(pathOf);
  await world.http.post(links[1]).send({ by: 'Zyzzyva' });
  await world.http
    .get(`${links[0]}/nothing?q=Zyzzyva`)
    .expect(refused(404, 'Nothing is at this address'));

  const written = JSON.stringify(world.logs) + (await world.staff('get', '/metrics')).text;
  expect(world.logs.length).toBeGreaterThan(2);
  for (const secret of [...links.map((link) => link.split('/').at(-1)), world.token, 'yzzyva'])
    expect(written).not.toContain(secret);
});

test("an error's words are logged without the secrets that they quote", () => {
  const lines = [];
  const quoted = [
    'a@example.org',
    '+14135550177',
    'whsec_abc',
    'c0ffee'.repeat(6),
    'smtp://me:pw@host',
  ];
  new Log({ write: (line) => lines.push(line) }).error(
    'Failed',
    new Error(`Refused ${quoted.join(' ')}`),
  );
  expect(lines[0]).toContain('Refused');
  for (const secret of quoted) expect(lines[0]).not.toContain(secret);
});
