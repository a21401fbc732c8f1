import { type EntityManager, In } from 'typeorm';
import { isRecentFind } from '../../alerts/rules/changes.js';
import { isDateOnly } from '../../platform/calendar/spell.js';
import type { Fact } from '../../town/rulebook/facts.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Finding } from '../findings/finding.entity.js';
import { latestEnd } from '../findings/latest-end.js';
import { findFinding, loadGroup } from '../linking/group.js';
import { earliest, earliestOnset } from '../onset.js';
import { AgencyCall } from '../other-agencies/agency-call.entity.js';
import { Report } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';
import { Advisory, listInEffect } from './advisory.entity.js';
import { Overflow } from './overflow.entity.js';

/** Sewage from a municipal site is taken to be from the town's own sewers, until a finding says. */
export function isFromTownSewer(group: Spill[], finding: Finding | null): boolean {
  if (finding) return finding.sewerOverflow && finding.kind !== 'unfounded';
  return group.some((it) => it.classification === 'sewage' && it.facilityKind === 'municipal');
}

export type OverflowCase = NonNullable<Awaited<ReturnType<typeof loadOverflow>>>;

/** Null for a spill that is no overflow of the town's, and has never been worked as one. */
export async function loadOverflow(manager: EntityManager, spill: Spill, town: Town) {
  const group = await loadGroup(manager, spill.reference);
  // A main spill answers for what was done on its reports before they were linked.
  const references = (spill.linkedTo ? [spill] : group).map((it) => it.reference);
  const where = { reference: In(references) };
  const finding = await findFinding(manager, group[0]);
  const isOverflow = !spill.linkedTo && !spill.imported && isFromTownSewer(group, finding);
  const records = await manager.findBy(Overflow, where);
  const [record = null] = references.flatMap((id) => records.filter((it) => it.reference === id));
  const postings = await manager.find(Advisory, {
    where,
    order: { seq: 'ASC' },
    withDeleted: true,
  });
  if (!isOverflow && !record && postings.length === 0) return null;

  const agencies = Object.entries(town.otherAgencies).filter(([, it]) => it.forOverflows);
  const calls = await manager.findBy(AgencyCall, {
    reference: In(group.map((it) => it.reference)),
    agency: In(agencies.map(([id]) => id)),
  });
  // What the town's own sewer crew knew, the town knew.
  const crewKnewAt = group.map((it) => (it.facilityKind === 'municipal' ? it.knownAt : null));
  // Word that it flows again outweighs a removal.
  const removedAt = group.some((it) => it.stillFlowing) ? null : (finding?.removedAt ?? null);
  const overBy = findOverBy(record?.endedAt ?? removedAt, group, town);
  const reports = await manager.find(Report, { select: { enteredAt: true }, where });
  const quantity = group.find((it) => it.quantity?.unit === 'gal')?.quantity;
  return {
    isOverflow,
    record,
    postings,
    // These two stand in where the record is blank. They are not copied, so they follow a correction.
    removedAt,
    gallonsReported: quantity?.amount ?? null,
    /** A removal that gives only its day cannot say which of that day's postings came after it. */
    endedAt:
      record?.endedAt ??
      (removedAt && !isDateOnly(removedAt, town.calendar.timeZone) ? removedAt : null),
    /** By its entry and not by now, so that an advisory that was owed never lapses unposted. */
    wasLongOver:
      overBy !== null && reports.every(({ enteredAt }) => !isRecentFind(overBy, enteredAt)),
    knownAt: earliest([earliestOnset(group).receivedAt, finding?.foundAt, ...crewKnewAt]),
    notifiedAt: earliest([
      ...records.map((it) => it.notifiedAt),
      ...calls.map(({ calledAt }) => calledAt),
    ]),
    reportedAt: earliest(records.map((it) => it.reportedAt)),
  };
}

/** The latest that it can have ended. Null if a report that came after that says that it flows. */
function findOverBy(end: Date | null, group: Spill[], town: Town): Date | null {
  if (!end) return null;
  const overBy = latestEnd(end, town);
  return group.some((it) => it.stillFlowing && it.receivedAt > overBy) ? null : overBy;
}

/** In doubt an advisory is needed. Only what staff have entered can show that it is not. */
export function needsAdvisory({ record, wasLongOver }: OverflowCase): boolean {
  const missedTheWater = record?.reached === 'ground' && record.sewer !== 'combined';
  return !wasLongOver && !missedTheWater && !record?.noAdvisoryReason;
}

export function listOverflowFacts(overflow: OverflowCase | null): Fact[] {
  if (!overflow) return [];
  const { endedAt, knownAt, notifiedAt, reportedAt } = overflow;
  const standing = overflow.postings.filter(({ struckAt }) => !struckAt);
  const fact = (name: Fact['name'], at?: Date | null, isNeeded = false, id = 'overflow'): Fact[] =>
    at ? [{ name, id, at, about: { advisory: isNeeded ? 'needed' : 'not-needed' } }] : [];
  // The public is still being warned of what proved to be no overflow, until staff tell it otherwise.
  if (!overflow.isOverflow) {
    const posting = listInEffect(standing).at(-1);
    return fact('advisory.posted', posting?.postedAt, true, posting?.id);
  }
  const [first, last] = [standing[0], standing.at(-1)];
  // One that was ended early, before the overflow's end was entered, has nothing left to announce.
  const isEndOwed = first && !(last?.ends && endedAt && last.postedAt < endedAt);
  return [
    ...fact('overflow.known', knownAt, needsAdvisory(overflow) || first !== undefined),
    ...fact('overflow.notified', notifiedAt),
    ...fact('overflow.reported', reportedAt),
    ...fact('overflow.ended', endedAt, Boolean(isEndOwed)),
    ...standing.flatMap(({ id, ends, postedAt }) =>
      fact('advisory.posted', postedAt, !ends && !(endedAt && endedAt <= postedAt), id),
    ),
  ];
}
