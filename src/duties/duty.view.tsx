import { spellDate, spellDuration, spellMoment } from '../calendar/spell.js';
import type { DutyStatus } from '../rulebook/duties.js';
import { Tag, type Tone } from '../web/display.js';
import { type Duty, dutyStatus } from './duty.entity.js';

const TAGS: Record<DutyStatus, [Tone, string]> = {
  open: ['busy', 'Open'],
  met: ['good', 'Met'],
  met_late: ['bad', 'Met late'],
  overdue: ['bad', 'Overdue'],
  withdrawn: ['quiet', 'No longer applies'],
};

export function DutyCard({ duty, now, timeZone }: { duty: Duty; now: Date; timeZone: string }) {
  const { rule, metAt, startedAt } = duty;
  const [tone, status] = TAGS[dutyStatus(duty, now)];
  const taken = metAt && spellDuration(Math.max(0, metAt.getTime() - startedAt.getTime()));
  return (
    <div class="card">
      <h3>{rule.title}</h3>
      <p class="due">
        <strong>{whenDue(duty, timeZone)}</strong> <Tag tone={tone}>{status}</Tag>
      </p>
      {metAt && (
        <p>
          Done on {spellMoment(metAt, timeZone)}
          {rule.kind === 'immediate' && `, ${taken ?? ''} after the release was known`}.
        </p>
      )}
      <p class="hint">
        {rule.cite}. {rule.reading}
      </p>
      <details open={rule.kind === 'deadline'}>
        <summary>How this date was counted</summary>
        <ul>
          {duty.working.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function whenDue({ rule, dueDate, dueAt }: Duty, timeZone: string): string {
  if (rule.due === 'immediately') return 'Due at once';
  if (rule.due.unit === 'hours') return `Due by ${spellMoment(dueAt, timeZone)}`;
  return `${rule.kind === 'retention' ? 'Keep until' : 'Due by'} ${spellDate(dueDate)}`;
}
