// Imports an invented log into a running embedded service, while a live report arrives each second.
// Usage: npm run bench:import [-- ROWS]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoryOf, startSpillway } from './support/installation.js';
import { percentile } from './support/loopback.js';
import { startStopwatch } from './support/stopwatch.js';

const ROWS = Number(process.argv[2] ?? 100_000);
const lines = Array.from({ length: ROWS }, (_, at) => {
  const when = new Date(Date.UTC(2005, 0, 1, at)).toISOString();
  return `${at},${when},${at % 900} Front St,${['diesel', 'sewage', 'paint'][at % 3]},${at % 70}`;
});

const stopwatch = await startStopwatch();
const { env, run, post, pid, stop } = await startSpillway(stopwatch.url);
try {
  const log = join(env.DATA_DIR, 'log.csv');
  writeFileSync(log, ['Id,Date,Address,Material,Gallons', ...lines].join('\n'));
  const [start, memory] = [performance.now(), []];
  let busy = true;
  const [summary, times] = await Promise.all([
    run('import', 'spills', log, '--town', 'chicopee').finally(() => (busy = false)),
    stopwatch.steady(post, 1, () => memory.push(memoryOf(pid)) && busy),
  ]);
  const [median, slowest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
  console.log(
    `${summary}\nTook ${Math.round((performance.now() - start) / 1000)} s, in at most ` +
      `${percentile(memory, 1)} MB. Live alerts: median ${median} ms, slowest ${slowest} ms.`,
  );
} finally {
  await stop();
  stopwatch.stop();
}
