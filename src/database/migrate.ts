import { type DataSource, MigrationExecutor } from 'typeorm';

const OLDEST_POSTGRES = 15;

/** Brings the tables up to date, all or nothing. Instances that start together take turns. */
export async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async (manager) => {
    const [{ server_version: version }] =
      await manager.query<[{ server_version: string }]>('SHOW server_version');
    if (parseInt(version) < OLDEST_POSTGRES) {
      throw new Error(`it is PostgreSQL ${version}; Spillway needs ${OLDEST_POSTGRES} or later.`);
    }

    // Another instance's migration, or our own, may rightly take long.
    await manager.query('SET LOCAL statement_timeout = 0');
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('spillway migrations'))`);

    const executor = new MigrationExecutor(source, manager.queryRunner);
    const known = source.migrations.map(({ name, constructor }) => name ?? constructor.name);
    const applied = await executor.getExecutedMigrations();
    const unknown = applied.find(({ name }) => !known.includes(name));
    if (unknown) {
      throw new Error(
        `a newer release of Spillway has migrated it (${unknown.name}). ` +
          'Run that release, or restore a backup from before the upgrade.',
      );
    }
    await executor.executePendingMigrations();
  });
}
