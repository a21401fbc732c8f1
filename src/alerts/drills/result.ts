import { spellDuration } from '../../platform/calendar/spell.js';
import { CHANNEL_NAMES } from '../../platform/outbox/delivery.entity.js';
import { wasUnanswered } from '../../platform/outbox/twilio/statuses.js';
import { spellList } from '../../platform/text/plain-text.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Alert } from '../alert.entity.js';
import type { Recipient } from '../recipient.entity.js';
import type { Drill } from './drill.entity.js';

export interface DrillResult {
  /** Nothing more is expected: everyone has answered or failed, or the time is up. */
  over: boolean;
  /** A person in each department answered, and no message is broken or still in doubt. */
  passed: boolean;
  text: string;
}

interface Records {
  town: Town;
  alerts: Alert[];
  recipients: Recipient[];
}

export function buildResult(drill: Drill, records: Records, now: Date): DrillResult {
  const { town, alerts, recipients } = records;
  const sentFor = ({ id }: Alert) => recipients.filter(({ alertId }) => alertId === id);
  const left = ({ status }: Recipient) => status === 'sent' || status === 'delivered';
  const isSettled = (alert: Alert) =>
    sentFor(alert).every(({ status }) => status !== 'pending') &&
    (alert.acknowledgedAt !== null || !sentFor(alert).some(left));

  const agencies = Object.entries(town.agencies).map(([agency, { name }]) => {
    const own = alerts.filter((alert) => alert.agency === agency);
    const answered = own.some(({ acknowledgedAt }) => acknowledgedAt);
    const lines = own
      .toSorted((a, b) => a.step - b.step)
      .flatMap((alert) => [
        `  Step ${alert.step + 1}, ${sentFor(alert)[0]?.name ?? ''}: ${describeAnswer(alert, drill)}`,
        ...sentFor(alert).map((sent) => `    ${describeSend(sent, drill)}`),
      ]);
    return { answered, lines: [`${name}: ${answered ? 'answered' : 'NO ANSWER'}`, ...lines] };
  });

  const timeIsUp = now >= drill.endsAt;
  // Twilio accepts a text from an unregistered sender, and fails it later.
  const unconfirmed = recipients.filter(
    ({ channel, status }) => channel === 'sms' && status === 'sent',
  );
  const mayYetFail = unconfirmed.length > 0 && !timeIsUp;
  const works = (sent: Recipient) => left(sent) || wasUnanswered(sent.problem);
  const passed =
    agencies.every(({ answered }) => answered) && recipients.every(works) && !mayYetFail;
  const names = [...new Set(unconfirmed.map(({ name }) => name))];
  const doubts = names.length > 0 ? [`Texts NOT CONFIRMED as delivered: ${spellList(names)}.`] : [];
  const verdict = `${town.name} ${drill.reference} ${passed ? 'passed' : 'did NOT pass'}.`;
  return {
    over: timeIsUp || (alerts.every(isSettled) && !mayYetFail),
    passed,
    text: [verdict, ...doubts, ...agencies.flatMap(({ lines }) => lines)].join('\n'),
  };
}

/** What came of a test of one contact, a line for each message and one for the answer. */
export function linesOfTest(drill: Drill, { alerts, recipients }: Records): string[] {
  return [
    ...recipients.map((sent) => describeSend(sent, drill)),
    ...alerts.map((alert) => describeAnswer(alert, drill)),
  ];
}

const spellDelay = ({ startedAt }: Drill, at: Date) =>
  spellDuration(at.getTime() - startedAt.getTime());

function describeAnswer({ acknowledgedAt, acknowledgedVia }: Alert, drill: Drill): string {
  if (!acknowledgedAt) return 'no answer';
  return `answered by ${acknowledgedVia ?? ''} after ${spellDelay(drill, acknowledgedAt)}`;
}

const describeSend = (sent: Recipient, drill: Drill) =>
  `${CHANNEL_NAMES[sent.channel]}: ${describeOutcome(sent, drill)}`;

function describeOutcome({ status, reachedAt: sentAt, problem }: Recipient, drill: Drill): string {
  if (problem && wasUnanswered(problem)) return problem;
  if (status === 'failed') return `FAILED: ${problem ?? ''}`;
  return sentAt
    ? `${status} after ${spellDelay(drill, sentAt)}`
    : `NOT SENT${problem ? `: ${problem}` : ''}`;
}
