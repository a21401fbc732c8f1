import { Command, Option } from 'commander';
import { createRequire } from 'node:module';
import { TOKEN_ROLES } from '../platform/auth/staff.js';
import { readText } from '../platform/files/read-text.js';
import { Settings } from '../platform/settings/settings.js';
import type { RestoreFlags } from './backup.js';
import { exportCommand } from './export.js';
import { importCommand } from './import.js';
import { printTask } from './print-task.js';
import type { TaskInput } from './tasks.js';

const require = createRequire(import.meta.url);

// Each command imports what it needs when it runs, so that `--help` answers at once.
const settings = () => Settings.load(process.env, '.env');

export const program = new Command('spillway')
  .description('One report of a spill reaches everyone the law names.')
  .addHelpText(
    'after',
    '\nSettings come from the environment or .env: see docs/reference/settings.md.',
  );

program
  .command('serve')
  .description('run the service')
  .action(async () => {
    // The embedded database starts on its own thread while this one loads the service.
    // As in main.ts, `require` is for speed. It allows no top-level await in what it loads.
    const { startEarlyPlatform } =
      require('../early-platform.js') as typeof import('../early-platform.js');
    const early = await startEarlyPlatform(settings());
    const { serve } = require('./serve.js') as typeof import('./serve.js');
    await serve(early);
  });

program
  .command('check')
  .description('check the settings and town files, and list what is left to set up')
  .action(async () => (await import('./check.js')).check(settings()));

const contacts = program.command('contacts').description("manage the departments' contacts");

contacts
  .command('load')
  .description("replace one town's contacts, which ends practice mode")
  .argument('<file>', 'a YAML file: see docs/reference/contacts.md')
  .option('--overwrite', 'load it even if that undoes changes made in the browser')
  .action((name: string, { overwrite }: { overwrite?: boolean }) =>
    printTask('contacts load', { name, text: readText(name), overwrite }),
  );

contacts
  .command('export')
  .description("print one town's contacts, as a file that can be loaded")
  .requiredOption('--town <town>', 'whose contacts')
  .action((options: { town: string }) => printTask('contacts export', options));

program
  .command('token')
  .description('manage API tokens')
  .command('create')
  .description('print a new API token, which cannot be shown again')
  .addOption(
    new Option('--role <role>', 'what it may do').choices(TOKEN_ROLES).makeOptionMandatory(),
  )
  .option('--town <town>', 'the one town that it covers (default: all)')
  .option('--name <name>', 'who holds it, for the record')
  .action((options: TaskInput<'token create'>) => printTask('token create', options));

const account = program.command('account').description('recover staff accounts');

account
  .command('reset')
  .description('print a one-time link with which a person chooses a new password')
  .argument('<email>', 'the address that they sign in with')
  .option('--authenticator', 'also remove their authenticator and recovery codes')
  .action((email: string, options: { authenticator?: boolean }) =>
    printTask('account reset', { email, ...options }),
  );

account
  .command('allow-passwords')
  .description('stop requiring single sign-on, as when its provider is down')
  .action(() => printTask('account allow-passwords', undefined));

program
  .command('drill')
  .description('send a marked test to every contact, and report who answered')
  .option('--town <town>', 'the one town to drill (default: all that have contacts)')
  .option('--wait <time>', 'how long to wait for answers', '5m')
  .action(async (options: { town?: string; wait: string }) => {
    await (await import('./drill.js')).drill(settings(), options);
  });

program
  .command('verify')
  .description('check the ledger, or an evidence packet with no database')
  .argument('[packet]', 'a ZIP file, as it was downloaded')
  .option('--digest <file>', 'a saved daily digest to check against as well')
  .action(async (packet: string | undefined, { digest }: { digest?: string }) => {
    console.log(await (await import('./verify.js')).verify(settings, packet, digest));
  });

program
  .command('backup')
  .description('write the whole database, with its attachments, to one file')
  .argument('<file>', 'where to write it; the service may be running')
  .action(async (file: string) => (await import('./backup.js')).backup(settings(), file));

program
  .command('restore')
  .description('load a backup into an empty database of either kind')
  .argument('<file>', 'a file that "spillway backup" wrote')
  .option('-i, --identity <file>', 'the age private key that opens an encrypted backup')
  .option('--last-case <reference>', 'the latest case known to have been opened since the backup')
  .action(async (file: string, flags: RestoreFlags) => {
    await (await import('./backup.js')).restore(settings(), file, flags);
  });

program
  .command('demo')
  .description('fill a practice installation with an invented month of spills')
  .action(() => printTask('demo', undefined));

program.addCommand(importCommand);
program.addCommand(exportCommand);
