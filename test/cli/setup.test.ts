import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { shipped } from '../../src/platform/files/shipped.js';

// Our own scripts, run by the real npm in a tiny project. Its one dependency is a folder that
// holds a stand-in compiler, so nothing is fetched.
const COMPILER = `
  const fs = require('node:fs');
  console.log('DID build');
  fs.cpSync('src', 'dist/src', { recursive: true });
  if (fs.readFileSync('src/main.js', 'utf8').includes('mistake')) process.exit(2);`;

let project: string;
const at = (path: string) => join(project, path);
const remove = (path: string) => fs.rmSync(at(path), { recursive: true });
const touch = (path: string) => fs.appendFileSync(at(path), '\n');

function write(path: string, text: string) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

const { scripts } = JSON.parse(fs.readFileSync(shipped('package.json'), 'utf8'));
const npm = (command = 'start') => run(`npm ${command}`);
const setUp = () => run(scripts.setup);

/** What the command did, in order. */
function run(command: string) {
  const env = { ...process.env, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  const options = { cwd: project, env, shell: true, encoding: 'utf8' } as const;
  const { stdout, status } = spawnSync(command, options);
  const steps = Array.from(stdout.matchAll(/^DID (\w+)/gm), ([, step]) => step);
  return [...steps, ...(status === 0 ? [] : ['fail'])].join(' ');
}

beforeAll(() => {
  project = fs.mkdtempSync(join(tmpdir(), 'spillway setup-'));
  const manifest = {
    type: 'module',
    scripts: { ...scripts, preinstall: 'node installing.js', test: 'echo DID test' },
    devDependencies: { typescript: 'file:compiler' },
  };
  write('package.json', JSON.stringify(manifest));
  write('installing.js', `console.log('DID install'); if (process.env.BREAK) process.exit(1);`);
  write('compiler/package.json', '{ "name": "typescript", "version": "1.0.0" }');
  write('compiler/bin/tsc', COMPILER);
  write('tsconfig.json', '{}');
  write('src/main.js', `console.log('DID serve');`);
  fs.cpSync(shipped('scripts'), at('scripts'), { recursive: true });
  npm('install --package-lock-only --ignore-scripts');
  fs.rmSync(at('dist'), { recursive: true, force: true });
});
afterAll(() => remove('.'));

test('a fresh clone installs and builds once, and then does neither', () => {
  expect(npm()).toBe('install build serve');
  expect(npm()).toBe('serve');
  expect(npm('test')).toBe('test');
});

test.each([
  ['a source changes', () => touch('src/main.js'), 'build serve'],
  ['a migration is added', () => write('migrations/new.js', ''), 'build serve'],
  ['tsconfig.json changes', () => touch('tsconfig.json'), 'build serve'],
  ['dist is missing', () => remove('dist'), 'build serve'],
  ['a compiled file is altered', () => write('dist/src/main.js', ''), 'build serve'],
  ['the lock file changes', () => touch('package-lock.json'), 'install build serve'],
  ['node_modules is missing', () => remove('node_modules'), 'install serve'],
  ['a package is missing', () => remove('node_modules/typescript'), 'install serve'],
  ['only a time changes', () => fs.utimesSync(at('src/main.js'), 1, 1), 'serve'],
])('when %s', (_name, change, steps) => {
  setUp();
  change();
  expect(npm()).toBe(steps);
});

test('what a deleted source compiled to is removed', () => {
  write('src/old.js', '');
  setUp();
  expect(fs.existsSync(at('dist/src/old.js'))).toBe(true);
  remove('src/old.js');
  expect(npm()).toBe('build serve');
  expect(fs.existsSync(at('dist/src/old.js'))).toBe(false);
  fs.accessSync(at('dist/src/main.js'), fs.constants.X_OK);
});

test('a failed build serves nothing, and is tried again', () => {
  write('src/main.js', '// mistake');
  expect(npm()).toBe('build fail');
  expect(npm()).toBe('build fail');
  write('src/main.js', `console.log('DID serve');`);
  expect(npm()).toBe('build serve');
});

test('a failed install serves nothing, and is tried again', () => {
  touch('package.json');
  process.env.BREAK = 'yes';
  const broken = npm();
  delete process.env.BREAK;
  expect(broken).toBe('install fail');
  expect(npm()).toBe('install build serve');
});
