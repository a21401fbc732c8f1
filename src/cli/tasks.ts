import type { INestApplicationContext } from '@nestjs/common';
import { ApiTokens } from '../accounts/api-tokens.js';
import type { StaffRole } from '../accounts/staff.js';
import { Drills } from '../alerts/drills/drills.js';
import { ContactsLoader } from '../directory/contacts-loader.js';
import { Directory } from '../directory/directory.js';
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

export function perform(app: App, name: TaskName, input: unknown): Promise<string> {
  return TASKS[name](app, input as never);
}
