import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { shipped } from '../../src/platform/files/shipped.js';
import { describeEmbedded } from '../database/fixture.js';
import { FAULTS } from './faults.js';

const simulate = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [shipped('bench/simulate.js'), ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

// The rules use no database, so one run of these serves both.
describeEmbedded('the simulation', () => {
  test.concurrent('finds no promise broken in 500 histories', async () => {
    expect(await simulate('--seed', '231', '--histories', '500')).toEqual({
      status: 0,
      stdout: '500 histories from seed 231: no promise was broken.\n',
      stderr: '',
    });
  });

  test.concurrent.each(Object.entries(FAULTS))(
    'catches %s, in a short story',
    async (name, fault) => {
      const { status, stdout } = await simulate('--plant', name);
      expect(status).toBe(1);
      expect(fault.at(-1)).toContain(Number(/Promise (\d) is broken/.exec(stdout)?.[1]));
      expect(stdout.match(/^ +\d+\. /gm).length).toBeLessThanOrEqual(8);
    },
  );
});
