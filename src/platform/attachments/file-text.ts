// Runs in the isolated process. `linked-files.ts` is the way in.
import { convert } from 'html-to-text';
import PostalMime, { decodeWords } from 'postal-mime';
import { extractLinks, extractText, getDocumentProxy } from 'unpdf';
import { quotesPrivateLink, withoutPrivateLinks } from '../text/private-links.js';

const DEEPEST = 5;

interface Reading {
  /** What a person would see. */
  shown: string;
  /** Where links lead, and what is enclosed. */
  behind: string[];
}

/** The file's text without its private links, or null if it quotes none. */
export async function copyIfLinked(bytes: Buffer): Promise<string | null> {
  const { shown, behind } = await read(bytes, 0);
  return [shown, ...behind].some(quotesPrivateLink) ? withoutPrivateLinks(shown) : null;
}

async function read(bytes: Buffer, depth: number): Promise<Reading> {
  const isPdf = bytes.toString('latin1', 0, 5) === '%PDF-';
  const reading = await (isPdf ? readPdf(bytes) : readMail(bytes, depth)).catch(() => null);
  // For any other kind of file. Outlook's own are in UTF-16.
  const raw = bytes.toString('latin1').replaceAll('\0', '');
  return { shown: reading?.shown ?? '', behind: [raw, ...(reading?.behind ?? [])] };
}

async function readPdf(bytes: Buffer): Promise<Reading> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  try {
    const { text } = await extractText(pdf);
    return { shown: text.join('\n\n'), behind: (await extractLinks(pdf)).links };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readMail(bytes: Buffer, depth: number): Promise<Reading | null> {
  // An editor may have saved it with a byte order mark, or a blank first line.
  const start = /^(\xef\xbb\xbf)?\s*/.exec(bytes.toString('latin1', 0, 100))?.[0].length;
  const mail = await PostalMime.parse(bytes.subarray(start), { forceRfc822Attachments: true });
  if (!mail.from && !mail.messageId) return null;
  const { headers, text, html = '', attachments } = mail;
  const behind = [html];
  for (const { content } of depth < DEEPEST ? attachments : []) {
    const enclosed = await read(Buffer.from(content as ArrayBuffer), depth + 1);
    behind.push(enclosed.shown, ...enclosed.behind);
  }
  const lines = headers.map(({ originalKey, value }) => `${originalKey}: ${decodeWords(value)}`);
  const body = text?.trim() ? text : convert(html, { wordwrap: false, limits: { maxDepth: 200 } });
  return { shown: [...lines, '', body].join('\n'), behind };
}
