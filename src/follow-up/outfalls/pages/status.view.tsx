import { spellDay } from '../../../platform/calendar/spell.js';
import { Tag } from '../../../platform/web/display.js';
import { named } from '../../../platform/web/forms/options.js';
import { FIELD_PAGES } from '../../field/paths.js';
import { CATCHMENT_STATUSES, type CatchmentStatus, type Due } from '../outfall-status.js';
import { type Outfall, rankOf } from '../register/outfall.entity.js';

export const roundPage = (town: string) => `${FIELD_PAGES}/outfalls/${town}`;
export const manholesPage = ({ town, id }: Outfall) => `${roundPage(town)}/${id}`;

export function spellDue(due: Due | null): string {
  if (!due) return 'None is due';
  if (due.why === 'first') return 'Not screened yet';
  const by = due.on ? ` by ${spellDay(due.on)}` : '';
  return due.why === 'removal'
    ? `Confirm the removal in ${due.spill ?? ''}${by}`
    : `Screen it${by}`;
}

export function DueTag({ due }: { due: Due | null }) {
  if (!due || due.state === 'later') return null;
  return due.state === 'overdue' ? <Tag tone="bad">Overdue</Tag> : <Tag tone="busy">Due</Tag>;
}

export function CatchmentTag({ status }: { status: CatchmentStatus }) {
  const { tone, words } = CATCHMENT_STATUSES[status];
  return <Tag tone={tone}>{words}</Tag>;
}

export function spellRank(outfall: Outfall): string {
  const rank = rankOf(outfall);
  const { rankAsWritten } = outfall.imported;
  return rank
    ? named(rank)
    : `Not ranked${rankAsWritten ? ` (the layer says “${rankAsWritten}”)` : ''}`;
}

export const spellWhere = ({ street, waterBody }: Outfall) =>
  [street, waterBody].filter(Boolean).join(', ');
