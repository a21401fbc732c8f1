import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits that can stand in a link. Hex, because phones drop a link's trailing "-". */
export function unguessable(): string {
  return randomBytes(16).toString('hex');
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}
