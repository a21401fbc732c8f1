import { Settings } from '../../platform/settings/settings.js';
import type { Town } from '../../town/rulebook/town.js';

export const TITLES = {
  details: 'Town details',
  address: 'Public address',
  email: 'E-mail',
  telephone: 'Telephone',
  contacts: 'Contacts',
  layers: 'Map layers',
  drill: 'A passed drill',
  backups: 'Backups',
  monitoring: 'Outside monitoring',
};
export type TaskId = keyof typeof TITLES;

export const OPTIONAL = ['telephone', 'layers'] as const;

/** Whether a town may do without it. A telephone that is set up is in use, and so needs its test. */
export const isOptional = (id: TaskId, { twilio }: Settings) =>
  id === 'layers' || (id === 'telephone' && !twilio);

export const STATES = {
  done: 'Done',
  skipped: 'Not used',
  todo: 'To do',
  waiting: 'Waiting',
  failing: 'Failing',
  blocked: 'Cannot start yet',
};

export interface Task {
  id: TaskId;
  state: keyof typeof STATES;
  /** What is so now. */
  now: string[];
  next?: string;
}

export const isLeft = ({ state }: Task) => state !== 'done' && state !== 'skipped';

/** For `spillway check`. */
export function printTasks(town: Town | null, tasks: Task[]): string {
  const lines = tasks.flatMap(({ id, state, now, next }) => [
    `  ${TITLES[id]}: ${STATES[state]}`,
    ...[...now, ...(next ? [`Next: ${next}`] : [])].map((line) => `      ${line}`),
  ]);
  return [town ? `Setting up ${town.name}` : 'Setting up', ...lines].join('\n');
}
