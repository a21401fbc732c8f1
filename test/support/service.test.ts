import { expect, test } from '@jest/globals';
import { Settings } from '../../src/platform/settings/settings.js';
import { useWorld } from './world.js';

const world = useWorld();

test('a setting that one test changes is put back for the next', async () => {
  const settings = world.app.get(Settings);
  const { fileQuota } = settings;
  settings.fileQuota = 1;
  await world.stop();
  await world.service.startAgain();
  expect(settings.fileQuota).toBe(fileQuota);
});
