import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { shipped } from '../../src/platform/files/shipped.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';

export const CHICOPEE = readFileSync(shipped('config/towns/chicopee.yaml'), 'utf8');
export const MASSACHUSETTS = readFileSync(shipped('config/calendars/massachusetts.yaml'), 'utf8');

/** Loads the rulebook with a CONFIG_DIR that holds these texts, by path. */
export function loadWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'spillway-config-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return Rulebook.load(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
