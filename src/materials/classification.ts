export const CLASSIFICATIONS = ['oil', 'hazardous', 'sewage', 'nonhazardous', 'unknown'] as const;

export type Classification = (typeof CLASSIFICATIONS)[number];

const MILDEST_FIRST: Classification[] = ['nonhazardous', 'unknown', 'sewage', 'oil', 'hazardous'];

export function isWorse(a: Classification, b: Classification): boolean {
  return MILDEST_FIRST.indexOf(a) > MILDEST_FIRST.indexOf(b);
}
