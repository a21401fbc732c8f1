import { setTimeout } from 'node:timers/promises';
import type { DrillResult } from '../alerts/drills/result.js';
import { SECOND } from '../platform/clock/clock.js';
import type { Settings } from '../platform/settings/settings.js';
import { parseWait } from '../town/directory/contact-parsers.js';
import { withTasks } from './run-task.js';

export async function drill(settings: Settings, options: { town?: string; wait: string }) {
  const wait = parseWait(options.wait.trim());
  if ('problem' in wait) throw new Error('--wait must be from 1s to 24h, like 5m.');

  await withTasks(settings, async ({ run, alone }) => {
    if (alone) throw new Error('Start the service first: a drill needs it to hear the answers.');
    const started = await run('drill start', { town: options.town, lasts: wait.value * SECOND });
    console.log(`The drill is out. Waiting up to ${options.wait} for answers.\n`);
    for (const reference of started.split(' ')) {
      const check = async () => JSON.parse(await run('drill result', { reference })) as DrillResult;
      let result = await check();
      for (; !result.over; result = await check()) await setTimeout(SECOND);
      console.log(result.text);
      if (!result.passed) process.exitCode = 1;
    }
  });
}
