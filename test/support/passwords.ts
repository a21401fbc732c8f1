import { afterAll, beforeAll, jest } from '@jest/globals';
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

/**
 * Makes scrypt quick for one file, where a true hash takes a third of a second. The tests of a
 * release's stored passwords, and those in a browser, pay the true cost.
 */
export function useQuickPasswords() {
  const { scrypt } = crypto;
  let spy;
  beforeAll(() => {
    spy = jest
      .spyOn(crypto, 'scrypt')
      .mockImplementation((password, salt, length, cost, done) =>
        scrypt(password, salt, length, { ...cost, N: cost.N / 128 }, done),
      );
    syncBuiltinESMExports();
  });
  afterAll(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}
