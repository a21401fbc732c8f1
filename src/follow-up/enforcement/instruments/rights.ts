import { dueFrom } from '../../../cases/duties/fact-set.js';
import { addDays } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { Block } from '../../../platform/documents/paper.js';
import { withFullStop } from '../../../platform/text/plain-text.js';
import type { ClockRule } from '../../../town/rulebook/clock-rule.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { fill } from './template.js';

/** The periods come from the town's clocks, so that a letter and its case cannot disagree. */
export function writeRights(view: EnforcementView, kind: InstrumentKind): Block[] {
  const { board, office, rights = {} } = view.rules.hearings;
  const { heard, signedBy } = view.ruleFor(kind);
  const clocks = Object.entries(view.town.clocks).filter(
    ([, rule]) =>
      // Nobody appeals to a board from its own decision.
      signedBy !== board &&
      rule.kind === 'right' &&
      rule.metBy === 'hearing.requested' &&
      rule.when.instrument?.includes(kind),
  );
  const paragraphs = [
    ...(heard ? [fill(heard, view)] : []),
    ...clocks.map(([id, rule]) => {
      const own = rights[id];
      const lead = own ? fill(own, view) : `${rule.title}.`;
      return `${lead} ${spellPeriod(view, rule)} (${rule.cite}).`;
    }),
  ];
  if (paragraphs.length === 0) return [];
  if (office && signedBy !== board)
    paragraphs.push(`The office of the ${board} is at ${withFullStop(office)}`);
  const heading = kind === 'hearing-decision' ? 'Your right to appeal' : 'Your right to be heard';
  return [{ heading }, ...paragraphs.map((text) => ({ text }))];
}

function spellPeriod({ town, today }: EnforcementView, rule: ClockRule): string {
  const { due, starts } = rule;
  if (due === 'immediately' || !('after' in due)) return 'Do so at once';
  const length = `That period is ${due.after} ${due.unit.replace('-', ' ')}`;
  if (starts.includes('instrument.received')) return `${length} from the day that you receive this`;
  const dueDate = dueFrom(town, rule, today);
  const isRolled = due.unit === 'days' && dueDate !== addDays(today, due.after);
  const ends = isRolled ? 'runs on to the next business day,' : 'ends on';
  return `${length} from the date of this letter, and ${ends} ${spellDate(dueDate)}`;
}
