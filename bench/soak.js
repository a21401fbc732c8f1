// Memory over a long steady load on each database, and on the embedded one, how long alerts take
// while an export, a backup or the annual report is in progress.
// Usage: npm run bench:soak [-- SECONDS]
import { memoryOf, startSpillway, verdict } from './support/installation.js';
import { percentile } from './support/loopback.js';
import { startPostgres } from './support/postgres.js';
import { startStopwatch } from './support/stopwatch.js';

const SECONDS = Number(process.argv[2] ?? 600);
const [PER_SECOND, SAMPLES] = [20, 6];
const stopwatch = await startStopwatch();

async function soak(name, postgres) {
  const { post, get, run, pid, stop } = await startSpillway(stopwatch.url, postgres);
  try {
    const memory = [];
    while (memory.length < SAMPLES) {
      await stopwatch.steady(post, PER_SECOND, (sent) => sent < (SECONDS * PER_SECOND) / SAMPLES);
      memory.push(memoryOf(pid));
    }
    console.log(
      `${name}: ${SECONDS * PER_SECOND} reports in ${SECONDS} s. Memory in MB: ${memory.join(', ')}`,
    );
    const peak = memoryOf(pid, 'VmHWM');
    console.log(`  peak: ${peak} MB, ${verdict(peak, postgres ? 300 : 700)}`);
    if (postgres) return;

    const chores = {
      nothing: () => new Promise((resolve) => setTimeout(resolve, 1000)),
      export: () => get('/api/v1/exports/spills?format=csv'),
      backup: () => run('backup', `backup-${Date.now()}`),
      'annual report': () => get('/staff/annual?town=chicopee'),
    };
    let quiet;
    for (const [chore, work] of Object.entries(chores)) {
      let busy = true;
      const working = (async () => {
        for (const start = Date.now(); Date.now() - start < 20_000;) await work();
      })().finally(() => (busy = false));
      const [times] = await Promise.all([stopwatch.steady(post, 5, () => busy), working]);
      const [middle, most] = [0.5, 1].map((share) => Math.round(percentile(times, share)));
      quiet ??= middle;
      console.log(
        `  during ${chore}: median ${middle} ms, slowest ${most} ms, ${verdict(most, quiet + 100)}`,
      );
    }
  } finally {
    await stop();
  }
}

await soak('PostgreSQL', await startPostgres());
await soak('Embedded');
stopwatch.stop();
