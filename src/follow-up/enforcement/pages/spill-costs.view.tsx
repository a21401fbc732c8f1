import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { Tag } from '../../../platform/web/display.js';
import { EnforcementView } from '../enforcement-view.js';

/** The costs logged on the spill, each marked if a notice that is in force leaves it out. */
export function SpillCosts({ view }: { view: EnforcementView }) {
  const [notice] = view.inForce('cost-notice');
  const isLeftOut = (id: string) => notice && !notice.terms.spillCostIds?.includes(id);
  if (view.spillCosts.length === 0) return null;
  return (
    <>
      <p class="hint">
        These were logged on the spill, and go on the notice of costs without being entered again.
        To take one back, log a credit on the spill.
      </p>
      <ul class="rows">
        {view.spillCosts.map(({ id, at, cents, text }) => (
          <li>
            <strong>{`${(cents ?? 0) < 0 ? 'Credit' : 'Cost'}: ${spellCents(Math.abs(cents ?? 0))}`}</strong>
            {isLeftOut(id) && <Tag tone="bad">Not on the notice</Tag>}
            <p>{`${spellDate(view.town.calendar.dateOf(at))} · ${text}`}</p>
            {isLeftOut(id) && (
              <p class="hint">To include it, withdraw the notice and issue another.</p>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
