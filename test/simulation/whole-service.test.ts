import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { useWorld } from '../support/world.js';
import { histories, tellStory } from './histories.js';
import { play } from './play.js';
import { WholeService } from './whole-service.js';

const world = useWorld();
const SEED = Number(process.env.SIMULATION_SEED ?? 231);
const COUNT = Number(process.env.SIMULATION_HISTORIES ?? 8);

test.each(fc.sample(histories, { seed: SEED, numRuns: COUNT }).map((it) => [it]))(
  'history %# keeps every promise through the whole service',
  async (history) => {
    const broken = await play(history, new WholeService(world)).catch((error) => error);
    expect(broken && `${tellStory(history)}\n${broken.stack}`).toBeUndefined();
  },
);
