import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Null where there is no such file. */
export const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);

/** The files at any depth, in order. Hidden ones are an editor's or the system's. */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : [path];
    })
    .sort();
}

/** By content, since a checkout or a copy changes every file's time. */
export function fingerprint(files, ...facts) {
  const hash = createHash('sha256').update(JSON.stringify(facts));
  for (const file of files) hash.update(`${file}\0${read(file)}\0`);
  return hash.digest('hex');
}
