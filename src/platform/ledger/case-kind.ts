export type CaseKind = 'spill' | 'enforcement' | 'permit';

const PAGES = { spill: 'spills', enforcement: 'enforcement', permit: 'permits' };

/** A spill's reference is all digits, so that it can be keyed on a phone. The others have a letter. */
export function kindOf(reference: string): CaseKind {
  if (reference.startsWith('E-')) return 'enforcement';
  return reference.startsWith('P-') ? 'permit' : 'spill';
}

export const casePage = (reference: string) => `/staff/${PAGES[kindOf(reference)]}/${reference}`;
