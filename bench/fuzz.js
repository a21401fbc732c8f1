// Feeds hostile text to each parser that Spillway has of its own, looking for crashes and slow inputs.
// Usage: npm run fuzz [-- RUNS SEED]
import fc from 'fast-check';
import { hostileText, parsers } from '../test/support/fuzzing.js';

const [numRuns = 20_000, seed = 1] = process.argv.slice(2).map(Number);
const LONGEST = 20_000;
const SLOW_MS = 250;

const rows = {};
for (const [name, parse] of Object.entries(await parsers('../../dist/src'))) {
  fc.assert(
    fc.property(hostileText, (text) => void parse(text)),
    { numRuns, seed },
  );
  let slowest = { ms: 0 };
  for (const piece of fc.sample(hostileText, { numRuns: numRuns / 50, seed }).filter(Boolean)) {
    // A short piece repeated is what makes a careless pattern take for ever.
    const [unit, start] = [piece.slice(0, 12), performance.now()];
    parse(`${unit.repeat(LONGEST / unit.length)}!x`);
    const ms = performance.now() - start;
    if (ms > slowest.ms) slowest = { ms: Math.round(ms), unit };
  }
  rows[name] = slowest;
  if (slowest.ms > SLOW_MS) process.exitCode = 1;
}
console.table(rows);
