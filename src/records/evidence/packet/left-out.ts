// Whoever has a private link can act as its holder, so a packet leaves out whatever quotes one.
// It is left out whole and never edited, since the ledger vouches only for the whole.
import { buffer } from 'node:stream/consumers';
import type { EntityManager } from 'typeorm';
import { findStandIn } from '../../../platform/attachments/linked-files.js';
import { PHOTO_TYPES } from '../../../platform/attachments/read-file.js';
import type { Attached } from '../../../platform/ledger/chain-check.js';
import { quotesPrivateLink } from '../../../platform/text/private-links.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { storedBytes } from '../stored-bytes.js';
import type { ChainCopy } from './chain-copy.js';
import { attachmentPath, type LeftOut } from './format.js';

/** By each attachment's path, the text that stands in for it, or null if it quotes no private link. */
type Copies = Map<string, string | null>;

export async function copyFiles(manager: EntityManager, chains: ChainCopy[]): Promise<Copies> {
  const copies: Copies = new Map();
  for (const { path, attached } of listReadable(chains))
    copies.set(path, await writeCopy(manager, attached));
  return copies;
}

/** A file that was added after the `copies` were made has not been read, and is left out too. */
export function listLeftOut(chains: ChainCopy[], copies: Copies): LeftOut | undefined {
  const files = listReadable(chains)
    .map(({ path }) => path)
    .filter((path) => copies.get(path) !== null);
  const entries = chains.flatMap(({ head, links }) =>
    links
      .filter(({ personal }) => quotesPrivateLink(personal ?? ''))
      .map(({ seq }) => ({ case: head.case, seq })),
  );
  return files.length + entries.length > 0 ? { files, entries } : undefined;
}

function listReadable(chains: ChainCopy[]) {
  return chains.flatMap(({ head, attachments }) =>
    attachments
      .filter(({ type }) => !PHOTO_TYPES.test(type))
      .map((attached) => ({ path: attachmentPath(head.case, attached), attached })),
  );
}

async function writeCopy(manager: EntityManager, attached: Attached): Promise<string | null> {
  const bytes = await buffer(storedBytes(manager, attached.attachment));
  const text = await findStandIn(bytes);
  if (text === null) return null;
  const hash = sha256(bytes);
  return [
    `This stands in for the file of entry ${attached.seq}, which may hold a private link.`,
    `The town keeps that file. Its SHA-256 is ${hash}.`,
    ...(hash === attached.sha256 ? [] : ['THAT IS NOT THE HASH IN THE LEDGER. It was altered.']),
    'Its text follows, with each such link marked [left out].',
    '',
    text,
  ].join('\n');
}
