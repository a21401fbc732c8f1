import type { Town } from '../rulebook/town.js';

export function letterheadOf({ name, agencies, enforcer, ordinance }: Town): string[] {
  return [`${name} ${agencies[enforcer]?.name ?? ''}`, ordinance];
}
