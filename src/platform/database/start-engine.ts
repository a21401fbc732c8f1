import type { Engine } from './engine.js';
import { serverEngine } from './server.js';

export interface Whereabouts {
  /** A PostgreSQL server. Without one, the embedded database in `dataDir` is used. */
  url?: string;
  dataDir: string;
  /** A copy that is only read. Syncing it would hold up the commits of the real one. */
  throwaway?: boolean;
}

/** Throws DatabaseInUseError if another process has the embedded files. */
export async function startEngine({ url, dataDir, throwaway }: Whereabouts): Promise<Engine> {
  if (url) return serverEngine(url);
  // Loaded on demand, so that a server installation runs where the native file lock does not.
  const { embeddedEngine } = await import('./embedded/engine.js');
  return embeddedEngine(dataDir, throwaway ?? false);
}
