import type { PoolConfig } from 'pg';

/** Where the data lives: on a server, or in this process. */
export interface Engine {
  /** How messages name it. Never holds a password. */
  readonly name: string;
  readonly pool: PoolConfig;
  /** Skips the work while a backup is reading the engine's files. */
  unlessBeingCopied?(work: () => Promise<unknown>): Promise<void>;
  /** Gives up whatever the engine holds, once its connections have ended. */
  release?(): Promise<void>;
}
