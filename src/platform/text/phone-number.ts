import { parsePhoneNumberFromString } from 'libphonenumber-js';

/** The E.164 form of a whole number however it was typed, or null. Never 911 or a short code. */
export function dialable(typed: string): string | null {
  const number = parsePhoneNumberFromString(typed, { defaultCountry: 'US', extract: false });
  if (!number?.isPossible() || number.ext) return null;
  const isServiceCode = number.countryCallingCode === '1' && /^\d11/.test(number.nationalNumber);
  return isServiceCode ? null : number.number;
}

/** "(413) 555-0101" where the text is a number, and otherwise the text as typed. */
export function spellPhone(typed: string): string {
  const number = parsePhoneNumberFromString(typed, { defaultCountry: 'US', extract: false });
  if (!number?.isPossible()) return typed;
  return number.countryCallingCode === '1' ? number.formatNational() : number.formatInternational();
}
