import { chmod, mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Engine } from '../engine.js';
import { DatabaseInUseError } from '../in-use.js';
import { CHECKPOINT_LOCK } from './live-copy.js';
import { takeLock } from './lock.js';
import { WorkerSocket } from './worker-socket.js';

export async function embeddedEngine(dataDir: string, throwaway: boolean): Promise<Engine> {
  const folder = resolve(dataDir, 'database');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);

  const lock = await takeLock(join(folder, 'lock'));
  if (!lock) throw new DatabaseInUseError(folder);

  const files = { pgdata: join(folder, 'pgdata'), throwaway };
  let socket = new WorkerSocket(files);
  let isTaken = false;
  socket.startEarly();
  return {
    name: `the embedded database in ${folder}`,
    pool: {
      // PGlite has one session. With no time-outs, a burst queues for it.
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => {
        if (isTaken || socket.destroyed) socket = new WorkerSocket(files, socket.stopped);
        isTaken = true;
        return socket;
      },
    },
    async unlessBeingCopied(work) {
      const turn = await takeLock(join(folder, CHECKPOINT_LOCK));
      if (turn) await work().finally(() => turn.close());
    },
    async release() {
      if (!isTaken) socket.destroy();
      await socket.stopped;
      await lock.close();
    },
  };
}
