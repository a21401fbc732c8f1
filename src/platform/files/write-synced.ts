import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { unguessable } from '../text/secrets.js';

/** Once this resolves the file survives a power cut, and no reader ever sees a part of it. */
export async function writeSynced(path: string, text: string): Promise<void> {
  const folder = dirname(path);
  const draft = `${path}.${unguessable()}.part`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(folder);
}

/** A new name is part of its folder, which Windows cannot sync. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
