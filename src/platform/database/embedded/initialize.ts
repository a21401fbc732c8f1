import { PGlite } from '@electric-sql/pglite';
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SYNCS_FOLDERS } from './syncing-fs.js';

/** Builds a new database beside its place and renames it, as a half-made one would never open. */
export async function initialise(pgdata: string): Promise<void> {
  const draft = `${pgdata}.new`;
  rmSync(draft, { recursive: true, force: true });
  const postgres = await PGlite.create(draft);
  await postgres.close();

  for (const name of readdirSync(draft, { recursive: true, encoding: 'utf8' })) {
    sync(join(draft, name));
  }
  sync(draft);
  renameSync(draft, pgdata);
  sync(dirname(pgdata));
  sync(dirname(dirname(pgdata)));
}

function sync(path: string): void {
  const folder = statSync(path).isDirectory();
  if (folder && !SYNCS_FOLDERS) return;
  const descriptor = openSync(path, folder ? 'r' : 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}
