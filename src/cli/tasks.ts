import type { INestApplicationContext } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { Drills } from '../alerts/drills/drills.service.js';
import { type Format, written } from '../exchange/exports/formats.js';
import { SpillList } from '../exchange/exports/spill-list.service.js';
import { importSpills } from '../exchange/imports/logs/command.js';
import {
  listImports,
  undoImport,
  type UndoRequest,
} from '../exchange/imports/past-imports.command.js';
import { SetupTasks } from '../operations/setup/setup-tasks.service.js';
import { Accounts } from '../platform/auth/accounts.service.js';
import type { Staff, TokenRole } from '../platform/auth/staff.js';
import { Database } from '../platform/database/database.js';
import { YamlFile } from '../platform/files/yaml-file.js';
import type { CaseHead } from '../platform/ledger/chain.js';
import { verifyDatabase } from '../records/evidence/verify/database.js';
import { ALL_TOWNS } from '../town/accounts/grants.js';
import { People } from '../town/accounts/people/people.service.js';
import { SignInPolicies } from '../town/accounts/policy/policies.service.js';
import { Tokens } from '../town/accounts/tokens/tokens.service.js';
import { writeContactsFile } from '../town/directory/contacts-export.js';
import { ContactsLoader } from '../town/directory/contacts-loader.service.js';
import { Directory } from '../town/directory/directory.service.js';
import { importAssets } from '../town/maps/layers/command.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import { playDemo } from './demo.js';

type App = INestApplicationContext;

const OPERATOR: Staff = { name: 'The command line', role: 'admin', towns: null };

/** The commands that need the database. Each takes JSON and returns what to print. */
const TASKS = {
  demo: playDemo,
  'import spills': importSpills,
  'import assets': importAssets,
  'import list': listImports,
  'import undo': (app: App, request: UndoRequest) => undoImport(app, request, OPERATOR),

  'export spills'(app: App, { town, format }: { town: string; format: Format }) {
    const { id } = app.get(Rulebook).get(town);
    return written(app.get(SpillList).of({ town: id }, OPERATOR), format);
  },

  verify(app: App, { digest }: { digest?: CaseHead[] }) {
    return verifyDatabase(app.get(Database).manager, digest);
  },

  async 'contacts load'(
    app: App,
    { name, text, overwrite }: { name: string; text: string; overwrite?: boolean },
  ) {
    const lines = await app.get(ContactsLoader).load(new YamlFile(name, text), { overwrite });
    return lines.join('\n');
  },

  async 'contacts export'(app: App, { town }: { town: string }) {
    const { id } = app.get(Rulebook).get(town);
    return writeContactsFile((await app.get(Directory).loadDraft(id)).roster).trimEnd();
  },

  check(app: App) {
    return app.get(SetupTasks).print();
  },

  async 'token create'(app: App, grant: { role: TokenRole; town?: string; name?: string }) {
    // A reporter's token reads what was filed under its name, so no two share one unasked.
    const { town, name = `API token ${randomUUID().slice(0, 8)}` } = grant;
    const towns = [town === undefined ? ALL_TOWNS : app.get(Rulebook).get(town).id];
    return (await app.get(Tokens).create(OPERATOR, { ...grant, name, towns })).token;
  },

  async 'account reset'(
    app: App,
    { email, authenticator }: { email: string; authenticator?: boolean },
  ) {
    if ((await app.get(SignInPolicies).singleSignOn()) === 'required') {
      throw new Error('Single sign-on is required. First run "spillway account allow-passwords".');
    }
    const person = await app.get(Accounts).withEmail(email);
    if (person && authenticator) await app.get(People).resetAuthenticator(OPERATOR, person.id);
    if (person) return (await app.get(People).newLink(OPERATOR, person.id)).link.url;
    const admins = (await app.get(People).managedBy(OPERATOR))
      .filter(({ role, disabled }) => role === 'admin' && !disabled)
      .map((admin) => admin.email);
    const hint =
      admins.length > 0 ? `Admins: ${admins.join(', ')}` : 'Start the service to make one.';
    throw new Error(`No account has the address ${email}. ${hint}`);
  },

  async 'account allow-passwords'(app: App) {
    await app.get(SignInPolicies).change(OPERATOR, { singleSignOn: 'optional' });
    return 'Passwords work again. For someone who has none, run "spillway account reset EMAIL".';
  },

  async 'drill start'(app: App, { town, lasts }: { town?: string; lasts: number }) {
    const towns = town
      ? [app.get(Rulebook).get(town)]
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
