import { Injectable } from '@nestjs/common';
import type { Staff } from '../../../platform/auth/staff.js';
import { Clock, DAY, later } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { matching } from '../../../platform/database/search.js';
import { OneOf, Text } from '../../../platform/web/fields.js';
import { Directory } from '../../../town/directory/directory.service.js';

const PAGE = 50;
const DAYS_TO_ANSWER = 30;
export const DAYS_OF_WARNING = 90;

const ASKING = `CASE
  WHEN duty.due_at <= :now THEN NULL
  WHEN standing.unreachable THEN 'unreachable'
  WHEN standing.waiting_since <= :answerBy THEN 'unanswered'
  WHEN standing.waiting_since IS NOT NULL THEN 'asked' END`;
/** The spill, and all the reports linked with it. */
const GROUP = `(
  SELECT reference FROM spills WHERE coalesce(spill.linked_to, spill.reference) IN (reference, linked_to))`;
/** Naming a party revokes everyone else's link, and what they wrote is not its record. */
const WRITTEN = `EXISTS (
  SELECT FROM site_records record JOIN private_links link ON link.id = record.link_id
  LEFT JOIN reports report ON report.id = link.report_id
  WHERE record.reference IN ${GROUP} AND (spill.party_id IN (link.party_id, report.party_id)
    OR record.reference = spill.reference AND (spill.party_id IS NULL OR link.revoked_at IS NULL)))`;
const HELD = `coalesce(spill.linked_to, spill.reference) IN (
  SELECT coalesce(held.linked_to, held.reference) FROM legal_holds JOIN spills held USING (reference)
  WHERE released_at IS NULL)`;
const ENDING = 'duty.due_at > :now AND duty.due_at <= :endingBy';
/** How badly it needs someone. Once its period has ended, nothing more is owed. */
const NEED = `CASE
  WHEN duty.due_at <= :now THEN 0
  WHEN standing.missing THEN 4
  WHEN ${ASKING} IN ('unanswered', 'unreachable') THEN 3
  WHEN ${ENDING} THEN 2
  ELSE 1 END`;
/** Among those that need someone, the soonest to end comes first. Among the rest, the latest. */
const ORDER = [
  NEED,
  `extract(epoch FROM duty.due_at) * CASE WHEN ${NEED} > 1 THEN -1 ELSE 1 END`,
  'duty.case_id',
];
const WHOSE = 'coalesce(party.name, spill.facility_name)';

const FILTERS = {
  attention: `${NEED} > 1`,
  ending: ENDING,
  held: HELD,
  running: 'duty.due_at > :now',
  ended: 'duty.due_at <= :now',
  unconfirmed: 'spill.party_id IS NULL',
  unwritten: `NOT ${WRITTEN}`,
  unanswered: `${ASKING} = 'unanswered'`,
  unreachable: `${ASKING} = 'unreachable'`,
  uninspected: 'standing.inspected_on IS NULL',
  missing: 'standing.missing',
};
export type Filter = keyof typeof FILTERS;

const COLUMNS = {
  reference: 'spill.reference',
  town: 'spill.town',
  whose: WHOSE,
  partyId: 'party.id',
  confirmed: 'party.id IS NOT NULL',
  written: WRITTEN,
  keepUntil: 'duty.due_date',
  ended: FILTERS.ended,
  ending: ENDING,
  held: HELD,
  attestedOn:
    'CASE WHEN standing.attested_for IS NOT DISTINCT FROM spill.party_id THEN standing.attested_on END',
  asking: ASKING,
  inspectedOn: 'standing.inspected_on',
  missing: 'standing.missing IS TRUE',
};

export interface Registered {
  reference: string;
  town: string;
  /** Until it is confirmed, only what a reporter typed. */
  whose: string | null;
  partyId: string | null;
  confirmed: boolean;
  written: boolean;
  keepUntil: string;
  ended: boolean;
  ending: boolean;
  /** A legal hold is in force on its spill, or on a report linked with it. */
  held: boolean;
  attestedOn: string | null;
  asking: 'asked' | 'unanswered' | 'unreachable' | null;
  inspectedOn: string | null;
  missing: boolean;
}

export class RegisterQuery {
  @Text({ description: "Part of the facility's name, or of the reference." }) q?: string;
  @Text() town?: string;
  @OneOf(Object.keys(FILTERS)) show?: Filter;
  @Text({ description: 'The `next` of the page before.' }) after?: string;
}

/** Every site record that a facility has, or had, to keep. */
@Injectable()
export class Register {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  /** Those that need someone come first. */
  async page({ q, town, show, after }: RegisterQuery, staff: Staff) {
    const towns = town ? [this.directory.servedBy(staff, town).id] : staff.towns;
    const practice = await this.directory.inPractice();
    const select = this.select().andWhere('duty.practice = :practice', { practice });
    if (towns) select.andWhere('duty.town = ANY (:towns)', { towns });
    if (show) select.andWhere(FILTERS[show]);
    select.andWhere(...matching(q, (holds) => [holds(`searchable(spill.reference, ${WHOSE})`)]));
    if (after) {
      const last = this.select().select(ORDER.join()).andWhere('duty.case_id = :after').limit(1);
      select.andWhere(`(${ORDER.join()}) < (${last.getQuery()})`, { after });
    }
    const found = await select.limit(PAGE + 1).getRawMany<Registered>();
    const records = found.slice(0, PAGE);
    return { records, next: found.length > PAGE ? (records.at(-1)?.reference ?? null) : null };
  }

  of(reference: string): Promise<Registered | undefined> {
    return this.select().andWhere('duty.case_id = :reference', { reference }).getRawOne();
  }

  private select() {
    const now = this.clock.now();
    return this.database.manager
      .createQueryBuilder()
      .select(Object.entries(COLUMNS).map(([name, sql]) => `(${sql}) AS "${name}"`))
      .from('duties', 'duty')
      .innerJoin('spills', 'spill', 'spill.reference = duty.case_id')
      .leftJoin('parties', 'party', 'party.id = coalesce(spill.facility_id, spill.party_id)')
      .leftJoin('record_standings', 'standing', 'standing.reference = duty.case_id')
      .where("duty.withdrawn_at IS NULL AND duty.rule ->> 'kind' = 'retention'")
      .orderBy(Object.fromEntries(ORDER.map((it) => [it, 'DESC' as const])))
      .setParameters({
        now,
        answerBy: later(now, -DAYS_TO_ANSWER * DAY),
        endingBy: later(now, DAYS_OF_WARNING * DAY),
      });
  }
}
