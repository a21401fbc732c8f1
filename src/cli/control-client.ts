// Hands a command to the running service. `control-server.ts` says why.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Settings } from '../platform/settings/settings.js';
import type { TaskName } from './tasks.js';

export interface ControlAddress {
  port: number;
  key: string;
}

export const addressFile = ({ dataDir }: Settings) => join(dataDir, 'service.json');

export async function* askService(
  settings: Settings,
  name: TaskName,
  input: unknown,
  inUse: Error,
) {
  let response: IncomingMessage;
  try {
    const { port, key } = JSON.parse(readFileSync(addressFile(settings), 'utf8')) as ControlAddress;
    const call = request({ host: '127.0.0.1', port, method: 'POST', agent: false });
    call.setHeader('Authorization', key).end(JSON.stringify({ name, input }));
    [response] = (await once(call, 'response')) as [IncomingMessage];
  } catch (cause) {
    throw new Error(`${inUse.message} Try again when it has started or finished.`, { cause });
  }
  if (response.statusCode !== 200) throw new Error(await text(response));
  try {
    yield* response.setEncoding('utf8') as AsyncIterable<string>;
  } catch (cause) {
    throw new Error('The service broke off, so the output is incomplete. See its log.', { cause });
  }
}
