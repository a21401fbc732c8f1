import type { Request } from 'express';
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { FieldError } from '../errors/domain-error.js';
import { sha256 } from '../text/secrets.js';

export const KEY_HEADER = 'Idempotency-Key';
const LONGEST_KEY = 255;

/** What makes two requests the same one. */
export interface Sending {
  id: string;
  fingerprint: string;
  /** Encrypts the answer. */
  secret: Buffer;
  /** Tells this one from its repeats. */
  attempt: string;
}

/**
 * Null with no key. A program sends one for each request. A page has one for all of its forms, and
 * Back may bring it back to be filled in afresh, so there other answers are another request.
 */
export async function readSending(request: Request, credential = ''): Promise<Sending | null> {
  const header = request.get(KEY_HEADER);
  const { key: fromPage, ...query } = request.query;
  const key = header ?? fromPage;
  if (typeof key !== 'string' || key === '') return null;
  if (key.length > LONGEST_KEY) {
    throw new FieldError(KEY_HEADER, `Must have at most ${LONGEST_KEY} characters.`);
  }
  const content = [query, request.body, await digestFiles(request)];
  const scope = JSON.stringify([credential, request.path, key, header ? null : content]);
  return {
    id: sha256(`id ${scope}`),
    fingerprint: sha256(`${scope} ${JSON.stringify(content)}`),
    secret: Buffer.from(sha256(`secret ${scope}`), 'hex'),
    attempt: randomUUID(),
  };
}

async function digestFiles({ files = [] }: Request): Promise<string[]> {
  const digests: string[] = [];
  for (const { originalname, path } of files as Express.Multer.File[]) {
    const hash = createHash('sha256').update(originalname);
    await pipeline(createReadStream(path), hash);
    digests.push(hash.digest('hex'));
  }
  return digests;
}
