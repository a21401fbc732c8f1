import type { TimelineItem } from './timeline.js';

export function Timeline({ items }: { items: TimelineItem[] }) {
  const list = (shown: TimelineItem[]) => (
    <ol class="timeline">
      {shown.map(({ when, sentence, recordedLater }) => (
        <li>
          <span class="when hint">{when}</span>
          <p>
            {sentence} {recordedLater && <span class="hint">{recordedLater}</span>}
          </p>
        </li>
      ))}
    </ol>
  );
  const routine = items.filter((item) => item.routine);
  return (
    <>
      <h2>Timeline</h2>
      {list(items.filter((item) => !item.routine))}
      {routine.length > 0 && (
        <details>
          <summary>Every message and routine entry</summary>
          {list(routine)}
        </details>
      )}
    </>
  );
}
