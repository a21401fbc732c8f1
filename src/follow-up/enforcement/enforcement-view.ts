import { type EntityManager, In } from 'typeorm';
import { type Duty, loadDuties } from '../../cases/duties/duty.entity.js';
import { loadStepStrikes } from '../../cases/steps/case-step.js';
import type { Strike } from '../../cases/strikes/strikes.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Spill } from '../../spills/spill.entity.js';
import { loadReleaseFacts, type ReleaseFacts } from '../../spills/summaries/release-facts.js';
import { Party } from '../../town/parties/party.entity.js';
import type { InstrumentKind } from '../../town/rulebook/enforcement-facts.js';
import type { EnforcementRules } from '../../town/rulebook/enforcement-schema.js';
import type { Town } from '../../town/rulebook/town.js';
import { Instrument, type Issued } from './instruments/instrument.entity.js';
import { type ChargeProblem, findProblems } from './money/charge-problems.js';
import { type Charge, loadCharges } from './money/charge.js';
import { findSpillCosts, SpillCosts } from './money/spill-costs.js';
import type { StepKind } from './steps/step-kinds.js';
import { Step } from './steps/step.entity.js';
import type { Violation } from './violation.entity.js';

export function requireEnforcementRules({ enforcement, name }: Town): EnforcementRules {
  if (enforcement) return enforcement;
  throw new NotFoundError(`${name}'s file has no enforcement section.`);
}

/** One enforcement case as it stands on one day, read whole so that its rules can be plain functions. */
export class EnforcementView {
  readonly rules: EnforcementRules;
  readonly today: string;

  private constructor(
    readonly violation: Violation,
    readonly town: Town,
    readonly now: Date,
    readonly instruments: Instrument[],
    readonly allSteps: Step[],
    readonly parties: Party[],
    readonly duties: Duty[],
    /** Issued against any of its parties, in any of the town's cases. */
    readonly charges: Charge[],
    readonly spillCosts: SpillCosts,
    readonly strikes: Map<string, Strike>,
    /** Of the spill that it arises from, if it does. */
    readonly release: ReleaseFacts | null,
  ) {
    this.rules = requireEnforcementRules(town);
    this.today = town.calendar.dateOf(now);
  }

  static async read(manager: EntityManager, violation: Violation, town: Town, now: Date) {
    const inOrder = { where: { reference: violation.reference }, order: { seq: 'ASC' } } as const;
    const instruments = await manager.find(Instrument, inOrder);
    const { violatorIds, ownerId } = violation;
    const ids = [
      ...violatorIds,
      ownerId,
      ...instruments.flatMap(({ recipientIds }) => recipientIds),
    ];
    const parties = await manager.findBy(Party, { id: In(ids.filter(Boolean)) });
    const duties = await loadDuties(manager, violation.reference);
    const steps = await manager.find(Step, inOrder);
    const spill = await manager.findOneBy(Spill, { reference: violation.arisesFrom ?? '' });
    return new EnforcementView(
      violation,
      town,
      now,
      instruments,
      steps,
      parties,
      duties,
      await loadCharges(manager, {
        town: town.id,
        practice: violation.practice,
        partyIds: parties.map(({ id }) => id),
      }),
      await findSpillCosts(manager, violation),
      await loadStepStrikes(manager, steps),
      spill && (await loadReleaseFacts(manager, spill, town)),
    );
  }

  instrument(id: string | undefined): Instrument {
    const instrument = this.instruments.find((each) => each.id === id);
    if (instrument) return instrument;
    throw new NotFoundError('This case has no such instrument.');
  }

  /** Issued, and withdrawn neither by staff nor at a hearing. */
  inForce(...kinds: InstrumentKind[]): Issued[] {
    return this.instruments.filter(
      (each): each is Issued =>
        each.issuedOn !== null &&
        each.withdrawnOn === null &&
        this.step('hearing-decided', each)?.detail !== 'withdrawn' &&
        (kinds.length === 0 || kinds.includes(each.kind)),
    );
  }

  isInForce({ id }: Pick<Instrument, 'id'>): boolean {
    return this.inForce().some((each) => each.id === id);
  }

  /** Those that stand, in the order of their days. */
  steps(kind: StepKind, on?: Pick<Instrument, 'id'>, partyId?: string | null): Step[] {
    return this.allSteps
      .filter(
        (step) => step.kind === kind && !step.reversedAt && step.instrumentId === (on?.id ?? null),
      )
      .filter((step) => !partyId || step.partyId === partyId)
      .sort((a, b) => a.day.localeCompare(b.day));
  }

  step(kind: StepKind, on?: Pick<Instrument, 'id'>, partyId?: string | null): Step | undefined {
    return this.steps(kind, on, partyId)[0];
  }

  /** An order that a hearing modified no longer runs as it was issued. */
  isModified(instrument: Instrument): boolean {
    return this.step('hearing-decided', instrument)?.detail === 'modified';
  }

  problemsWith({ id }: Pick<Instrument, 'id'>): ChargeProblem[] {
    const charge = this.charges.find((it) => it.id === id);
    return charge ? findProblems(this.charges, charge, this.rules) : [];
  }

  /** This case's tickets and penalties for days after they complied. */
  undoneBy({ day }: Pick<Step, 'day'>): Charge[] {
    return this.charges.filter(
      (it) =>
        it.reference === this.violation.reference &&
        this.problemsWith(it).some(({ key }) => key === `complied:${day}`),
    );
  }

  dutiesUnder(clock: string, { id }: Pick<Instrument, 'id'>): Duty[] {
    return this.duties.filter(
      (duty) => duty.clock === clock && duty.key.split(':').includes(id) && !duty.withdrawnAt,
    );
  }

  ruleFor(kind: InstrumentKind) {
    const rule = this.rules.instruments[kind];
    if (rule) return rule;
    const offered = Object.keys(this.rules.instruments).join(', ');
    throw new FieldError(
      'kind',
      `${this.town.ordinance} gives no such instrument. It gives: ${offered}.`,
    );
  }

  /** "Notice of violation". A kind that has left the town's file goes by its id. */
  titleOf({ kind }: Pick<Instrument, 'kind'>): string {
    return this.rules.instruments[kind]?.name ?? kind;
  }

  /** As `titleOf`, for the middle of a sentence. */
  nounFor(paper: Pick<Instrument, 'kind'>): string {
    return this.titleOf(paper).toLowerCase();
  }

  /** The paper that a duty runs under, if it does. */
  paperOf({ key }: Duty): Instrument | undefined {
    return this.instruments.find(({ id }) => key.includes(id));
  }

  /** Those to whom a duty's paper was addressed, or else the violators. */
  boundBy(duty: Duty): Party[] {
    const ids = this.paperOf(duty)?.recipientIds ?? this.violation.violatorIds;
    return this.parties.filter(({ id }) => ids.includes(id));
  }

  nameOf(partyId: string | null): string {
    return this.parties.find(({ id }) => id === partyId)?.name ?? '';
  }

  /** The day of its hearing as last set. */
  hearingDay(instrument: Instrument): string | undefined {
    return instrument.terms.hearingOn ?? this.lastSet('hearing-scheduled', instrument);
  }

  /** The day that was entered last, which may be earlier than one that it replaced. */
  lastSet(kind: StepKind, { id }: Instrument): string | undefined {
    return this.allSteps.findLast(
      (it) => it.kind === kind && it.instrumentId === id && !it.reversedAt,
    )?.day;
  }
}
