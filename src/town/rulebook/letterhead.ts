import type { Town } from './town.js';

export function buildLetterhead({ name, agencies, enforcer, ordinance, office }: Town): string[] {
  return [`${name} ${agencies[enforcer]?.name ?? ''}`, ordinance].concat(office ?? []);
}
