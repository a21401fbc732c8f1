import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';

/** Any other encoding would turn "§" and accented names into rubbish without a word. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new Error(`${path}: the text is not UTF-8. Save it again as UTF-8.`);
  return bytes.toString();
}
