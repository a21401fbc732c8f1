import { createEmptyTestResult } from '@jest/test-result';
import { getState, resetState, run } from 'jest-circus';
import { formatResultsErrors } from 'jest-message-util';
import { register } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { releaseShared } from '../shared.js';
import { jest } from './globals.js';

register('./hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);
Error.stackTraceLimit = 50;

/** Errors that nothing caught, which fail the file that is running. */
const strays = [];
process.on('uncaughtException', (error) => strays.push(error));
process.on('unhandledRejection', (error) => strays.push(error));

/** Returns the errors that came after the last file had ended. */
export async function finish() {
  await releaseShared();
  return takeStrays();
}

async function takeStrays() {
  // Node reports a rejection as unhandled only after the present turn.
  await setImmediate();
  return strays.splice(0).map((it) => it?.stack ?? String(it));
}

export async function runFile(path, config, options) {
  const start = Date.now();
  const { testTimeout, testNamePattern, maxConcurrency, randomize, seed } = options;
  resetState();
  Object.assign(getState(), { testTimeout, maxConcurrency, randomize, seed });
  if (testNamePattern) getState().testNamePattern = new RegExp(testNamePattern, 'i');

  await import(pathToFileURL(path).href);
  const { testResults, unhandledErrors } = await run();
  jest.useRealTimers();
  jest.restoreAllMocks();
  if (testResults.length === 0) throw new Error('This file has no tests.');

  const tests = testResults.map(reportOf);
  const errors = [...unhandledErrors, ...(await takeStrays())];
  if (errors.length > 0) tests.push(reportOf({ testPath: ['', 'outside any test'], errors }));
  const count = (status) => tests.filter((test) => test.status === status).length;
  // A test that failed halfway may have left what is shared unfit for the next file.
  if (count('failed') > 0) await releaseShared();

  const end = Date.now();
  const empty = createEmptyTestResult();
  return {
    ...empty,
    testFilePath: path,
    testResults: tests,
    numPassingTests: count('passed'),
    numFailingTests: count('failed'),
    numPendingTests: count('pending'),
    failureMessage: formatResultsErrors(tests, config, options, path),
    perfStats: { ...empty.perfStats, start, end, runtime: end - start },
  };
}

function reportOf({ testPath: [, ...titles], status, errors, duration }) {
  const ending = status === 'done' ? 'passed' : 'pending';
  return {
    ancestorTitles: titles.slice(0, -1),
    title: titles.at(-1),
    fullName: titles.join(' '),
    status: errors.length > 0 ? 'failed' : ending,
    failureMessages: errors,
    failureDetails: [],
    duration,
  };
}
