#!/usr/bin/env node
import { createRequire } from 'node:module';

// `require` reads a tree of modules sooner than `import`, which waits a turn for each file.
const require = createRequire(import.meta.url);
const { program } = require('./cli/program.js') as typeof import('./cli/program.js');

try {
  await program.parseAsync();
} catch (error) {
  console.error(`spillway: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
