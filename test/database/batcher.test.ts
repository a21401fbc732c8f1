import { expect, jest, test } from '@jest/globals';
import { Batcher } from '../../src/platform/database/batcher.js';

const LIMITS = { size: 3, atOnce: 1, patienceMs: 250 };

test('what arrives during a batch goes together, and a fault stays with its own item', async () => {
  const batches = [];
  const batcher = new Batcher(async (items, isRetry) => {
    batches.push([items.join(''), isRetry]);
    if (items.includes('x')) throw new Error('Refused');
    return items.map((item) => item.toUpperCase());
  }, LIMITS);

  const results = await Promise.allSettled([...'abxcd'].map((item) => batcher.add(item)));
  expect(results.map((it) => it.value ?? it.reason.message)).toEqual([
    'A',
    'B',
    'Refused',
    'C',
    'D',
  ]);
  expect(batches).toEqual([
    ['a', false],
    ['bxc', false],
    ['b', true],
    ['x', true],
    ['c', true],
    ['d', false],
  ]);
});

test('a batch that is stuck does not hold up the next for long', async () => {
  jest.useFakeTimers();
  const batcher = new Batcher(
    (items) => (items[0] === 'stuck' ? new Promise(() => undefined) : Promise.resolve(items)),
    LIMITS,
  );
  void batcher.add('stuck');
  const next = batcher.add('next');
  jest.advanceTimersByTime(LIMITS.patienceMs);
  jest.useRealTimers();
  expect(await next).toBe('next');
});
