import { readFile, stat } from 'node:fs/promises';
import PostalMime from 'postal-mime';
import type { CaseHead } from '../../platform/ledger/chain.js';

const LARGEST_DIGEST = 32 * 2 ** 20;
const DEEPEST_FORWARD = 5;
const HEAD = /\[([\w:*.-]{1,100})#(\d{1,9}):([\da-f]{64})\]/gi;
const COUNT = /Headslisted:(\d+)\./gi;

/** In ASCII, and with no meaning in its spaces or line breaks, so that it survives any mailer. */
export function spellHeads(heads: CaseHead[]): string {
  const lines = heads.map((head) => `[${head.case} #${head.length}: ${head.hash}]`);
  return [`Heads listed: ${heads.length}.`, ...lines].join('\n');
}

/** The heads in a saved digest, or in several that are saved together. */
export async function readDigest(path: string): Promise<CaseHead[]> {
  const file = await stat(path).catch(() => null);
  if (!file?.isFile()) throw new Error(`There is no file ${path}.`);
  if (file.size > LARGEST_DIGEST) throw new Error(`${path} is over 32 MB, too large for a digest.`);

  const words = await splitWords(await readFile(path), DEEPEST_FORWARD);
  // Drops soft line breaks, white space, quoting marks, and the zero bytes of UTF-16.
  const bare = words.replace(/=\r?\n/g, '').replace(/[^!-~]|[>|]/g, '');
  const heads = [...bare.matchAll(HEAD)].map(([, id = '', length, hash = '']) => ({
    case: id,
    length: Number(length),
    hash: hash.toLowerCase(),
  }));
  const listed = [...bare.matchAll(COUNT)].reduce((sum, [, count]) => sum + Number(count), 0);
  if (heads.length < listed) {
    const found = `only ${heads.length} of its ${listed} heads can be read`;
    throw new Error(`${path} is cut short or damaged: ${found}. Save the whole message again.`);
  }
  if (heads.length === 0)
    throw new Error(`${path} lists no chain heads. Give a daily digest, as .eml or text.`);
  return heads;
}

async function splitWords(saved: Buffer, depth: number): Promise<string> {
  const text = saved.toString('latin1');
  const [headers = ''] = text.split(/\r?\n\r?\n/, 1);
  if (depth === 0 || !/^content-(type|transfer-encoding):/im.test(headers)) return text;
  const mail = await PostalMime.parse(saved, { forceRfc822Attachments: true });
  const parts = [mail.text ?? mail.html?.replace(/<[^<>]*>|&(gt|nbsp|#\d+);/g, '') ?? ''];
  for (const { mimeType, content } of mail.attachments) {
    if (!/^(message|text)\//.test(mimeType)) continue;
    parts.push(await splitWords(Buffer.from(content as ArrayBuffer), depth - 1));
  }
  return parts.join('\n');
}
