import { spellTime } from '../../calendar/spell.js';
import type { Delivery } from '../../outbox/delivery.entity.js';
import type { Rulebook } from '../../rulebook/rulebook.js';
import type { Town } from '../../rulebook/town.js';
import { capitalized, clip } from '../../text/plain-text.js';
import { Tag } from '../../web/display.js';
import { Page } from '../../web/page.js';
import { acknowledgePath, type Alert } from '../alert.entity.js';
import { CHANNEL_NAMES } from '../departments.view.js';
import { placeOf } from '../notice.js';

interface Props {
  alerts: Alert[];
  deliveries: Delivery[];
  rulebook: Rulebook;
}

export function PracticePage({ alerts, deliveries, rulebook }: Props) {
  const newestFirst = alerts.filter(
    (alert, index) => index === alerts.findIndex(({ caseId }) => caseId === alert.caseId),
  );
  return (
    <Page title="Practice inbox">
      <h1>Practice inbox</h1>
      <p class="lead">The calls, texts and e-mails that each department would have had.</p>
      <p>
        <a href="/report">Make a report</a> or <a href="/practice/hotline">try the hotline</a>, then
        answer it here as a department would. To send real alerts, load a town's contacts with{' '}
        <code>spillway contacts load FILE</code>.
      </p>
      {alerts.length === 0 && <p class="panel">No reports yet.</p>}
      {newestFirst.map(({ caseId, town: townId, notice }) => {
        const town = rulebook.get(townId);
        return (
          <section>
            <h2>{`${caseId}: ${clip(placeOf(notice), 80)}`}</h2>
            {Object.keys(town.agencies)
              .flatMap((agency) => alerts.filter((a) => a.caseId === caseId && a.agency === agency))
              .map((alert) => (
                <Inbox alert={alert} town={town} deliveries={deliveries} />
              ))}
          </section>
        );
      })}
    </Page>
  );
}

function Inbox({ alert, town, deliveries }: { alert: Alert; town: Town; deliveries: Delivery[] }) {
  const { name, short } = town.agencies[alert.agency] ?? {};
  const messages = deliveries.filter(({ alertId }) => alertId === alert.id);
  return (
    <div class="card">
      <h3>
        {name} {alert.acknowledgedAt && <Tag tone="good">Acknowledged</Tag>}
      </h3>
      {messages.map(({ channel, name, message, createdAt }, index) => (
        <details open={channel === 'sms' || (index === 0 && messages.length === 1)}>
          <summary>
            {capitalized(CHANNEL_NAMES[channel])} to {name},{' '}
            {spellTime(createdAt, town.calendar.timeZone)}
          </summary>
          <p class="message">
            {[message.subject, message.opening, message.body].filter(Boolean).join('\n\n')}
          </p>
        </details>
      ))}
      {!alert.acknowledgedAt && (
        <a class="button secondary" href={acknowledgePath(alert.token)}>
          Answer as {short}
        </a>
      )}
    </div>
  );
}
