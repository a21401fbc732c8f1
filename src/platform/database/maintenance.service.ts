import { Injectable } from '@nestjs/common';
import { Interval, Timeout } from '@nestjs/schedule';
import { MINUTE } from '../clock/clock.js';
import { Database } from './database.js';

/** The work that a server does for itself, and the embedded database does not. */
@Injectable()
export class Maintenance {
  constructor(private readonly database: Database) {}

  /** Lets the write-ahead log be reused. Done often, each has little to write. */
  @Interval(MINUTE)
  async checkpoint(): Promise<void> {
    await this.database.checkpoint();
  }

  /** A new or restored database has no statistics, and without them its polls are planned badly. */
  @Timeout(MINUTE)
  vacuumSoon(): Promise<void> {
    return this.vacuum();
  }

  /** A table at a time, so that an alert waits behind one table at most. */
  @Interval(15 * MINUTE)
  async vacuum(): Promise<void> {
    if (!this.database.embedded) return;
    const { manager } = this.database;
    const tables = await manager.query<{ name: string }[]>(
      `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind = 'r'`,
    );
    // The cast to regclass has quoted each name.
    for (const { name } of tables) await manager.query(`VACUUM (ANALYZE) ${name}`);
  }
}
