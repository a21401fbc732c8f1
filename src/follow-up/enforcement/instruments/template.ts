import { withFullStop } from '../../../platform/text/plain-text.js';
import { PLACEHOLDER, type PLACEHOLDERS } from '../../../town/rulebook/enforcement-schema.js';
import type { EnforcementView } from '../enforcement-view.js';
import { spellViolationDay } from '../violation.entity.js';
import { spellProperty } from './addresses.js';

/** One pass, so that braces in someone's own words stay as they are. */
export function fill(template: string, view: EnforcementView): string {
  const { town, rules, violation } = view;
  const values: Record<(typeof PLACEHOLDERS)[number], string> = {
    town: town.name,
    ordinance: town.ordinance,
    authority: rules.authority,
    board: rules.hearings.board,
    violation: withFullStop(violation.description),
    violationDate: spellViolationDay(violation),
    property: spellProperty(view),
    spill: violation.arisesFrom ?? '',
  };
  // "12 Front St." at the end of a sentence must not bring a second full stop.
  return template.replace(PLACEHOLDER, (whole, name: keyof typeof values, at: number) =>
    template[at + whole.length] === '.' ? values[name].replace(/\.$/, '') : values[name],
  );
}
