import type { Alert } from '../alerts/alert.entity.js';
import type { Fact, FactName } from '../rulebook/facts.js';
import type { Confirmation } from './confirmation.entity.js';
import type { Report } from './report.entity.js';
import type { Spill } from './spill.entity.js';

interface History {
  reports: Report[];
  alerts: Alert[];
  confirmations: Confirmation[];
}

/** A spill's history in the rulebook's vocabulary. */
export function factsOf(spill: Spill, { reports, alerts, confirmations }: History): Fact[] {
  const about: Fact['about'] = {
    classification: spill.classification,
    role: reports.some(({ role }) => role === 'responsible') ? 'responsible' : 'witness',
    facility: spill.facilityKind ?? undefined,
  };
  const fact = (name: FactName, at: Date, id = spill.reference, more = {}): Fact => ({
    name,
    id,
    at,
    about: { ...about, ...more },
  });

  // A time that was not given is taken as the latest it could be, so that nobody is found late,
  // and no record is let go, on a guess.
  const knownAt = spill.knownAt ?? spill.receivedAt;
  const facts = [
    fact('release.occurred', spill.occurredAt ?? knownAt),
    fact('release.known', knownAt),
    ...reports.map(({ id, receivedAt, role, channel }) =>
      fact('report.received', receivedAt, id, { role, channel }),
    ),
    ...confirmations.map(({ id, receivedAt }) => fact('confirmation.received', receivedAt, id)),
  ];
  const answers = alerts.flatMap(({ acknowledgedAt }) => acknowledgedAt?.getTime() ?? []);
  if (alerts.length > 0 && answers.length === alerts.length) {
    facts.push(fact('agencies.acknowledged', new Date(Math.max(...answers))));
  }
  return facts;
}
