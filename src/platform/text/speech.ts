import { clip, oneLine } from './plain-text.js';

/** Someone's words for a call. Escaped as XML, these marks would overrun TwiML's 4,000. */
export function forSpeaking(text: string, length: number): string {
  return clip(oneLine(text.replaceAll('&', ' and ').replace(/[<>"]/g, ' ')), length);
}

/** "4 1 3, 5 5 5, 0 1 0 1", which a voice would otherwise read as four billion and some. */
export function digitByDigit(text: string): string {
  const groups = text.match(/\d+/g) ?? [];
  return groups.map((digits) => digits.split('').join(' ')).join(', ');
}
