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
  const upload = new FormData();
  upload.append('files', new Blob(['%PDF-1.4', Buffer.alloc(30 * MB)]), 'large.pdf');
  const TRIALS = {
    'A body just under 1 MB': [201, ...described('oil near the drain '.repeat(52_000))],
    'A body of 20 MB': [413, ...described('x'.repeat(20 * MB))],
    'Nesting 200,000 deep': [
      400,
      ...json(`{"reporter":${'['.repeat(200_000)}${']'.repeat(200_000)}}`),
    ],
    'A list of 300,000 lists': [400, ...json(`{"reporter":[${'[],'.repeat(300_000)}[]]}`)],
    'A file of 30 MB': [
      400,
      `${service.url}/api/v1/spills/${reference}/files`,
      { body: upload, headers },
    ],
  };
  const rows = {};
  for (const [name, [expected, url, options]] of Object.entries(TRIALS)) {
    const start = performance.now();
    const attempt = () =>
      fetch(url, { method: 'POST', ...options }).then(
        ({ status }) => status,
        () => 'cut off',
      );
    const answers = [
      ...new Set(await Promise.all(Array.from({ length: AT_ONCE }, attempt))),
    ].join();
    rows[name] = {
      answers,
      ms: Math.round(performance.now() - start),
      'memory, MB': memoryOf(service.pid),
    };
    if (answers !== String(expected)) process.exitCode = 1;
    // Throws unless an ordinary report still reaches all four.
    await stopwatch.burst(post, 1);
  }
  console.table(rows);
} finally {
  await service.stop();
  stopwatch.stop();
}
