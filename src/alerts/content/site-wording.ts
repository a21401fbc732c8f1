import { clip } from '../../platform/text/plain-text.js';
import type { AlertContent } from './alert-content.js';

/** Only for a department. Neither a reporter nor anyone downstream is told what is on file. */
export function siteInBrief({ siteOnFile }: AlertContent): string[] {
  if (!siteOnFile) return [];
  return [`${siteOnFile.sure ? 'At' : 'May be at'} ${clip(siteOnFile.name, 40)}: details on file`];
}

export function siteRows(content: AlertContent): [string, string][] {
  return siteInBrief(content).map((it) => [
    'Site',
    `${it}. Its contacts, shut-offs and materials are on the spill's page.`,
  ]);
}

/** A text has room for no name. Its link leads to the rest. */
export function siteInText({ siteOnFile }: AlertContent): string[] {
  if (!siteOnFile) return [];
  return [siteOnFile.sure ? 'Site details on file' : 'Likely site on file'];
}
