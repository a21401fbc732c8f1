#!/usr/bin/env node
import { program } from './cli/program.js';

try {
  await program.parseAsync();
} catch (error) {
  console.error(`spillway: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
