import type { Language } from '../../../platform/text/language.js';

/** Whoever owes a case's duties. */
export interface Addressee {
  name: string;
  email: string | null;
  phone: string | null;
  language: Language;
  /** Their private page, unless staff have revoked it. */
  link: string | null;
  /** False where the addresses are only what a reporter typed. */
  confirmed: boolean;
}
