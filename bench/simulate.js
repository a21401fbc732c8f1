// Plays seeded histories against the alerting rules, and checks the promises in docs/reference/alerts.md.
// Usage: npm run simulate [-- --seed 1 --histories 10000 --plant FAULT]
import fc from 'fast-check';
import { parseArgs } from 'node:util';
import { plant } from '../test/simulation/faults.js';
import { histories, tellStory } from '../test/simulation/histories.js';
import { play } from '../test/simulation/play.js';

const option = (byDefault) => ({ type: 'string', default: byDefault });
const { values: given } = parseArgs({
  options: { seed: option('1'), histories: option('10000'), plant: option('') },
});
const [seed, numRuns] = [Number(given.seed), Number(given.histories)];
if (!Number.isInteger(seed) || !Number.isInteger(numRuns) || numRuns < 1) {
  throw new Error('--seed and --histories take whole numbers.');
}
if (given.plant) plant(given.plant);
const { RulesService } = await import('../test/simulation/rules-service.js');

const property = fc.asyncProperty(histories, (history) => play(history, new RulesService()));
const result = await fc.check(property, { seed, numRuns });
if (result.failed) {
  const [history] = result.counterexample;
  const { errorInstance: error } = result;
  console.log(`History ${result.numRuns} of seed ${seed} fails. It shrinks to this:`);
  console.log(`${tellStory(history)}\n${error.promise ? error.message : error.stack}`);
  process.exitCode = 1;
} else {
  console.log(`${result.numRuns} histories from seed ${seed}: no promise was broken.`);
}
