import { readSewageSigns } from '../follow-up/casework/entries.service.js';
import { Lexicon } from '../materials/lexicon.js';
import type { Settings } from '../platform/settings/settings.js';
import { readPermitProgram } from '../records/annual-report/permit-year.js';
import { Rulebook } from '../town/rulebook/rulebook.js';

/** Loading is the check: each file throws, with its name and line, if anything in it is wrong. */
export function check(settings: Settings): void {
  const { towns } = Rulebook.load(settings.configDir);
  Lexicon.load();
  readSewageSigns(settings.configDir);
  readPermitProgram(settings.configDir);
  console.log(`Links start with ${settings.publicUrl}`);
  console.log(`Database: ${settings.databaseUrl ? 'PostgreSQL server' : settings.dataDir}`);
  console.log(`E-mail: ${settings.mail ? `from ${settings.mail.from}` : 'not set up'}`);
  console.log(
    `Calls and texts: ${settings.twilio ? `from ${settings.twilio.from}` : 'not set up'}`,
  );
  for (const { name, clocks, examples } of towns) {
    const count = Object.keys(clocks).length;
    console.log(
      `${name}: ${count} clocks, and all ${examples.length} worked examples come out right`,
    );
  }
  console.log('All is in order.');
}
