import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('#package.json'));

/** The path of a file that ships with Spillway, whichever directory the command runs from. */
export function shipped(...path: string[]): string {
  return join(root, ...path);
}
