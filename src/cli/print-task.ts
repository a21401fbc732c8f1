import { Settings } from '../platform/settings/settings.js';
import type { TaskInput, TaskName } from './tasks.js';

/** The rest is imported only now, so that `--help` answers at once. */
export async function printTask<Name extends TaskName>(name: Name, input: TaskInput<Name>) {
  const { withTasks } = await import('./run-task.js');
  await withTasks(Settings.load(process.env, '.env'), async (tasks) => {
    console.log(await tasks.run(name, input));
  });
}
