import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shipped } from '../../src/platform/files/shipped.js';

/** Starts the service again, with a closure and any other change in Chicopee's file. */
export async function startWithClosure(world, day, amend = (text) => text) {
  const CONFIG_DIR = mkdtempSync(join(tmpdir(), 'spillway-config-'));
  const text = readFileSync(shipped('config/towns/chicopee.yaml'), 'utf8');
  const closed = text.replace(/^closures:$/m, `closures: [${day}]`);
  writeFileSync(join(CONFIG_DIR, 'chicopee.yaml'), amend(closed));
  await world.start({ CONFIG_DIR });
  rmSync(CONFIG_DIR, { recursive: true });
  await world.settle();
}
