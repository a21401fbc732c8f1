// Only one process may open the embedded database. While the service holds it, commands are
// handed to the service on a loopback port. Its key is in a file beside the database, so whoever
// may read the data may run them, and nobody else.
import type { INestApplicationContext } from '@nestjs/common';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { writeSynced } from '../platform/files/write-synced.js';
import { Log } from '../platform/log/log.js';
import type { Settings } from '../platform/settings/settings.js';
import { sha256, unguessable } from '../platform/text/secrets.js';
import { addressFile, type ControlAddress } from './control-client.js';
import { outputOf, type TaskName } from './tasks.js';

/** Returns the way to shut it. */
export async function startControlServer(app: INestApplicationContext, settings: Settings) {
  const key = unguessable();
  const answer = async (call: IncomingMessage, response: ServerResponse) => {
    if (sha256(call.headers.authorization ?? '') !== sha256(key)) throw new Error('Wrong key.');
    const { name, input } = (await json(call)) as { name: TaskName; input: unknown };
    const output = outputOf(app, name, input);
    // A fault before the first piece is a refusal. A later one cuts the connection.
    response.write((await output.next()).value ?? '');
    await pipeline(output, response);
  };
  const server = createServer((call, response) => {
    answer(call, response).catch((error: unknown) => {
      if (response.headersSent) app.get(Log).error("A command's output was cut short", error);
      else response.writeHead(400).end((error as Error).message);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address: ControlAddress = { port: (server.address() as AddressInfo).port, key };
  // A full disk must not stop the service. Commands then say that the database is in use.
  await writeSynced(addressFile(settings), JSON.stringify(address)).catch((error: unknown) =>
    app.get(Log).error('Commands cannot reach the service', error),
  );
  return () => {
    rmSync(addressFile(settings), { force: true });
    server.close();
  };
}
