// Runs `tsc`, unless dist is already what these sources compile to.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { filesIn, fingerprint, read } from './fingerprint.js';

const STAMP = 'dist/.built';
const FOLDERS = ['src', 'migrations'];

const sources = FOLDERS.flatMap(filesIn);
const inputs = fingerprint([...sources, 'tsconfig.json', 'package.json', 'package-lock.json']);
const outputs = () => fingerprint(FOLDERS.flatMap((folder) => filesIn(`dist/${folder}`)));

const last = JSON.parse(read(STAMP) || '{}');
// `tsc` neither removes what a deleted source left, nor notices that an output is gone or altered.
const isSound = last.outputs === outputs() && last.sources.every((file) => sources.includes(file));

if (!isSound || last.inputs !== inputs) {
  rmSync(isSound ? STAMP : 'dist', { recursive: true, force: true });
  const tsc = 'node_modules/typescript/bin/tsc';
  const { status } = spawnSync(process.execPath, [tsc], { stdio: 'inherit' });
  // npm sets this only when it first links the command, so `npx spillway` would be refused.
  if (status === 0) chmodSync('dist/src/main.js', 0o755);
  // After a type error the outputs are still recorded, so that the next build is incremental.
  const stamp = { inputs: status === 0 ? inputs : null, sources, outputs: outputs() };
  mkdirSync('dist', { recursive: true });
  if (status !== null) writeFileSync(STAMP, JSON.stringify(stamp));
  process.exitCode = status ?? 1;
}
