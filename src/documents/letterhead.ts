import type { Town } from '../rulebook/town.js';

export function letterheadOf({ name, agencies, enforcer, ordinance, office }: Town): string[] {
  return [`${name} ${agencies[enforcer]?.name ?? ''}`, ordinance].concat(office ?? []);
}
