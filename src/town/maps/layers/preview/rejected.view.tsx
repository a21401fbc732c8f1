import { groupBy } from '../../../../platform/collections/group-by.js';
import { spellNumber } from '../../../../platform/text/plain-text.js';
import { Table } from '../../../../platform/web/display.js';
import type { Rejection } from '../plan.js';

const MOST_REASONS = 25;
const MOST_ROWS_EACH = 8;

/** A statewide or a mixed file has thousands, so those with the same reason are listed together. */
export function RejectedRows({ rejected }: { rejected: Rejection[] }) {
  if (rejected.length === 0) return null;
  const reasons = groupBy(rejected, ({ reason }) => reason);
  const listed = [...reasons].slice(0, MOST_REASONS);
  const unlisted = rejected.length - listed.reduce((sum, [, rows]) => sum + rows.length, 0);
  return (
    <>
      <h2>Rows left out</h2>
      <Table
        label="Rows left out"
        columns={['Rows', 'Why']}
        rows={listed.map(([reason, rows]) => {
          const more = rows.length - MOST_ROWS_EACH;
          const numbers = rows.slice(0, MOST_ROWS_EACH).map(({ row }) => row);
          const first = `${rows.length > 1 ? 'Rows' : 'Row'} ${numbers.join(', ')}`;
          return [more > 0 ? `${first} and ${spellNumber(more)} more` : first, reason];
        })}
        empty=""
      />
      {unlisted > 0 && (
        <p class="hint">
          Not listed: {spellNumber(unlisted)}. The command{' '}
          <code>spillway import assets --dry-run</code> lists every one.
        </p>
      )}
    </>
  );
}
