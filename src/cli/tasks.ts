import type { INestApplicationContext } from '@nestjs/common';
import { ApiTokens } from '../accounts/api-tokens.js';
import type { StaffRole } from '../accounts/staff.js';
import { ContactsLoader } from '../directory/contacts-loader.js';
import { YamlFile } from '../files/yaml-file.js';
import { Rulebook } from '../rulebook/rulebook.js';

type App = INestApplicationContext;

/** The commands that need the database. Each takes JSON and returns what to print. */
const TASKS = {
  async 'contacts load'(app: App, { name, text }: { name: string; text: string }) {
    const lines = await app.get(ContactsLoader).load(new YamlFile(name, text));
    return lines.join('\n');
  },

  'token create'(app: App, { role, town, name }: { role: StaffRole; town?: string; name: string }) {
    const towns = town === undefined ? null : [app.get(Rulebook).get(town.toLowerCase()).id];
    return app.get(ApiTokens).create({ name, role, towns });
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];

export function perform(app: App, name: TaskName, input: unknown): Promise<string> {
  return TASKS[name](app, input as never);
}
