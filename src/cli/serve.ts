import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import type { EarlyPlatform } from '../early-platform.js';
import { platformOn } from '../open-platform.js';
import type { Settings } from '../platform/settings/settings.js';
import { startService } from '../start-service.js';
import { AccountLinks, type Link } from '../town/accounts/links.service.js';
import { Directory } from '../town/directory/directory.service.js';
import { startControlServer } from './control-server.js';

export async function serve(early: EarlyPlatform): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to four times what is live.
  setFlagsFromString('--heap-growing-percent=40');
  const { settings } = early;
  const platform = await platformOn(early);
  try {
    const { app, warnings } = await startService(platform).catch(explainListenError);
    const shutSideDoor = platform.database.embedded
      ? await startControlServer(app, settings)
      : null;
    const stopAsked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const greeting = welcome(settings, await app.get(Directory).inPractice());
    const firstAdmin = invitation(await app.get(AccountLinks).forFirstAdmin());
    console.log([greeting, ...firstAdmin, ...warnings].join('\n'));

    await stopAsked;
    shutSideDoor?.();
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
    `  Staff            ${settings.link('/staff')}`,
    `  API docs         ${settings.link('/api/docs')}`,
    '',
  ].join('\n');
}

function invitation(link: Link | null): string[] {
  if (!link) return [];
  const words = `There is no admin yet. Create one with this link, which works once, for ${link.lasts}:`;
  return [words, '', `  ${link.url}`, ''];
}

function explainListenError(error: unknown): never {
  const { syscall, code, message } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') throw error;
  const setting = code === 'EADDRINUSE' || code === 'EACCES' ? 'PORT' : 'HOST';
  throw new Error(`${setting} cannot be used (${message}). Set another.`);
}
