import { chmod, type FileHandle, mkdir, open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import type { Engine } from '../engine.js';
import { DatabaseInUseError } from '../in-use.js';
import { WorkerSocket } from './worker-socket.js';

export async function embeddedEngine(dataDir: string): Promise<Engine> {
  const folder = resolve(dataDir, 'database');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);

  const lock = await takeLock(folder);

  let lastStopped = Promise.resolve();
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
        const socket = new WorkerSocket(join(folder, 'pgdata'), lastStopped);
        lastStopped = socket.stopped;
        return socket;
      },
    },
    async release() {
      await lastStopped;
      await lock.close();
    },
  };
}

/** The kernel drops this lock when the process ends, however it ends. */
async function takeLock(folder: string): Promise<FileHandle> {
  const file = await open(join(folder, 'lock'), 'a+', 0o600);
  try {
    if (tryLock(file.fd)) return file;
    throw new DatabaseInUseError(folder);
  } catch (error) {
    await file.close();
    // On Windows a held lock is an error, not a "no".
    const busy = (error as NodeJS.ErrnoException).code === 'EBUSY';
    throw busy ? new DatabaseInUseError(folder) : error;
  }
}
