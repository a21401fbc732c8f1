import { spellDuration } from '../../calendar/spell.js';
import type { Delivery } from '../../outbox/delivery.entity.js';
import type { Town } from '../../rulebook/town.js';
import type { Alert } from '../alert.entity.js';
import { CHANNEL_NAMES } from '../departments.view.js';
import type { Drill } from './drill.entity.js';

export interface DrillResult {
  /** Nothing more is expected: everyone has answered or failed, or the time is up. */
  over: boolean;
  /** A person in each department answered, and every message left. */
  passed: boolean;
  text: string;
}

interface Records {
  town: Town;
  alerts: Alert[];
  deliveries: Delivery[];
}

export function resultOf(drill: Drill, records: Records, now: Date): DrillResult {
  const { town, alerts, deliveries } = records;
  const sentFor = ({ id }: Alert) => deliveries.filter(({ alertId }) => alertId === id);
  const left = ({ status }: Delivery) => status === 'sent' || status === 'delivered';
  const isSettled = (alert: Alert) =>
    sentFor(alert).every(({ status }) => status !== 'pending') &&
    (alert.acknowledgedAt !== null || !sentFor(alert).some(left));
  const after = (instant: Date) => spellDuration(instant.getTime() - drill.startedAt.getTime());

  const agencies = Object.entries(town.agencies).map(([agency, { name }]) => {
    const own = alerts.filter((alert) => alert.agency === agency);
    const answered = own.some(({ acknowledgedAt }) => acknowledgedAt);
    const lines = own
      .toSorted((a, b) => a.step - b.step)
      .flatMap((alert) => [
        `  Step ${alert.step + 1}, ${sentFor(alert)[0]?.name ?? ''}: ${answerOf(alert, after)}`,
        ...sentFor(alert).map(
          (sent) => `    ${CHANNEL_NAMES[sent.channel]}: ${fateOf(sent, after)}`,
        ),
      ]);
    return { answered, lines: [`${name}: ${answered ? 'answered' : 'NO ANSWER'}`, ...lines] };
  });

  const passed = agencies.every(({ answered }) => answered) && deliveries.every(left);
  const verdict = `${town.name} ${drill.reference} ${passed ? 'passed' : 'did NOT pass'}.`;
  return {
    over: now >= drill.endsAt || alerts.every(isSettled),
    passed,
    text: [verdict, ...agencies.flatMap(({ lines }) => lines)].join('\n'),
  };
}

type Timer = (instant: Date) => string;

function answerOf({ acknowledgedAt, acknowledgedVia }: Alert, after: Timer): string {
  if (!acknowledgedAt) return 'no answer';
  return `answered by ${acknowledgedVia ?? ''} after ${after(acknowledgedAt)}`;
}

function fateOf({ status, sentAt, problem }: Delivery, after: Timer): string {
  if (status === 'failed') return `FAILED: ${problem ?? ''}`;
  return sentAt ? `${status} after ${after(sentAt)}` : `NOT SENT${problem ? `: ${problem}` : ''}`;
}
