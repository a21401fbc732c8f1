export function spellCents(cents: number): string {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}

/** "$1,234.5" is 123450. Null for anything that is not plainly dollars and cents. */
export function toCents(typed: string): number | null {
  const [, dollars, cents = ''] =
    /^\$? ?(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})(?:\.(\d{1,2}))?$/.exec(typed) ?? [];
  return dollars ? Number(dollars.replaceAll(',', '')) * 100 + Number(cents.padEnd(2, '0')) : null;
}

export const totalCents = (lines: { cents: number | null }[]) =>
  lines.reduce((sum, { cents }) => sum + (cents ?? 0), 0);
