import { spellDuration, spellMoment } from '../calendar/spell.js';
import type { Channel } from '../outbox/delivery.entity.js';
import type { Town } from '../rulebook/town.js';
import { listOf } from '../text/plain-text.js';
import { Tag, type Tone } from '../web/display.js';
import { agencyName } from './messages/message.js';
import type { AlertStatus, Progress } from './progress.js';

export const CHANNEL_NAMES: Record<Channel, string> = {
  voice: 'phone call',
  sms: 'text',
  email: 'e-mail',
  webhook: 'dispatch system',
};

const TAGS: Record<AlertStatus, [Tone, string]> = {
  pending: ['busy', 'Not reached yet'],
  sent: ['busy', 'Sent, no answer yet'],
  delivered: ['busy', 'Delivered, no answer yet'],
  acknowledged: ['good', 'Acknowledged'],
  failed: ['bad', 'Could not be reached'],
};

/** Sent, delivered and acknowledged are three different things, and the words keep them apart. */
export function Departments({ town, departments }: { town: Town; departments: Progress[] }) {
  return (
    <ul class="rows">
      {departments.map((progress) => {
        const { alert, status } = progress;
        const untold = alert.practice && status === 'pending';
        const [tone, words] = untold ? (['quiet', 'Not told: practice'] as const) : TAGS[status];
        return (
          <li>
            <strong>{agencyName({ town, alert })}</strong>
            <Tag tone={tone}>{words}</Tag>
            <p>{explanation(progress, town.calendar.timeZone)}</p>
          </li>
        );
      })}
    </ul>
  );
}

function explanation({ alert, status, channels, sentAt }: Progress, timeZone: string): string {
  if (alert.acknowledgedAt) {
    const taken = spellDuration(alert.acknowledgedAt.getTime() - alert.raisedAt.getTime());
    const who = alert.practice ? 'In practice, someone' : 'A person';
    return `${who} answered on ${spellMoment(alert.acknowledgedAt, timeZone)}, after ${taken}.`;
  }
  if (alert.practice) return 'Its messages went to the practice inbox.';
  if (sentAt) {
    const how = listOf(channels.map((channel) => CHANNEL_NAMES[channel]));
    return `Sent by ${how} on ${spellMoment(sentAt, timeZone)}.`;
  }
  if (status === 'failed') return 'We will keep trying. Do not wait: call them yourself, or 911.';
  return alert.urgent ? 'We are trying now.' : 'They will be told by their next opening hour.';
}
