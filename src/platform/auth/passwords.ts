import { randomBytes, scrypt, type ScryptOptions, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { FieldError } from '../errors/domain-error.js';

/** OWASP's Password Storage Cheat Sheet: N = 2^17, r = 8, p = 1, which takes 128 MiB. */
const COST = { N: 2 ** 17, r: 8, p: 1 };
/** NIST SP 800-63B-4 asks for 15 where a password is the only factor. */
export const SHORTEST_PASSWORD = 15;
const LONGEST_PASSWORD = 256;

// Alerts look up their hosts on the same four threads, so hashing never takes more than one.
const inTurn = pLimit(1);

export const hashesWaiting = () => inTurn.pendingCount;

/** Refuses a password that is not fit to use. The hash carries its cost, so that can be raised. */
export async function hashNewPassword(password: string, email: string): Promise<string> {
  const fault = faultIn(password, email);
  if (fault) throw new FieldError('password', fault);
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$');
}

/** With no hash it does the same work, so the time taken does not show who has an account. */
export async function isPassword(password: string, hash: string | null): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash?.split('$') ?? [];
  const cost = hash ? { N: Number(N), r: Number(r), p: Number(p) } : COST;
  const derived = await derive(password, salt, cost);
  return hash !== null && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

function faultIn(password: string, email: string): string | null {
  const characters = Array.from(password);
  if (characters.length < SHORTEST_PASSWORD || characters.length > LONGEST_PASSWORD) {
    return `Use ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters. A few unrelated words will do.`;
  }
  const isObvious = new Set(characters).size < 5 || password.toLowerCase() === email;
  return isObvious ? 'That is too easy to guess. A few unrelated words will do.' : null;
}

function derive(password: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  // Keyboards differ in how they spell one accented letter.
  const typed = password.normalize('NFKC');
  const options = { ...cost, maxmem: 2 ** 30 };
  return inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(typed, salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
      }),
  );
}
