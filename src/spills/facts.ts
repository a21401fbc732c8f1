import { type EntityManager, In, IsNull } from 'typeorm';
import { Alert } from '../alerts/alert.entity.js';
import type { Fact, FactName } from '../rulebook/facts.js';
import { Finding, TO_BE_REMOVED } from './casework/finding.entity.js';
import { Confirmation } from './confirmation.entity.js';
import { Report } from './report.entity.js';
import { SiteRecord } from './site-record.entity.js';
import { Spill } from './spill.entity.js';

/** A spill's history in the rulebook's vocabulary. */
export async function factsOf(manager: EntityManager, spill: Spill): Promise<Fact[]> {
  const { reference } = spill;
  const linked = await manager.find(Spill, {
    where: { linkedTo: reference },
    select: { reference: true },
  });
  const references = In([reference, ...linked.map((other) => other.reference)]);
  const reports = await manager.find(Report, {
    where: { reference: references },
    order: { receivedAt: 'ASC' },
  });
  const confirmations = await manager.findBy(Confirmation, { reference });
  const alerts = await manager.findBy(Alert, { caseId: reference, endedAt: IsNull() });
  const finding = await manager.findOneBy(Finding, { reference });

  const notice = reports.find(
    (report) => report.reference === reference && report.role === 'responsible',
  );
  const about: Fact['about'] = {
    classification: spill.classification,
    role: notice || spill.partyId ? 'responsible' : 'witness',
    facility: spill.facilityKind ?? undefined,
  };
  const facts: Fact[] = [];
  const add = (name: FactName, at: Date | null | undefined, id = reference, more = {}) => {
    if (at) facts.push({ name, id, at, about: { ...about, ...more } });
  };

  // A time that was not given is taken as the latest it could be, so that nobody is found late,
  // and no record is let go, on a guess. When a witness knew says nothing of when the party did.
  const toldAt =
    notice && (notice === reports[0] ? (spill.knownAt ?? notice.receivedAt) : notice.receivedAt);
  const knew = [spill.partyKnewAt, toldAt].flatMap((at) => at?.getTime() ?? []);
  add('release.occurred', spill.occurredAt ?? spill.knownAt ?? spill.receivedAt);
  add(
    'release.known',
    knew.length > 0 ? new Date(Math.min(...knew)) : (spill.knownAt ?? spill.receivedAt),
  );

  for (const report of reports) {
    // A linked report meets this spill's duty to give notice, but is confirmed on its own case.
    const channel = report.reference === reference ? report.channel : undefined;
    add('report.received', report.receivedAt, report.id, { role: report.role, channel });
  }
  for (const { id, receivedAt } of confirmations) add('confirmation.received', receivedAt, id);

  const record = await manager.findOne(SiteRecord, {
    where: { reference },
    order: { version: 'DESC' },
  });
  add('site-record.completed', record?.completedAt);

  const answers = alerts.flatMap(({ acknowledgedAt }) => acknowledgedAt?.getTime() ?? []);
  if (alerts.length > 0 && answers.length === alerts.length) {
    add('agencies.acknowledged', new Date(Math.max(...answers)));
  }
  if (finding && TO_BE_REMOVED.includes(finding.kind)) {
    add('illicit-discharge.found', finding.foundAt);
    add('illicit-discharge.removed', finding.scheduledAt);
    add('illicit-discharge.removed', finding.removedAt);
  }
  return facts;
}
