import { type EntityManager, In } from 'typeorm';
import { type Duty, loadDuties } from '../../cases/duties/duty.entity.js';
import { loadStepStrikes } from '../../cases/steps/case-step.js';
import type { Strike } from '../../cases/strikes/strikes.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { totalCents } from '../../platform/text/money.js';
import { Party } from '../../town/parties/party.entity.js';
import { PERMIT_STEPS, type PermitFactName } from '../../town/rulebook/permit-facts.js';
import type { PermitRules } from '../../town/rulebook/permit-schema.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Permit } from './permit.entity.js';
import { CONTENTS, type NewStep, PermitStep, TERMS } from './steps/step.entity.js';

export function requirePermitRules({ permits, name }: Town): PermitRules {
  if (permits) return permits;
  throw new NotFoundError(`${name}'s file has no permits section.`);
}

export const makesTrue = ({ kind }: Pick<NewStep, 'kind'>): PermitFactName[] => [
  kind,
  ...(PERMIT_STEPS[kind].also ?? []),
];

/** One permit as it stands on one day, read whole so that its rules can be plain functions. */
export class PermitView {
  readonly rules: PermitRules;
  readonly today: string;
  /** Those that are not reversed, in the order of their days. */
  readonly validSteps: PermitStep[];

  private constructor(
    readonly permit: Permit,
    readonly town: Town,
    readonly now: Date,
    readonly allSteps: PermitStep[],
    readonly parties: Party[],
    readonly duties: Duty[],
    readonly strikes: Map<string, Strike>,
  ) {
    this.rules = requirePermitRules(town);
    this.today = town.calendar.dateOf(now);
    this.validSteps = allSteps
      .filter(({ reversedAt }) => !reversedAt)
      .sort((a, b) => a.day.localeCompare(b.day));
  }

  static async readAll(
    manager: EntityManager,
    permits: Permit[],
    townOf: (id: string) => Town,
    now: Date,
  ) {
    const ids = permits.map(({ reference }) => reference);
    const steps = await manager.find(PermitStep, {
      where: { reference: In(ids) },
      order: { seq: 'ASC' },
    });
    const duties = await loadDuties(manager, ...ids);
    const partyIds = [
      ...permits.map((it) => it.applicantId),
      ...steps.flatMap((it) => it.partyId ?? []),
    ];
    const parties = await manager.findBy(Party, { id: In(partyIds) });
    const strikes = await loadStepStrikes(manager, steps);
    return permits.map((permit) => {
      const own = steps.filter(({ reference }) => reference === permit.reference);
      const owed = duties.filter(({ caseId }) => caseId === permit.reference);
      return new PermitView(permit, townOf(permit.town), now, own, parties, owed, strikes);
    });
  }

  steps(...facts: PermitFactName[]): PermitStep[] {
    return this.validSteps.filter((step) => makesTrue(step).some((name) => facts.includes(name)));
  }

  last(...facts: PermitFactName[]): PermitStep | undefined {
    return this.steps(...facts).at(-1);
  }

  party(id: string | null | undefined): Party | undefined {
    return this.parties.find((party) => party.id === id);
  }

  get permittee(): Party {
    const party = this.party(this.last('permit.transferred')?.partyId ?? this.permit.applicantId);
    if (party) return party;
    throw new Error(`${this.permit.reference} has no permittee`);
  }

  get checklist() {
    return Object.entries(this.rules.contents).map(([id, content]) => ({
      id,
      ...content,
      step: this.steps(...CONTENTS).find((step) => step.content === id),
    }));
  }

  /** By their order and not their days, since a new one may follow a correction on the same day. */
  get corrections() {
    const steps = this.steps('correction.ordered', 'correction.made');
    return steps.flatMap((order, place) =>
      order.kind === 'correction.ordered'
        ? { order, made: steps.slice(place).find(({ kind }) => kind === 'correction.made') }
        : [],
    );
  }

  get end(): PermitStep | undefined {
    return this.validSteps.find(({ kind }) => PERMIT_STEPS[kind].ends);
  }

  get expiresOn(): string | null {
    return this.last(...TERMS)?.until ?? null;
  }

  get suretyCents(): number {
    return (
      totalCents(this.steps('surety.posted')) -
      totalCents(this.steps('surety.released', 'surety.drawn'))
    );
  }

  statusOn(day = this.today) {
    const by = (...facts: PermitFactName[]) =>
      this.steps(...facts).findLast((step) => step.day <= day);
    if (this.end && this.end.day <= day)
      return this.end.kind.split('.')[1] as 'denied' | 'withdrawn' | 'revoked' | 'voided';
    const term = by(...TERMS);
    if (!term) return by('application.granted') ? 'approved' : 'applied';
    if (term.until && term.until < day) return 'expired';
    return by('permit.suspended', 'permit.reinstated')?.kind === 'permit.suspended'
      ? 'suspended'
      : 'in_force';
  }
}
