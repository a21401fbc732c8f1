// Imports an invented log into a running service while live reports arrive.
// Usage: node bench/large-import.js [ROWS]. Memory is read from /proc, so it needs Linux.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { stringify } from 'yaml';
import { postJson, serve, spillway } from '../test/support/command.js';

const rows = Number(process.argv[2] ?? 100_000);
const env = { DATA_DIR: mkdtempSync(join(tmpdir(), 'spillway-large-import-')) };
const write = (name, text) => writeFileSync(join(env.DATA_DIR, name), text);

const lines = Array.from({ length: rows }, (_, at) => {
  const when = new Date(Date.UTC(2005, 0, 1, at)).toISOString();
  return `${at},${when},${at % 900} Front St,${['diesel', 'sewage', 'paint'][at % 3]},${at % 70}`;
});
write('log.csv', ['Id,Date,Address,Material,Gallons', ...lines].join('\n'));

const receiver = createServer((request, response) => {
  response.end();
  receiver.emit(request.url);
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const ladders = ['fire', 'police', 'dpw', 'health'].map((name) => {
  const webhook = `http://127.0.0.1:${receiver.address().port}/${name}`;
  return [name, [{ wait: '1h', contacts: [{ name, webhook }] }]];
});
write('contacts.yaml', stringify({ town: 'chicopee', agencies: Object.fromEntries(ladders) }));

const service = await serve(env);
try {
  await spillway(env, 'contacts', 'load', 'contacts.yaml');
  const token = (await spillway(env, 'token', 'create', '--role', 'admin')).stdout.trim();
  const started = performance.now();
  const importing = spillway(env, 'import', 'spills', 'log.csv', '--town', 'chicopee');
  let result;
  while (!(result = await Promise.race([importing, setTimeout(10_000)]))) {
    const sent = performance.now();
    const report = { town: 'chicopee', location: 'Grape St', material: 'diesel' };
    await Promise.all([
      once(receiver, '/fire'),
      postJson(`${service.url}/api/v1/reports`, report, token),
    ]);
    const kilobytes = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${service.pid}/status`, 'utf8'))[1];
    const [at, took] = [(sent - started) / 1000, performance.now() - sent].map(Math.round);
    console.log(`${at} s: alert in ${took} ms, ${Math.round(kilobytes / 1024)} MB resident`);
  }
  console.log(
    result.stdout,
    result.stderr,
    `${Math.round((performance.now() - started) / 1000)} s`,
  );
} finally {
  await service.stop();
  receiver.close();
  rmSync(env.DATA_DIR, { recursive: true });
}
