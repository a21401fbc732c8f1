import { spellMoment } from '../../platform/calendar/spell.js';
import type { Moment } from './timeline.js';

export function Timeline({ moments, timeZone }: { moments: Moment[]; timeZone: string }) {
  const list = (shown: Moment[]) => (
    <ol class="timeline">
      {shown.map(({ at, title, details }) => (
        <li>
          <time class="hint">{spellMoment(at, timeZone)}</time>
          <div>
            <strong>{title}</strong>
            {details.length > 0 && <p class="hint">{details.join(' · ')}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
  const routine = moments.filter((moment) => moment.routine);
  return (
    <>
      <h2>Timeline</h2>
      {list(moments.filter((moment) => !moment.routine))}
      {routine.length > 0 && (
        <details>
          <summary>Every message that was sent</summary>
          {list(routine)}
        </details>
      )}
    </>
  );
}
