// From starting the process until /health/ready answers 200, on a database that already exists.
// Usage: npm run bench:start [-- OTHER_CHECKOUT], where the other checkout is built.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { verdict } from './support/installation.js';
import { freePort, percentile, send } from './support/loopback.js';
import { startPostgres } from './support/postgres.js';

const [RUNS, POLL_MS, TICK_MS, TARGET] = [9, 10, 10, 0.5];
const checkouts = [fileURLToPath(new URL('..', import.meta.url)), ...process.argv.slice(2, 3)];

/** Set up as in a town, so that their libraries are loaded. Nothing is sent. */
const SENDERS = {
  SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
  MAIL_FROM: 'spills@example.org',
  TWILIO_API_URL: `http://127.0.0.1:${await freePort()}`,
  TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
  TWILIO_AUTH_TOKEN: '0'.repeat(32),
  TWILIO_FROM: '+14135550100',
  PUBLIC_URL: 'https://spills.example.org',
};

/** Of all its threads, on Linux. */
function processorMs(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) * TICK_MS;
}

async function timeStart(checkout, settings) {
  const PORT = await freePort();
  const isReady = () =>
    send(`http://127.0.0.1:${PORT}/health/ready`).then(
      ({ status }) => status === 200,
      () => false,
    );
  const start = performance.now();
  const child = spawn(process.execPath, [resolve(checkout, 'dist/src/main.js'), 'serve'], {
    cwd: settings.DATA_DIR,
    env: { ...SENDERS, ...settings, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeted, exited] = [once(child.stdout, 'data'), once(child, 'exit')];
  while (!(await isReady())) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${checkout} did not start.`);
    await pause(POLL_MS);
  }
  const run = { ready: performance.now() - start, processor: processorMs(child.pid) };
  // Stopped any sooner, it would leave the next start a database to recover.
  await greeted;
  child.kill();
  await exited;
  return run;
}

/** Each checkout has its own database, which its first start makes. Then they take turns. */
async function compare(name, databaseFor) {
  const sites = [];
  try {
    for (const [index, checkout] of checkouts.entries()) {
      const DATA_DIR = mkdtempSync(join(tmpdir(), 'spillway-bench-'));
      const settings = { DATA_DIR, ...(await databaseFor(index)) };
      sites.push({ checkout, settings, runs: [] });
      await timeStart(checkout, settings);
    }
    for (let run = 0; run < RUNS; run++) {
      for (const site of sites) site.runs.push(await timeStart(site.checkout, site.settings));
    }
  } finally {
    for (const { settings } of sites) rmSync(settings.DATA_DIR, { recursive: true });
  }
  const median = ({ runs }, measure) =>
    Math.round(
      percentile(
        runs.map((run) => run[measure]),
        0.5,
      ),
    );
  const [ours, theirs] = sites.map((site) => ({
    'ready, ms': median(site, 'ready'),
    'processor, ms': median(site, 'processor'),
  }));
  console.table({ [name]: ours, ...(theirs && { 'The other checkout': theirs }) });
  if (!theirs) return;
  const ratio = ours['ready, ms'] / theirs['ready, ms'];
  console.log(`${name}: ${ratio.toFixed(2)} of the other's time, ${verdict(ratio, TARGET)}`);
}

await compare('Embedded', () => ({}));
const postgres = await startPostgres();
try {
  await compare('PostgreSQL', async (index) => {
    await postgres.query(`CREATE DATABASE start_${index}`);
    return { DATABASE_URL: new URL(`/start_${index}`, postgres.url).href };
  });
} finally {
  await postgres.stop();
}
