import { type EntityManager, In, IsNull } from 'typeorm';
import { Alert } from '../../alerts/alert.entity.js';
import { satisfies } from '../../town/rulebook/duties.js';
import type { Fact, FactName } from '../../town/rulebook/facts.js';
import type { Town } from '../../town/rulebook/town.js';
import { Finding, TO_BE_REMOVED } from '../findings/finding.entity.js';
import { worstOf } from '../linking/group.js';
import { earliestOnset } from '../onset.js';
import { Advisory } from '../overflows/advisory.entity.js';
import { isFromTownSewer, listOverflowFacts, loadOverflow } from '../overflows/overflow-facts.js';
import { Confirmation } from '../party/confirmation.entity.js';
import { linksOfHolder } from '../party/party-links.js';
import { SiteRecord } from '../party/site-record.entity.js';
import type { Report } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';
import { loadParty } from './duty-holders.js';
import { EnteredDate } from './entered-date.entity.js';

const FIRST_FACTS: string[] = [
  'release.occurred',
  'release.known',
  'report.received',
] satisfies FactName[];

/** False only where no clock in the town's file can run from a first report by such a person. */
export function mayStartClocks({ clocks }: Town, { role, facilityKind }: Report): boolean {
  // Sewage from a municipal site starts the town's own clocks, whoever reports it.
  if (facilityKind === 'municipal') return true;
  return Object.values(clocks).some(
    ({ starts, when }) =>
      starts.some((name) => FIRST_FACTS.includes(name)) && (when.role?.includes(role) ?? true),
  );
}

/** A spill's history in the rulebook's vocabulary, with what its linked reports add to it. */
export async function loadFacts(manager: EntityManager, spill: Spill, town: Town): Promise<Fact[]> {
  const { reference, partyId, partyNamedAt } = spill;
  const { group: spills, reports, theirs, holder, loggedOn } = await loadParty(manager, reference);
  const references = spills.map((it) => it.reference);
  const group = { reference: In(references) };
  const cases = theirs.map((it) => it.reference);

  // Once staff have named a party, only the notices that they tied to it are its notices.
  const isHolder = holder.reference === reference;
  const notices = reports.filter(
    (report) =>
      isHolder &&
      report.role === 'responsible' &&
      (partyId ? report.partyId === partyId : cases.includes(report.reference)),
  );
  const [notice] = notices;
  const [main] = spills;
  const { classification } = worstOf(...spills);
  const facility =
    [...theirs, ...(main.partyId ? [] : [main])].find((it) => it.facilityKind)?.facilityKind ??
    undefined;
  const about: Fact['about'] = {
    classification,
    role: isHolder && (notice || partyId) ? 'responsible' : 'witness',
    facility,
    townSewer: classification === 'sewage' && facility === 'municipal' ? 'yes' : 'no',
  };
  const facts: Fact[] = [];
  const add = (name: FactName, at: Date | null | undefined, id = reference, more = {}) => {
    if (at) facts.push({ name, id, at, about: { ...about, ...more } });
  };

  // A time that was not given is taken as the latest it could be, so that nobody is found late,
  // and no record is let go, on a guess. When a witness knew says nothing of when the party did.
  const addOr = (name: FactName, given: Date | null, latest: Date) =>
    facts.push({ name, id: reference, at: given ?? latest, about, standIn: !given });
  // Staff correct a case's first report on the case itself.
  const asCorrected = (report: Report) =>
    (report === reports.find((it) => it.reference === report.reference) &&
      theirs.find((it) => it.reference === report.reference && !it.partyNamedAt)) ||
    report;
  const knownAt =
    theirs.find((it) => it.partyKnewAt)?.partyKnewAt ??
    (notice ? asCorrected(notice).knownAt : partyNamedAt ? null : spill.knownAt);
  const occurredAt = spill.occurredAt ?? earliestOnset(spills).occurredAt;
  addOr('release.occurred', occurredAt, spill.knownAt ?? spill.receivedAt);
  // A notice may be entered after the naming, though it came before.
  const namedFirst = partyNamedAt && !(notice && notice.receivedAt < partyNamedAt);
  addOr('release.known', knownAt, namedFirst ? partyNamedAt : (notice ?? spill).receivedAt);

  // What another holder of a link sent meets no duty of this party's.
  const linkIds = await linksOfHolder(manager, partyId ? references : cases, { partyId });
  const confirmations = (await manager.findBy(Confirmation, group)).filter((it) =>
    it.linkId ? linkIds.includes(it.linkId) : loggedOn.includes(it.reference),
  );
  for (const { id, receivedAt } of confirmations) add('confirmation.received', receivedAt, id);
  for (const report of reports) {
    const isTheirs = notices.includes(report);
    const channel =
      isTheirs && repeats(report, notices, confirmations, town) ? undefined : report.channel;
    add('report.received', report.receivedAt, report.id, {
      role: isTheirs ? 'responsible' : 'witness',
      channel,
    });
  }
  // Mending a word does not start the years again.
  const record = await manager.findOne(SiteRecord, {
    where: { linkId: In(linkIds) },
    order: { completedAt: 'ASC' },
  });
  add('site-record.completed', record?.completedAt);

  // Departments that a witness alerted do not meet the duty of a party who never called. Nor do
  // the few that a milder report alerted.
  const alerts = await manager.findBy(Alert, { caseId: In(references), warning: IsNull() });
  const paged = references.map((id) => alerts.filter(({ caseId }) => caseId === id));
  const most = Math.max(...paged.map(({ length }) => length));
  const toldAt = (notice ?? spill).receivedAt.getTime();
  const addAnswer = (name: FactName, answers: number[], more = {}) => {
    const at = new Date(Math.max(...answers, toldAt));
    facts.push({ name, id: reference, at, about: { ...about, ...more }, byWitness: !notice });
  };
  for (const departments of paged) {
    const answers = departments.flatMap(({ acknowledgedAt }) => acknowledgedAt?.getTime() ?? []);
    if (most > 0 && answers.length === most) addAnswer('agencies.acknowledged', answers);
  }
  for (const { agency, acknowledgedAt } of alerts) {
    if (acknowledgedAt) addAnswer('agency.acknowledged', [acknowledgedAt.getTime()], { agency });
  }

  if (Object.values(town.clocks).some(({ asks }) => asks)) {
    for (const { clock, day } of await manager.findBy(EnteredDate, { reference }))
      add('date.entered', town.calendar.startOf(day), clock);
  }

  // The main spill carries the removal clock, from the earliest finding among its reports.
  const findings = spill.linkedTo ? [] : await manager.findBy(Finding, group);
  const own = findings.find((finding) => finding.reference === reference);
  for (const finding of findings.filter(({ kind }) =>
    [kind, own?.kind ?? kind].every((it) => TO_BE_REMOVED.includes(it)),
  )) {
    add('illicit-discharge.found', finding.foundAt);
    add('illicit-discharge.removed', finding.scheduledAt);
    add('illicit-discharge.removed', finding.removedAt);
  }
  if (spill.linkedTo) return facts;
  const mayBeOverflow =
    isFromTownSewer(spills, null) ||
    findings.some((it) => it.sewerOverflow) ||
    (await manager.existsBy(Advisory, group));
  return [
    ...facts,
    ...listOverflowFacts(mayBeOverflow ? await loadOverflow(manager, spill, town) : null),
  ];
}

/** The clocks that would run on this spill from a date that staff enter, each with that date. */
export async function listDatesAsked(manager: EntityManager, spill: Spill, town: Town) {
  const asking = Object.entries(town.clocks).filter(([, { asks }]) => asks);
  if (asking.length === 0 || spill.imported) return [];
  const facts = await loadFacts(manager, spill, town);
  return asking
    .filter(([, { when }]) => satisfies(facts[0]?.about ?? {}, when))
    .map(([clock, rule]) => {
      const at = facts.find(({ name, id }) => name === 'date.entered' && id === clock)?.at;
      return { clock, rule, day: at && town.calendar.dateOf(at) };
    });
}

/** A linked report adds no duty while an earlier notice of the spill is still to be confirmed. */
function repeats(
  report: Report,
  notices: Report[],
  confirmations: Confirmation[],
  { clocks }: Town,
): boolean {
  const needsConfirming = ({ channel }: Report) =>
    Object.values(clocks).some(
      ({ metBy, when }) =>
        metBy === 'confirmation.received' && (when.channel?.includes(channel) ?? true),
    );
  return notices
    .slice(0, notices.indexOf(report))
    .some(
      (earlier) =>
        earlier.reference !== report.reference &&
        needsConfirming(earlier) &&
        !confirmations.some(
          ({ receivedAt }) => receivedAt >= earlier.receivedAt && receivedAt < report.receivedAt,
        ),
    );
}
