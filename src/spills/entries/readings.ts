// A result as a test kit or a laboratory gives it, which is often a limit and not a number.
import type { Parser } from '../../platform/text/parser.js';

/** A number, or else "<1.0", ">6", "ND" (none detected) or "TNTC" (too numerous to count). */
export type Reading = number | string;

export const MEASURES = {
  ammonia: { name: 'Ammonia', unit: 'mg/L' },
  surfactants: { name: 'Surfactants', unit: 'mg/L' },
  chlorine: { name: 'Chlorine', unit: 'mg/L' },
  conductivity: { name: 'Conductivity', unit: 'µS/cm' },
  salinity: { name: 'Salinity', unit: 'ppt' },
  temperature: { name: 'Temperature', unit: '°F' },
  eColi: { name: 'E. coli', unit: 'per 100 mL' },
  enterococcus: { name: 'Enterococcus', unit: 'per 100 mL' },
};
export type Measure = keyof typeof MEASURES;
export const MEASURE_IDS = Object.keys(MEASURES) as Measure[];

const NONE = /^(n\.? ?d\.?|bdl|(non|not|none)[ -]?detect(ed)?)$/i;
const WRITTEN = /^(?:([<>]=?|[≤≥]) ?)?([1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|\d+\.?\d*|\.\d+)$/;
const MOST = 1e9;

export function readingIn(unit: string): Parser<Reading> {
  return (typed) => {
    const whole = typed.trim();
    const hasUnit = whole.toLowerCase().endsWith(unit.toLowerCase());
    const text = hasUnit ? whole.slice(0, -unit.length).trim() : whole;
    if (NONE.test(text)) return { value: 'ND' };
    if (/^tntc$/i.test(text)) return { value: 'TNTC' };
    const [, sign, digits] = WRITTEN.exec(text.slice(0, 30)) ?? [];
    const figure = digits?.replaceAll(',', '');
    if (!figure || text.length > 30 || Number(figure) > MOST) {
      return { problem: `must be a number (${unit}), a limit like <0.1 or >6, or ND` };
    }
    if (!sign) return { value: Number(figure) };
    return { value: `${sign.replace('<=', '≤').replace('>=', '≥')}${figure}` };
  };
}

/** `coarse` is a limit with the threshold on its open side, so that either answer may be true. */
export type Answer = 'yes' | 'no' | 'coarse' | 'missing';

/** Whether it is at or over the threshold or, with `strictly`, over it. */
export function reaches(reading: Reading | undefined, threshold: number, strictly = false): Answer {
  if (reading === undefined) return 'missing';
  if (typeof reading === 'number') {
    return reading > threshold || (reading === threshold && !strictly) ? 'yes' : 'no';
  }
  if (reading === 'ND') return 'no';
  if (reading === 'TNTC') return 'yes';
  const limit = Number(reading.slice(1));
  if (reading.startsWith('<')) return limit <= threshold ? 'no' : 'coarse';
  if (reading.startsWith('>')) return limit >= threshold ? 'yes' : 'coarse';
  // "≤" and "≥" take in the limit itself, so they decide only where it does.
  const atLimit = reaches(limit, threshold, strictly);
  return atLimit === (reading.startsWith('≥') ? 'yes' : 'no') ? atLimit : 'coarse';
}

/** Under a test's own limit is not detected, whatever that limit is. */
export function isDetected(reading: Reading | undefined): Answer {
  const answer = reaches(reading, 0, true);
  return answer === 'coarse' ? 'no' : answer;
}

export function spellReading(measure: Measure, reading: Reading): string {
  const { name, unit } = MEASURES[measure];
  if (reading === 'ND') return `${name} not detected (ND)`;
  if (reading === 'TNTC') return `${name} too numerous to count (TNTC)`;
  return `${name} ${reading} ${unit}`;
}
