// When an outfall is next due, and where its catchment stands. Both are worked out afresh from its
// records, so that striking one out, or taking back a removal, leaves nothing behind.
import { Temporal } from 'temporal-polyfill';
import { addDays } from '../../platform/calendar/dates.js';
import type { Tone } from '../../platform/web/display.js';
import type { Sample } from '../../spills/entries/sample.js';
import type { Program } from '../../town/rulebook/program.js';
import type { Town } from '../../town/rulebook/town.js';
import { type Outfall, rankOf } from './register/outfall.entity.js';
import type { Screening } from './screenings/screening.entity.js';

const SOON_DAYS = 30;

export const CATCHMENT_STATUSES = {
  'not-started': { words: 'Not investigated', tone: 'quiet' },
  'to-investigate': { words: 'To investigate', tone: 'bad' },
  investigating: { words: 'Being investigated', tone: 'busy' },
  removed: { words: 'Removed, to be confirmed', tone: 'busy' },
  investigated: { words: 'Investigated', tone: 'good' },
} satisfies Record<string, { words: string; tone: Tone }>;
export type CatchmentStatus = keyof typeof CATCHMENT_STATUSES;

export interface Removal {
  reference: string;
  at: Date;
  /** The references of the case and its linked reports. */
  spills: string[];
}

/** None of it is struck out, and the screenings are oldest first. */
export interface History {
  screenings: Pick<Screening, 'at' | 'manhole' | 'sample' | 'spill'>[];
  removals: Removal[];
  investigations: { at: Date }[];
}

export interface Due {
  why: 'first' | 'interval' | 'removal';
  /** Null where nothing sets a date. */
  on: string | null;
  state: 'overdue' | 'due' | 'later';
  /** The case whose removal it confirms. */
  spill?: string;
}

export type Verdict = 'sewage' | 'clear' | 'undecided';

/** A flow that nobody tested clears nothing, where the town has a test for it. */
export function judgeScreening(sample: Sample, { sewageSigns }: Program): Verdict {
  if (sample.likelySewage) return 'sewage';
  const isUntested = sample.flowing && (sample.ammonia ?? sample.surfactants) === undefined;
  return sample.undecided || (sewageSigns && isUntested) ? 'undecided' : 'clear';
}

export function isWet({ wetWeather, rainInches = 0 }: Sample, { outfalls }: Program): boolean {
  return wetWeather === true || rainInches > (outfalls?.dryWeather?.inches ?? Infinity);
}

const isOn = ({ spills }: Removal, spill: string | null) =>
  spill !== null && spills.includes(spill);

/** When each of the catchment's investigations ended: by a person's word, or at a source's removal. */
export function listEndings({ screenings, removals, investigations }: History) {
  const traced = removals.flatMap((removal) => {
    const last = screenings.findLast(({ spill }) => isOn(removal, spill));
    // A removal that was given by its date alone is stored as that day's first instant.
    return last
      ? { at: last.at > removal.at ? last.at : removal.at, spill: removal.reference }
      : [];
  });
  const finished = investigations.map(({ at }) => ({ at, spill: null }));
  return [...traced, ...finished].sort((a, b) => a.at.getTime() - b.at.getTime());
}

/** The manhole checks and signs of sewage that no investigation has yet accounted for. */
export function listUnsettled(history: History): History['screenings'] {
  const ended = listEndings(history).at(-1)?.at ?? new Date(-8e15);
  const finished = Math.max(...history.investigations.map(({ at }) => at.getTime()));
  return history.screenings.filter(({ at, manhole, sample, spill }) =>
    sample.likelySewage
      ? at.getTime() > finished && !history.removals.some((removal) => isOn(removal, spill))
      : manhole && at > ended,
  );
}

export function workOutStatus(outfall: Outfall, history: History, town: Town, now: Date) {
  const { calendar, program } = town;
  const dry = history.screenings.filter((it) => !it.manhole && !isWet(it.sample, program));
  const days = [...dry.map(({ at }) => calendar.dateOf(at)), outfall.imported.screenedOn ?? []];
  const screenedOn = days.flat().sort().at(-1) ?? null;
  const confirms = (removal: Removal, { at, sample, spill }: History['screenings'][number]) =>
    at >= removal.at && !isOn(removal, spill) && judgeScreening(sample, program) !== 'undecided';
  const [unconfirmed] = history.removals
    .filter((removal) => !dry.some((screening) => confirms(removal, screening)))
    .sort((a, b) => a.at.getTime() - b.at.getTime());

  const today = calendar.dateOf(now);
  const routine = findRoutine(outfall, screenedOn, program, today);
  const confirming = unconfirmed && findConfirming(unconfirmed, town, today);
  const isRoutineFirst =
    routine?.on && routine.state !== 'later' && routine.on < (confirming?.on ?? '9');
  const due = outfall.onMap ? (isRoutineFirst ? routine : (confirming ?? routine)) : null;
  return { screenedOn, due, status: findStatus(outfall, history, Boolean(unconfirmed)) };
}
export type OutfallStatus = ReturnType<typeof workOutStatus>;

const addMonths = (day: string, months: number) =>
  Temporal.PlainDate.from(day).add({ months }).toString();

function findRoutine(
  outfall: Outfall,
  last: string | null,
  program: Program,
  today: string,
): Due | null {
  const rank = rankOf(outfall) ?? 'unranked';
  if (rank === 'excluded') return null;
  const every = program.outfalls?.screenEvery;
  const months = every?.months[rank];
  if (every && !months) return null;
  if (!last) return { why: 'first', on: null, state: 'due' };
  if (!months) return null;
  const on = addMonths(last, months);
  const state = on < today ? 'overdue' : on <= addDays(today, SOON_DAYS) ? 'due' : 'later';
  return { why: 'interval', on, state };
}

/** It is on the round from the day of the removal, since the date is only the last one allowed. */
function findConfirming(
  { at, reference }: Removal,
  { calendar, program }: Town,
  today: string,
): Due {
  const months = program.outfalls?.afterRemoval?.months;
  const on = months ? addMonths(calendar.dateOf(at), months) : null;
  return { why: 'removal', on, state: on && on < today ? 'overdue' : 'due', spill: reference };
}

function findStatus(outfall: Outfall, history: History, isUnconfirmed: boolean): CatchmentStatus {
  const unsettled = listUnsettled(history);
  if (unsettled.some(({ manhole }) => manhole)) return 'investigating';
  if (unsettled.length > 0) return 'to-investigate';
  if (isUnconfirmed) return 'removed';
  if (listEndings(history).length > 0) return 'investigated';
  return rankOf(outfall) === 'problem' ? 'to-investigate' : 'not-started';
}

export const isDue = ({ due }: OutfallStatus) => due !== null && due.state !== 'later';

/** What has a date comes first, the earliest first. */
export function byDueDate(a: OutfallStatus, b: OutfallStatus): number {
  const order = (it: OutfallStatus) => (isDue(it) ? `0${it.due?.on ?? '9'}` : '1');
  return order(a).localeCompare(order(b));
}
