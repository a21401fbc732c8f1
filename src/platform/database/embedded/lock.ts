import { tryLock } from 'fs-native-extensions';
import { type FileHandle, open } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';

/** Null if it is held. The kernel drops a lock when its process ends, however it ends. */
export async function takeLock(path: string): Promise<FileHandle | null> {
  const file = await open(path, 'a+', 0o600);
  try {
    if (tryLock(file.fd)) return file;
  } catch (error) {
    // On Windows a held lock is an error, not a "no".
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') {
      await file.close();
      throw error;
    }
  }
  await file.close();
  return null;
}

export async function whileLocked<T>(path: string, work: () => Promise<T>): Promise<T> {
  let lock: FileHandle | null;
  while (!(lock = await takeLock(path))) await pause(100);
  try {
    return await work();
  } finally {
    await lock.close();
  }
}
