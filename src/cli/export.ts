import { Command, Option } from 'commander';
import { pipeline } from 'node:stream/promises';
import { Settings } from '../platform/settings/settings.js';
import type { TaskInput } from './tasks.js';

export const exportCommand = new Command('export').description("write out a town's records");

exportCommand
  .command('spills')
  .description('print every spill of one town, newest first')
  .requiredOption('--town <town>', 'whose spills')
  .addOption(
    new Option('--format <format>', 'how to write them')
      .choices(['csv', 'json', 'geojson'])
      .default('csv'),
  )
  .action(async (options: TaskInput<'export spills'>) => {
    const { withTasks } = await import('./run-task.js');
    await withTasks(Settings.load(process.env, '.env'), async (tasks) => {
      await pipeline(tasks.stream('export spills', options), process.stdout, { end: false });
    });
  });
