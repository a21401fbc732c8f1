import { NodeFS } from '@electric-sql/pglite/nodefs';
import { fstatSync, fsyncSync } from 'node:fs';

/** Windows has no call to sync a folder. */
export const SYNCS_FOLDERS = process.platform !== 'win32';

/** The part of Emscripten's private file layer that we rely on; hence PGlite's exact pin. */
interface Internals {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number };
    tryFSOperation(operation: () => void): void;
  };
}

/** PGlite's own file system ignores fsync, even while PostgreSQL shows `fsync = on`. */
export class SyncingFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    const preRun = [...(emscriptenOpts.preRun ?? []), passSyncsToDisk];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

function passSyncsToDisk(module: unknown): void {
  const { NODEFS } = module as Internals;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    NODEFS.tryFSOperation(() => {
      if (SYNCS_FOLDERS || fstatSync(nfd).isFile()) fsyncSync(nfd);
    });
    return 0;
  };
}
