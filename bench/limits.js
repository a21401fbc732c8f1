// Input at and past each stated limit, many at once, against a service whose heap is capped.
// Usage: npm run bench:limits
import { memoryOf, reportAt, startSpillway } from './support/installation.js';
import { startPostgres } from './support/postgres.js';
import { startStopwatch } from './support/stopwatch.js';

const [HEAP_MB, AT_ONCE, MB] = [160, 10, 2 ** 20];
const stopwatch = await startStopwatch();
const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB}`;
const service = await startSpillway(stopwatch.url, await startPostgres(), { NODE_OPTIONS });
try {
  const { headers, post } = service;
  const api = `${service.url}/api/v1/reports`;
  const { reference } = JSON.parse((await post('First')).text);
  const json = (body) => [
    api,
    { body, headers: { ...headers, 'Content-Type': 'application/json' } },
  ];
  const described = (text) => json(JSON.stringify({ ...reportAt('Front St'), description: text }));
  const file = (bytes) => {
    const body = new FormData();
    body.append('files', new Blob(['%PDF-1.4', Buffer.alloc(bytes)]), 'large.pdf');
    return [`${service.url}/api/v1/spills/${reference}/files`, { body, headers }];
  };
  const nested = (depth) => json(`{"reporter":${'['.repeat(depth)}${']'.repeat(depth)}}`);
  const lists = json(`{"reporter":[${'[],'.repeat(300_000)}[]]}`);
  const TRIALS = {
    'A body just under 1 MB': [/^201/, described('oil near the drain '.repeat(52_000))],
    'A body of 20 MB': [/^413.*limit of 1 MB/, described('x'.repeat(20 * MB))],
    'Nesting 9,000 deep': [/^400.*10 deep/, nested(9000)],
    'Nesting 200,000 deep': [/^400.*too deep/, nested(200_000)],
    'A list of 300,000 lists': [/^400.*10,000 lists/, lists],
    'A file just under 25 MB': [/^201/, file(25 * MB - 100)],
    'A file of 30 MB': [/^400.*limit of 25 MB/, file(30 * MB)],
  };
  const rows = {};
  for (const [name, [expected, [url, options]]] of Object.entries(TRIALS)) {
    const start = performance.now();
    const attempt = async () => {
      const response = await fetch(url, { method: 'POST', ...options });
      return `${response.status} ${await response.text()}`;
    };
    const answers = await Promise.all(Array.from({ length: AT_ONCE }, attempt));
    const wrong = answers.find((answer) => !expected.test(answer));
    rows[name] = {
      answers: wrong?.slice(0, 80) ?? 'as expected',
      ms: Math.round(performance.now() - start),
      'peak memory, MB': memoryOf(service.pid, 'VmHWM'),
    };
    if (wrong) process.exitCode = 1;
    // Throws unless an ordinary report still reaches all four.
    await stopwatch.burst(post, 1);
  }
  console.table(rows);
} finally {
  await service.stop();
  stopwatch.stop();
}
