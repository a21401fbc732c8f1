import type { INestApplicationContext } from '@nestjs/common';
import { text } from 'node:stream/consumers';
import { Accounts } from '../accounts/accounts.js';
import type { Staff, StaffRole } from '../accounts/staff.js';
import { Drills } from '../alerts/drills/drills.js';
import { ALL_TOWNS } from '../dashboard/accounts/grants.js';
import { People } from '../dashboard/accounts/people.js';
import { Tokens } from '../dashboard/accounts/tokens.js';
import { Database } from '../database/database.js';
import { ContactsLoader } from '../directory/contacts-loader.js';
import { Directory } from '../directory/directory.js';
import { verifyDatabase } from '../evidence/verify/database.js';
import { type Format, written } from '../exchange/exports/formats.js';
import { SpillList } from '../exchange/exports/spill-list.js';
import { importAssets } from '../exchange/layers/command.js';
import { importSpills } from '../exchange/logs/command.js';
import { YamlFile } from '../files/yaml-file.js';
import type { CaseHead } from '../ledger/chain.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { playDemo } from './demo.js';

type App = INestApplicationContext;

const OPERATOR: Staff = { name: 'The command line', role: 'admin', towns: null };

/** The commands that need the database. Each takes JSON and returns what to print. */
const TASKS = {
  demo: playDemo,
  'import spills': importSpills,
  'import assets': importAssets,

  'export spills'(app: App, { town, format }: { town: string; format: Format }) {
    const { id } = app.get(Rulebook).get(town.toLowerCase());
    return written(app.get(SpillList).of({ town: id }, OPERATOR), format);
  },

  verify(app: App, { digest }: { digest?: CaseHead[] }) {
    return verifyDatabase(app.get(Database).manager, digest);
  },

  async 'contacts load'(app: App, { name, text }: { name: string; text: string }) {
    const lines = await app.get(ContactsLoader).load(new YamlFile(name, text));
    return lines.join('\n');
  },

  async 'token create'(app: App, grant: { role: StaffRole; town?: string; name: string }) {
    const { town } = grant;
    const towns = [town === undefined ? ALL_TOWNS : app.get(Rulebook).get(town.toLowerCase()).id];
    return (await app.get(Tokens).create(OPERATOR, { ...grant, towns })).token;
  },

  async 'account reset'(app: App, { email }: { email: string }) {
    const person = await app.get(Accounts).withEmail(email);
    if (person) return (await app.get(People).newLink(OPERATOR, person.id)).link.url;
    const admins = (await app.get(People).managedBy(OPERATOR))
      .filter(({ role, disabled }) => role === 'admin' && !disabled)
      .map((admin) => admin.email);
    const hint =
      admins.length > 0 ? `Admins: ${admins.join(', ')}` : 'Start the service to make one.';
    throw new Error(`No account has the address ${email}. ${hint}`);
  },

  async 'drill start'(app: App, { town, lasts }: { town?: string; lasts: number }) {
    const towns = town
      ? [app.get(Rulebook).get(town.toLowerCase())]
      : await app.get(Directory).townsTakingReports();
    const references = [];
    for (const { id } of towns) references.push(await app.get(Drills).start(id, lasts));
    return references.join(' ');
  },

  async 'drill result'(app: App, { reference }: { reference: string }) {
    return JSON.stringify(await app.get(Drills).result(reference));
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];

/** A piece at a time, so that a long result is never held whole. */
export async function* outputOf(app: App, name: TaskName, input: unknown): AsyncGenerator<string> {
  const output = await TASKS[name](app, input as never);
  yield* typeof output === 'string' ? [output] : output;
}

export function perform(app: App, name: TaskName, input: unknown): Promise<string> {
  return text(outputOf(app, name, input));
}
