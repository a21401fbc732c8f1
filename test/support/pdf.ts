import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';

/** The words in a PDF, as a reader's program finds them. With SCREENSHOTS set, it is saved too. */
export async function wordsIn(pdf, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder && name) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.pdf`), pdf);
  }
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

export async function fetchPdf(request, name) {
  const { body } = await request.responseType('blob').expect(200).expect('Content-Type', /pdf/);
  return wordsIn(body, name);
}

export const NAMES = 'José Muñoz, João Conceição, Łucja Żółć, Nguyễn Thị Hường, Дмитрий Щёкин';
