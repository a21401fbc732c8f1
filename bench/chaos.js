// Kills, crashes and bad receivers under load, and then an audit.
// Usage: npm run chaos [-- --kills 100 --seed 1 --only postgres|embedded]
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { serve } from '../test/support/command.js';
import { install, reportAt } from './support/installation.js';
import { AGENCIES, send, startReceivers } from './support/loopback.js';
import { startPostgres } from './support/postgres.js';

const option = (byDefault) => ({ type: 'string', default: byDefault });
const { values: given } = parseArgs({
  options: { kills: option('100'), seed: option('1'), only: option('') },
});
const KILLS = Number(given.kills);
const CRASH_DATABASE_EVERY = Math.min(10, KILLS);
const PATIENCE_MS = 300_000;
const MOODS = {
  well: (response) => response.end(),
  hangs: () => undefined,
  resets: (response) => response.socket.resetAndDestroy(),
  throttles: (response) => response.writeHead(429).end(),
};

let state = Number(given.seed);
const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

async function until(isDone) {
  for (const start = Date.now(); !isDone() && Date.now() - start < PATIENCE_MS;)
    await setTimeout(50);
  return isDone();
}

async function departments() {
  const heard = new Map();
  const world = { moods: {}, duplicates: 0, heard };
  const receivers = await startReceivers((agency, body, response) => {
    const mood = world.moods[agency] ?? 'well';
    const { type, reference } = JSON.parse(body);
    if (mood === 'well' && type === 'spill.alert') {
      if (heard.has(`${reference} ${agency}`)) world.duplicates++;
      else heard.set(`${reference} ${agency}`, Date.now());
    }
    MOODS[mood](response);
  });
  return Object.assign(world, receivers);
}

/** Like a real reporter, each one tries again under its key until some instance takes it. */
function load(instances, headers) {
  const accepted = [];
  let running = true;
  const reporter = async (_, number) => {
    for (let [count, tries] = [0, number]; running; await setTimeout(150)) {
      const key = `${number}-${count}`;
      const instance = instances[tries++ % instances.length];
      const report = reportAt(`${key} Front St`);
      const reply = await send(`${instance.url}/api/v1/reports`, report, {
        ...headers,
        'Idempotency-Key': key,
      }).catch(() => ({}));
      if (reply.status !== 201) continue;
      accepted.push({ reference: JSON.parse(reply.text).reference, location: report.location });
      instance.hasTaken = true;
      count++;
    }
  };
  const reporters = Promise.all(Array.from({ length: 3 }, reporter));
  return { accepted, stop: () => ((running = false), reporters) };
}

/** Returns the slowest time from a kill until that instance's successor had taken a report. */
async function misbehave(instances, world, { env, postgres }) {
  let slowest = 0;
  for (let kill = 1; kill <= KILLS; kill++) {
    world.moods = { [AGENCIES[random(4)]]: Object.keys(MOODS)[kill % 4] };
    await setTimeout(200 + random(800));
    if (kill % CRASH_DATABASE_EVERY === 0) await postgres?.crash();
    const [victim, killedAt] = [random(instances.length), Date.now()];
    if ((await instances[victim].stop('SIGKILL')) !== null)
      throw new Error('An instance had died by itself.');
    for (const instance of instances) instance.hasTaken = false;
    instances[victim] = await serve(env);
    if (!(await until(() => instances.every(({ hasTaken }) => hasTaken))))
      throw new Error('An instance did not recover.');
    slowest = Math.max(slowest, Date.now() - killedAt);
  }
  world.moods = {};
  return slowest;
}

/** Every stored spill must reach all four, even one whose reporter never heard that it was taken. */
async function audit(stored, accepted, { heard }) {
  const places = new Map(stored.map(({ reference, location }) => [reference, location]));
  const owed = stored.flatMap(({ reference, receivedAt }) =>
    AGENCIES.map((agency) => [`${reference} ${agency}`, Date.parse(receivedAt)]),
  );
  await until(() => owed.every(([pair]) => heard.has(pair)));
  return {
    lost: accepted.filter(({ reference, location }) => places.get(reference) !== location).length,
    doubled: stored.length - new Set(places.values()).size,
    unreached: owed.filter(([pair]) => !heard.has(pair)).length,
    slowest: owed.reduce((most, [pair, at]) => Math.max(most, (heard.get(pair) ?? at) - at), 0),
  };
}

async function run(name, instanceCount, postgres) {
  const world = await departments();
  const site = await install(world.url, postgres && { DATABASE_URL: postgres.url });
  const { env, headers } = site;
  const instances = await Promise.all(Array.from({ length: instanceCount }, () => serve(env)));
  const { accepted, stop } = load(instances, headers);
  try {
    const recovery = await misbehave(instances, world, { env, postgres });
    await stop();
    const list = await send(`${instances[0].url}/api/v1/exports/spills?format=json`, null, headers);
    const { lost, doubled, unreached, slowest } = await audit(
      JSON.parse(list.text),
      accepted,
      world,
    );
    const ledgers = await site.run('verify').then(
      () => 'valid',
      (error) => `INVALID: ${error.message}`,
    );
    console.log(
      `${name}: ${KILLS} kills, ${accepted.length} reports accepted\n` +
        `  lost: ${lost}; stored twice: ${doubled}; departments not reached: ${unreached}; ` +
        `ledgers: ${ledgers}\n  duplicate webhooks: ${world.duplicates}; ` +
        `slowest recovery: ${seconds(recovery)}; slowest alert: ${seconds(slowest)}`,
    );
    if (lost + doubled + unreached > 0 || ledgers !== 'valid') process.exitCode = 1;
  } finally {
    await stop();
    await Promise.all(instances.map((instance) => instance.stop('SIGKILL')));
    world.stop();
    site.remove();
  }
}

if (given.only !== 'embedded') {
  const postgres = await startPostgres();
  await run('Three instances on PostgreSQL', 3, postgres).finally(postgres.stop);
}
if (given.only !== 'postgres') await run('One embedded instance', 1);
