// Module hooks with which Node imports TypeScript. Types are checked by `npm run lint`, not here.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const ROOT = new URL('../../../', import.meta.url).href;
const CACHE = fileURLToPath(`${ROOT}node_modules/.cache/spillway/compiled`);
/** `npm test` builds first. Jest alone does not, so that an edit can be tried at once. */
const IS_BUILT = process.env.npm_lifecycle_event === 'test';
const { version } = require('typescript/package.json');
const compilerOptions = {
  ...require('../../../tsconfig.json').compilerOptions,
  module: 'esnext',
  sourceMap: false,
  inlineSourceMap: true,
};

export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return next(new URL('globals.js', import.meta.url).href);
  if (!/^\..*\.js$/.test(specifier) || context.parentURL.includes('/node_modules/')) {
    return next(specifier, context);
  }
  const source = ['.ts', '.tsx']
    .map((extension) => new URL(specifier.replace(/\.js$/, extension), context.parentURL))
    .find(existsSync);
  return next(source?.href ?? specifier, context);
}

export function load(url, context, next) {
  if (!/\.tsx?$/.test(url)) return next(url, context);
  const source = (IS_BUILT && built(url)) || compiled(fileURLToPath(url));
  return { format: 'module', source, shortCircuit: true };
}

function built(url) {
  const output = new URL(url.replace(ROOT, `${ROOT}dist/`).replace(/\.tsx?$/, '.js'));
  if (!existsSync(output)) return null;
  // Node follows only a relative address to a source map.
  const map = posix.relative(posix.dirname(url), `${output}.map`);
  return readFileSync(output, 'utf8').replace(/(?<=sourceMappingURL=).*\s*$/, () => map);
}

function compiled(fileName) {
  const text = readFileSync(fileName, 'utf8');
  const inputs = JSON.stringify([version, compilerOptions, fileName, text]);
  const kept = `${CACHE}/${createHash('sha256').update(inputs).digest('hex')}`;
  if (!existsSync(kept)) {
    const ts = require('typescript');
    const options = { fileName, compilerOptions, reportDiagnostics: true };
    const { outputText, diagnostics } = ts.transpileModule(text, options);
    const fault = diagnostics.find(({ file }) => file);
    if (fault) throw new SyntaxError(ts.formatDiagnostic(fault, ts.createCompilerHost({})));
    // Renamed into place, so that another process never reads half of it.
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, outputText);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept, 'utf8');
}
