import { oneLine } from './plain-text.js';

/** The longest text that Twilio advises sending. */
export const TEXT_LENGTH = 320;

/**
 * One character outside GSM-7 cuts a segment from 160 characters to 70, so Latin text loses its
 * accents and typographic marks. Other scripts stay, since dropping them would lose the report.
 */
export function forTexting(text: string): string {
  return oneLine(
    text
      .replace(/(\d)([\u00BC-\u00BE\u2150-\u215E])/g, '$1 $2')
      .normalize('NFKD')
      .replace(/(?<=[a-z])\p{Mn}+/giu, '')
      .normalize('NFC')
      .replace(/[\u2018\u2019\u2032`]/g, "'")
      .replace(/[\u201C\u201D\u00AB\u00BB]/g, '"')
      .replace(/[\u2010-\u2015]/g, '-')
      .replace(/\u2044/g, '/'),
  );
}
