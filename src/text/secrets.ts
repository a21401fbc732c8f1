import { createHash, randomBytes } from 'node:crypto';

/** 128 random bits that can stand in a link. Hex, because phones drop a link's trailing "-". */
export function unguessable(): string {
  return randomBytes(16).toString('hex');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
