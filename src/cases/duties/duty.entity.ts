import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import { selectRows } from '../../platform/database/rows.js';
import type { ClockRule } from '../../town/rulebook/clock-rule.js';
import { computeStatus, type DutyStatus } from '../../town/rulebook/duties.js';
import { Town } from '../../town/rulebook/town.js';

/** One clock on one case. */
@Entity('duties')
@Retention<Duty>({ words: ['about'] })
export class Duty {
  @PrimaryColumn('text') caseId!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  @Column('text') clock!: string;
  /** Which document or person it concerns, in a case that has several. */
  @Column('text', { nullable: true }) about!: string | null;
  /** The rule as it stood when the clock started. A later change to the town's file leaves it. */
  @Column('jsonb') rule!: ClockRule;
  @Column('timestamptz') startedAt!: Date;
  /** A civil date in the town's time zone. As text, no driver can shift it by a day. */
  @Column('text') dueDate!: string;
  @Column('timestamptz') dueAt!: Date;
  @Column('jsonb') working!: string[];
  @Column('timestamptz', { nullable: true }) metAt!: Date | null;
  @Column('timestamptz', { nullable: true }) withdrawnAt!: Date | null;
  /** The ledger has been told that this date was missed. */
  @Column('boolean') missed!: boolean;

  /** When to see whether a reminder is owed. */
  @Column('timestamptz', { nullable: true }) remindAt!: Date | null;
  /** Stands for the last reminder: its stage, its date and where it went. */
  @Column('text', { nullable: true }) reminded!: string | null;
  /** Whoever owes it has no e-mail or phone that works, so staff have to reach them. */
  @Column('boolean') unreachable!: boolean;
}

/** Ties a duty's reminders to it in the outbox. */
export const reminderTopic = ({ caseId, key }: Duty) => `duty ${caseId} ${key}`;

/** "Overdue" is never stored, so no timer has to run for it to be true. */
export function dutyStatus(duty: Duty, now: Date): DutyStatus {
  return computeStatus({ ...duty, kind: duty.rule.kind }, now);
}

/** A clock that has started keeps the rule that it started under. */
export function clocksFor({ clocks }: Town, duties: Duty[]): Record<string, ClockRule> {
  return { ...clocks, ...Object.fromEntries(duties.map(({ clock, rule }) => [clock, rule])) };
}

/** Soonest first. */
export function loadDuties(manager: EntityManager, ...caseIds: string[]): Promise<Duty[]> {
  return selectRows(manager, Duty, 'case_id = ANY ($1) ORDER BY due_at, key', [caseIds]);
}

/** Somebody other than the town has still to do it. */
export const isOwedByParty = ({ rule, withdrawnAt, metAt }: Duty) =>
  rule.who !== 'town' && !withdrawnAt && !metAt;

export const isMissedByParty = (duty: Duty, now: Date) =>
  duty.rule.who !== 'town' && ['overdue', 'met_late'].includes(dutyStatus(duty, now));

export const isConfirmationDuty = ({ rule }: Duty) => rule.metBy === 'confirmation.received';

export const isRecordDuty = ({ rule, withdrawnAt }: Duty) =>
  rule.kind === 'retention' && !withdrawnAt;

/**
 * A duty's title and reading in Spanish, and its words in the third person, as its rule stored them.
 * A rule from before there were any borrows from the clock with its key, unless that was since reworded.
 */
export function wordingOf({ clock, rule }: Duty, town: Town | undefined) {
  const present = town?.clocks[clock];
  const unchanged = (part: 'title' | 'reading') =>
    present?.[part] === rule[part] ? present : undefined;
  return {
    es: {
      title: unchanged('title')?.es?.title,
      reading: unchanged('reading')?.es?.reading,
      ...rule.es,
    },
    thirdPerson: rule.thirdPerson ?? unchanged('title')?.thirdPerson,
  };
}
