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
const PATIENCE_MS = 180_000;
const MOODS = {
  well: (response) => response.end(),
  hangs: () => undefined,
  resets: (response) => response.socket.resetAndDestroy(),
  throttles: (response) => response.writeHead(429).end(),
};

let state = Number(given.seed);
const random = (below) => (state = (state * 48_271) % 2_147_483_647) % below;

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
    for (let count = 0; running; await setTimeout(300)) {
      const key = `${number}-${count}`;
      const { url } = instances[(number + Date.now()) % instances.length];
      const report = reportAt(`${key} Front St`);
      const reply = await send(`${url}/api/v1/reports`, report, {
        ...headers,
        'Idempotency-Key': key,
      }).catch(() => ({}));
      if (reply.status !== 201) continue;
      accepted.push({
        reference: JSON.parse(reply.text).reference,
        at: Date.now(),
        location: report.location,
      });
      count++;
    }
  };
  const reporters = Promise.all(Array.from({ length: 3 }, reporter));
  return { accepted, stop: () => ((running = false), reporters) };
}

async function run(name, instanceCount, postgres) {
  const world = await departments();
  const {
    env,
    headers,
    run: command,
    remove,
  } = await install(world.url, postgres && { DATABASE_URL: postgres.url });
  const instances = await Promise.all(Array.from({ length: instanceCount }, () => serve(env)));
  const { accepted, stop } = load(instances, headers);
  let [crashes, slowestStart] = [0, 0];
  try {
    for (let kill = 1; kill <= KILLS; kill++) {
      const mood = random(2) ? 'well' : Object.keys(MOODS)[1 + random(3)];
      world.moods = { [AGENCIES[random(4)]]: mood };
      await setTimeout(200 + random(800));
      if (postgres && kill % CRASH_DATABASE_EVERY === 0)
        crashes += await postgres.crash().then(() => 1);
      const [victim, killedAt] = [random(instanceCount), Date.now()];
      if ((await instances[victim].stop('SIGKILL')) !== null)
        throw new Error('An instance had died by itself.');
      instances[victim] = await serve(env);
      slowestStart = Math.max(slowestStart, Date.now() - killedAt);
    }
    await stop();
    world.moods = {};
    for (const [number, { url }] of instances.entries()) {
      const report = reportAt(`Last ${number} Front St`);
      const { status, text } = await send(`${url}/api/v1/reports`, report, headers);
      if (status !== 201) throw new Error(`An instance did not recover: ${text}`);
      accepted.push({ reference: JSON.parse(text).reference, at: Date.now(), ...report });
    }

    const pairs = accepted.flatMap(({ reference, at }) =>
      AGENCIES.map((agency) => [`${reference} ${agency}`, at]),
    );
    const unreached = () => pairs.filter(([pair]) => !world.heard.has(pair));
    for (const start = Date.now(); unreached().length > 0 && Date.now() - start < PATIENCE_MS;)
      await setTimeout(500);
    let lost = 0;
    for (const { reference, location } of accepted) {
      const { text } = await send(`${instances[0].url}/api/v1/spills/${reference}`, null, headers);
      if (JSON.parse(text).location !== location) lost++;
    }
    const ledgers = await command('verify').then(
      () => 'valid',
      (error) => `INVALID: ${error.message}`,
    );
    const slowest = pairs.reduce(
      (most, [pair, at]) => Math.max(most, (world.heard.get(pair) ?? at) - at),
      0,
    );
    console.log(
      `${name}: ${KILLS} kills, ${crashes} database crashes, ${accepted.length} reports accepted\n` +
        `  lost: ${lost}; departments not reached: ${unreached().length}; ledgers: ${ledgers}\n` +
        `  duplicates: ${world.duplicates}; slowest restart: ${(slowestStart / 1000).toFixed(1)} s; ` +
        `slowest alert: ${(slowest / 1000).toFixed(1)} s`,
    );
    if (accepted.length <= KILLS || lost > 0 || unreached().length > 0 || ledgers !== 'valid')
      process.exitCode = 1;
  } finally {
    await stop();
    await Promise.all(instances.map((instance) => instance.stop('SIGKILL')));
    world.stop();
    await postgres?.stop();
    remove();
  }
}

if (given.only !== 'embedded') await run('Three instances on PostgreSQL', 3, await startPostgres());
if (given.only !== 'postgres') await run('One embedded instance', 1);
