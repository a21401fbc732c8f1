import { spellTime } from '../../platform/calendar/spell.js';
import { CHANNEL_NAMES, type Delivery } from '../../platform/outbox/delivery.entity.js';
import { capitalized, clip } from '../../platform/text/plain-text.js';
import { Tag } from '../../platform/web/display.js';
import { Page } from '../../platform/web/page.js';
import type { Rulebook } from '../../town/rulebook/rulebook.js';
import type { Town } from '../../town/rulebook/town.js';
import { spellPlace } from '../content/alert-content.js';
import { type Alert, needsAnswer } from '../alert.entity.js';
import { acknowledgePath } from '../answers/link.js';
import type { IncidentRows } from '../rules/state.js';

interface Props {
  spills: IncidentRows[];
  deliveries: Delivery[];
  rulebook: Rulebook;
}

export function PracticePage({ spills, deliveries, rulebook }: Props) {
  return (
    <Page title="Practice inbox">
      <h1>Practice inbox</h1>
      <p class="lead">The calls, texts and e-mails that each department would have had.</p>
      <p>
        <a href="/report">Make a report</a> or <a href="/practice/hotline">try the hotline</a>, then
        answer it here as a department would. To send real alerts, load a town's contacts with{' '}
        <code>spillway contacts load FILE</code>.
      </p>
      {spills.length === 0 && <p class="panel">No reports yet.</p>}
      {spills.map((rows) => {
        const { caseId, town, content, standDown } = rows.incident;
        return (
          <section>
            <h2>
              {`${caseId}: ${clip(spellPlace(content), 80)}`}{' '}
              {standDown && <Tag tone="quiet">Stood down</Tag>}
            </h2>
            {[...rows.alerts, ...(rows.warnings ?? [])].map((alert) => (
              <Inbox rows={rows} alert={alert} town={rulebook.get(town)} deliveries={deliveries} />
            ))}
          </section>
        );
      })}
    </Page>
  );
}

interface InboxProps {
  rows: IncidentRows;
  alert: Alert;
  town: Town;
  deliveries: Delivery[];
}

function Inbox({ rows, alert, town, deliveries }: InboxProps) {
  const { token } = rows.recipients.find(({ alertId }) => alertId === alert.id) ?? {};
  const { name, short } = town.agencies[alert.agency] ?? {};
  const messages = deliveries.filter(({ alertId }) => alertId === alert.id);
  return (
    <div class="card">
      <h3>
        {alert.warning ? `Downstream on ${alert.warning.water}` : name}{' '}
        {alert.acknowledgedAt && <Tag tone="good">Acknowledged</Tag>}
      </h3>
      {messages.map(({ channel, name, message, createdAt }, index) => (
        <details open={channel === 'sms' || (index === 0 && messages.length === 1)}>
          <summary>
            {capitalized(CHANNEL_NAMES[channel])} to {name},{' '}
            {spellTime(createdAt, town.calendar.timeZone)}
          </summary>
          <p class="message">{[message.subject, message.body].filter(Boolean).join('\n\n')}</p>
        </details>
      ))}
      {token && needsAnswer(alert) && (
        <a class="button secondary" href={acknowledgePath(token, rows.incident.urgentRevision)}>
          Answer as {short}
        </a>
      )}
    </div>
  );
}
