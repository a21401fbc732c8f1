import { Injectable } from '@nestjs/common';
import { Temporal } from 'temporal-polyfill';
import { type EntityManager, In } from 'typeorm';
import { Case } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import type { UnmetDuty } from '../../../cases/duties/duties.service.js';
import { Duty } from '../../../cases/duties/duty.entity.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import type { Paper } from '../../../platform/documents/paper.js';
import { ConflictError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { RequiredText, Text, YesOrNo } from '../../../platform/web/fields.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { Party } from '../../../town/parties/party.entity.js';
import { buildLetterhead } from '../../../town/rulebook/letterhead.js';
import type { Town } from '../../../town/rulebook/town.js';
import { EnforcementView, requireEnforcementRules } from '../enforcement-view.js';
import { NoncomplianceDecided, NoncompliancePublished } from '../enforcement.events.js';
import { Violation } from '../violation.entity.js';
import { NoncomplianceDecision } from './decision.entity.js';
import { type Ground, groundsForListing, lateness } from './grounds.js';
import { NoncomplianceNotice } from './notice.entity.js';

export class PeriodInput {
  @Text({
    format: 'date',
    description:
      'The last day of the twelve months: by default those of a list that is begun, or else today.',
  })
  to?: string;
}

export class ListingInput extends PeriodInput {
  @RequiredText('Choose the party.') partyId!: string;
  @YesOrNo({ required: true }) listed!: boolean;
  @RequiredText('Give the reason.') reason!: string;
  @RequiredText('Name who decided.') decidedBy!: string;
}

export type Review = Awaited<ReturnType<Noncompliance['review']>>;

/** The software proposes candidates. A named person decides who is listed. */
@Injectable()
export class Noncompliance {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly cases: Cases,
    private readonly clock: Clock,
  ) {}

  async review(town: Town, period: PeriodInput) {
    const { manager } = this.database;
    const { noncompliance: rule, authority } = requireEnforcementRules(town);
    if (!rule)
      throw new NotFoundError(`${town.ordinance} has no list of significant noncompliance.`);
    const [now, practice] = [this.clock.now(), await this.directory.inPractice()];
    const scope = { town: town.id, practice };
    const latest = { where: scope, order: { periodEnd: 'DESC' } } as const;
    const notices = await manager.find(NoncomplianceNotice, latest);
    const begun = (await manager.findOne(NoncomplianceDecision, latest))?.periodEnd;
    const unfinished = notices.some(({ periodEnd }) => periodEnd === begun) ? undefined : begun;
    const to = pastDay('to', period.to ?? unfinished, town.calendar.dateOf(now));
    const from = Temporal.PlainDate.from(to).subtract({ years: 1 }).add({ days: 1 }).toString();

    const grounds: Ground[] = [];
    for (const violation of await manager.findBy(Violation, { town: town.id, practice })) {
      grounds.push(
        ...groundsForListing(await EnforcementView.read(manager, violation, town, now), rule),
      );
    }
    for (const duty of await this.cases.withObligors(
      await findLateElsewhere(manager, scope, now),
    )) {
      // A firm that only a report names has no id, and is nobody whom staff have confirmed.
      const ids = duty.parties.flatMap(({ id }) => id ?? []);
      grounds.push(...ids.flatMap((id) => lateness(duty, id, rule, town.calendar)));
    }
    const held = grounds.filter((ground) => ground.from <= to && (ground.to ?? to) >= from);
    const decisions = await manager.findBy(NoncomplianceDecision, { ...scope, periodEnd: to });
    const ids = [...held, ...decisions].map(({ partyId }) => partyId);
    const candidates = (
      await manager.find(Party, { where: { id: In(ids) }, order: { name: 'ASC' } })
    ).map((party) => ({
      party,
      grounds: held.filter(({ partyId }) => partyId === party.id),
      decision: decisions.find(({ partyId }) => partyId === party.id) ?? null,
    }));
    return { town, practice, cite: rule.cite, authority, from, to, candidates, notices };
  }

  async decide(review: Review, { partyId, listed, reason, decidedBy }: ListingInput, staff: Staff) {
    const { town, practice, to: periodEnd } = review;
    requireUnpublished(review);
    await this.parties.find(partyId, { towns: [town.id] });
    await this.ledger.withTown(town.id, async (file) => {
      const decision = { partyId, periodEnd, practice, town: town.id, listed, reason, decidedBy };
      await file.manager.upsert(NoncomplianceDecision, decision, [
        'partyId',
        'periodEnd',
        'practice',
      ]);
      file.record(
        NoncomplianceDecided,
        { party: partyId, periodEnd, listed },
        { reason, decidedBy, by: staff.name },
      );
    });
  }

  async publish(review: Review, staff: Staff): Promise<void> {
    const { town, to: periodEnd, candidates, cite } = review;
    requireUnpublished(review);
    const undecided = candidates.find(({ decision }) => !decision);
    if (undecided) throw new ConflictError(`Decide on ${undecided.party.name} first (${cite}).`);
    await this.ledger.withTown(town.id, async (file) => {
      const paper = this.notice(review);
      const publishedOn = town.calendar.dateOf(file.now);
      await file.manager.insert(NoncomplianceNotice, {
        town: town.id,
        periodEnd,
        practice: review.practice,
        publishedOn,
        paper: paper as never,
      });
      file.record(NoncompliancePublished, { periodEnd }, { paper, by: staff.name });
    });
  }

  notice({ town, practice, cite, authority, from, to, candidates, notices }: Review): Paper {
    const published = notices.find(({ periodEnd }) => periodEnd === to);
    if (published) return published.paper;
    const rows = candidates.flatMap(({ party, decision }) =>
      decision?.listed ? [[party.name, decision.reason]] : [],
    );
    const title = 'Public notice of significant noncompliance';
    const lead = `Under ${town.ordinance}, ${cite}, the ${authority} gives notice that from ${spellDate(from)} to ${spellDate(to)}`;
    const finding =
      'in significant noncompliance with stormwater management standards and requirements';
    return {
      title,
      letterhead: buildLetterhead(town),
      footer: title,
      date: this.clock.now(),
      blocks: [
        ...(practice ? [{ notice: 'PRACTICE: this is not a real notice.' }] : []),
        ...(candidates.some(({ decision }) => !decision)
          ? [{ notice: 'DRAFT: some candidates are not decided.' }]
          : []),
        { title },
        {
          text:
            rows.length > 0
              ? `${lead} these users were ${finding}:`
              : `${lead} no user was ${finding}.`,
        },
        ...(rows.length > 0
          ? [{ table: { columns: ['User', 'Ground'], widths: [2, 3], rows } }]
          : []),
      ],
    };
  }
}

/** The deadlines that were missed on spills and permits. */
function findLateElsewhere(
  manager: EntityManager,
  scope: Pick<Duty, 'town' | 'practice'>,
  now: Date,
) {
  return manager
    .createQueryBuilder(Duty, 'duty')
    .innerJoinAndMapOne('duty.case', Case, 'kept', 'kept.id = duty.case_id')
    .where(scope)
    .andWhere("kept.kind <> 'enforcement' AND duty.rule ->> 'kind' = 'deadline'")
    .andWhere('coalesce(duty.met_at, :now) > duty.due_at', { now })
    .getMany() as Promise<UnmetDuty[]>;
}

function requireUnpublished({ notices, to }: Review): void {
  if (notices.some(({ periodEnd }) => periodEnd === to))
    throw new ConflictError('The list for these months has been published, and never changes.');
}
