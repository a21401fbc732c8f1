import { PGlite } from '@electric-sql/pglite';
import { on } from 'node:events';
import { existsSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { initialise } from './initialize.js';
import { SyncingFS } from './syncing-fs.js';
import type { Files } from './worker-socket.js';

const TERMINATE = 'X'.charCodeAt(0);
const SETTINGS = [
  // The default, fdatasync, does nothing under Emscripten.
  'wal_sync_method=fsync',
  'shared_buffers=16MB',
  // A smaller sample keeps ANALYZE short, and nothing else can run meanwhile.
  'default_statistics_target=10',
];

if (!parentPort) throw new Error('This file runs only as a worker thread.');
const parent = parentPort;
const { pgdata, throwaway } = workerData as Files;

if (!existsSync(pgdata)) await initialise(pgdata);

let fatal: string | undefined;
const postgres = await PGlite.create({
  fs: new SyncingFS(pgdata),
  startParams: [
    // -F turns syncing off.
    ...PGlite.defaultStartParams.filter((parameter) => throwaway || parameter !== '-F'),
    ...SETTINGS.flatMap((setting) => ['-c', setting]),
  ],
  onStderr(line) {
    fatal ??= /^[^[]*\[\d+\] ((?:FATAL|PANIC): .*)/.exec(line)?.[1];
    return false;
  },
}).catch((error: unknown) => {
  throw new Error(fatal ?? 'PostgreSQL could not start.', { cause: error });
});

for await (const [message] of on(parent, 'message') as AsyncIterable<[Uint8Array]>) {
  if (message[0] === TERMINATE) break;
  const parts: Uint8Array[] = [];
  // PGlite's other raw calls keep every reply in memory for good.
  await postgres.execProtocolRawStream(message, {
    syncToFs: false,
    onRawData: (part) => parts.push(part.slice()),
  });
  // PGlite carries on after a failed write to the log, where PostgreSQL must stop and recover.
  if (fatal) throw new Error(fatal);
  const reply = new Uint8Array(Buffer.concat(parts));
  parent.postMessage(reply, [reply.buffer]);
}
await postgres.close();
process.exit(0);
