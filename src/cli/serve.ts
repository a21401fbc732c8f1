import { once } from 'node:events';
import { SECOND } from '../clock/clock.js';
import { Directory } from '../directory/directory.js';
import { openPlatform } from '../platform.js';
import { startService } from '../service.js';
import type { Settings } from '../settings/settings.js';
import { openSideDoor } from './side-door.js';

const GRACE = 3 * SECOND;

export async function serve(settings: Settings): Promise<void> {
  const platform = await openPlatform(settings);
  try {
    const { app, warnings } = await startService(platform).catch(explainListenError);
    const shutSideDoor = platform.database.embedded ? await openSideDoor(app, settings) : null;
    const stopAsked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    console.log([welcome(settings, await app.get(Directory).inPractice()), ...warnings].join('\n'));

    await stopAsked;
    shutSideDoor?.();
    // A phone that lost its signal in mid-request would otherwise hold the service half shut.
    setTimeout(() => app.getHttpServer().closeAllConnections(), GRACE).unref();
    await app.close();
  } finally {
    await platform.database.close();
  }
}

function welcome(settings: Settings, practice: boolean): string {
  return [
    practice
      ? 'Spillway is running in practice mode: no department is told until contacts are loaded.'
      : 'Spillway is running.',
    '',
    `  Report a spill   ${settings.link('/report')}`,
    ...(practice ? [`  Practice inbox   ${settings.link('/practice')}`] : []),
    `  API docs         ${settings.link('/api/docs')}`,
    '',
  ].join('\n');
}

function explainListenError(error: unknown): never {
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
  const setting = code === 'EADDRINUSE' || code === 'EACCES' ? 'PORT' : 'HOST';
  throw new Error(`${setting} cannot be used (${message}). Set another.`);
}
