import { Facts } from '../../../platform/web/display.js';
import type { Spill } from '../../../spills/spill.entity.js';

export function OtherColumns({ spill: { otherColumns } }: { spill: Spill }) {
  if (!otherColumns?.length) return null;
  return (
    <>
      <h2>Also in the log</h2>
      <Facts rows={otherColumns} />
    </>
  );
}
