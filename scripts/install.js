// Runs `npm install`, unless node_modules is as the last one left it and nothing else is asked for.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { fingerprint, read } from './fingerprint.js';

const STAMP = 'node_modules/.installed';
const INSTALL = 'npm install --include=dev --no-save --no-audit --no-fund --loglevel=error';

function state() {
  // The last is npm's own record of what it installed, which a prune or another install changes.
  const files = ['package.json', 'package-lock.json', 'node_modules/.package-lock.json'];
  const packages = readdirSync('node_modules').filter((name) => !name.startsWith('.'));
  return fingerprint(files, packages.sort(), process.platform, process.arch);
}

const last = read(STAMP);
if (!last || last !== state()) {
  rmSync(STAMP, { force: true });
  // On Windows, npm is a batch file, which only a shell can run.
  const { status } = spawnSync(INSTALL, { shell: true, stdio: 'inherit' });
  if (status === 0) writeFileSync(STAMP, state());
  process.exitCode = status ?? 1;
}
