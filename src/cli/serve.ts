import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import type { EarlyPlatform } from '../early-platform.js';
import { openPlatform } from '../open-platform.js';
import { Clock } from '../platform/clock/clock.js';
import { readLastKnown } from '../platform/database/last-known.js';
import { Log } from '../platform/log/log.js';
import type { Settings } from '../platform/settings/settings.js';
import { startService } from '../start-service.js';
import { AccountLinks, type IssuedLink } from '../town/accounts/links.service.js';
import { Directory } from '../town/directory/directory.service.js';
import { KNOWN_ROSTERS } from '../town/directory/known-rosters.job.js';
import { startControlServer } from './control-server.js';
import { limitGarbage } from './limit-garbage.js';

export async function serve(early: EarlyPlatform): Promise<void> {
  limitGarbage();
  const { settings } = early;
  // Where it cannot be made, the service runs all the same, and pages what it cannot hold.
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 }).catch(() => undefined);
  // A town that is live can be paged with no database.
  const isLive = (await readLastKnown(settings, KNOWN_ROSTERS)).length > 0;
  const platform = await openPlatform(early, new Clock(), new Log(), { mayWait: isLive });
  try {
    const { app, warnings } = await startService(platform).catch(explainListenError);
    const stopControlServer = platform.database.embedded
      ? await startControlServer(app, settings)
      : null;
    const stopAsked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    const { isOpen } = platform.database;
    const greeting = welcome(settings, isOpen && (await app.get(Directory).inPractice()));
    const firstAdmin = isOpen ? invitation(await app.get(AccountLinks).forFirstAdmin()) : [];
    console.log([greeting, ...firstAdmin, ...warnings].join('\n'));

    await stopAsked;
    stopControlServer?.();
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
    `  Set up           ${settings.link('/staff/setup')}`,
    `  Staff            ${settings.link('/staff')}`,
    `  API docs         ${settings.link('/api/docs')}`,
    '',
  ].join('\n');
}

function invitation(link: IssuedLink | null): string[] {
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
