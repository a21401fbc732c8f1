// From posting a report to the last of four webhooks arriving, beside Prometheus Alertmanager.
// Usage: npm run bench [-- SECONDS]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { stringify } from 'yaml';
import { memoryOf, reportAt, startSpillway, verdict } from './support/installation.js';
import { AGENCIES, freePort, percentile, send } from './support/loopback.js';
import { startPostgres } from './support/postgres.js';
import { startStopwatch } from './support/stopwatch.js';

const SECONDS = Number(process.argv[2] ?? 30);
const [PER_SECOND, BURST] = [20, 1000];
const TARGETS = { median: 5, p99: 10, burst: 5 };

async function alertmanager(receiversUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'spillway-alertmanager-'));
  const webhooks = AGENCIES.map((agency) => ({
    url: `${receiversUrl}/${agency}`,
    send_resolved: false,
  }));
  const route = { receiver: 'all', group_by: ['...'], group_wait: '0s' };
  writeFileSync(
    join(folder, 'config.yml'),
    stringify({ route, receivers: [{ name: 'all', webhook_configs: webhooks }] }),
  );
  const address = `127.0.0.1:${await freePort()}`;
  const flags = [
    '--config.file=config.yml',
    '--storage.path=.',
    `--web.listen-address=${address}`,
    '--cluster.listen-address=',
  ];
  const child = spawn('prometheus-alertmanager', flags, { cwd: folder, stdio: 'ignore' });
  await once(child, 'spawn');
  while ((await send(`http://${address}/-/ready`).catch(() => ({}))).status !== 200)
    await setTimeout(100);
  return {
    pid: child.pid,
    post: (mark) =>
      send(`http://${address}/api/v2/alerts`, [
        { labels: { alertname: mark }, annotations: reportAt('Front St') },
      ]),
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

const stopwatch = await startStopwatch();
const SYSTEMS = {
  Alertmanager: { start: () => alertmanager(stopwatch.url) },
  'Spillway on PostgreSQL': {
    start: async () => startSpillway(stopwatch.url, await startPostgres()),
    allowance: 1,
  },
  'Spillway embedded': { start: () => startSpillway(stopwatch.url), allowance: 2 },
};

const rows = {};
let base;
for (const [name, { start, allowance }] of Object.entries(SYSTEMS)) {
  const { post, stop, pid } = await start();
  try {
    await stopwatch.burst(post, BURST);
    await setTimeout(2000);
    const times = await stopwatch.steady(post, PER_SECOND, (sent) => sent < SECONDS * PER_SECOND);
    const figures = {
      median: percentile(times, 0.5),
      p99: percentile(times, 0.99),
      burst: await stopwatch.burst(post, BURST),
    };
    base ??= figures;
    rows[name] = { memory: `${memoryOf(pid, 'VmHWM')} MB` };
    for (const [figure, value] of Object.entries(figures)) {
      const [ratio, target] = [value / base[figure], TARGETS[figure] * allowance];
      const against = allowance ? ` (${ratio.toFixed(1)}×, ${verdict(ratio, target)}×)` : '';
      rows[name][figure] = `${value.toFixed(1)} ms${against}`;
    }
  } finally {
    await stop();
  }
}
stopwatch.stop();
console.table(rows);
