const STATEMENT = /^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b[^;]*$/;

/**
 * On tables of a few rows, planning a statement takes longer than running it. The service prepares
 * only those whose plan stays good as a table grows. This has one database prepare them all.
 */
export function planOnce(database) {
  const names = new Map();
  database.manager.dataSource.driver.master.on('acquire', (client) => {
    if (Object.hasOwn(client, 'query')) return;
    const query = client.query.bind(client);
    client.query = (text, ...rest) => {
      if (typeof text !== 'string' || !STATEMENT.test(text)) return query(text, ...rest);
      if (!names.has(text)) names.set(text, `test_${names.size}`);
      return query({ name: names.get(text), text }, ...rest);
    };
  });
}
