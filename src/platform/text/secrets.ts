import { createHash, randomBytes } from 'node:crypto';

/** Asking the system for sixteen bytes costs as much as asking for thousands. */
let unused = '';

/** 128 random bits that can stand in a link. Hex, because phones drop a link's trailing "-". */
export function unguessable(): string {
  unused ||= randomBytes(16 * 64).toString('hex');
  const secret = unused.slice(0, 32);
  unused = unused.slice(32);
  return secret;
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
