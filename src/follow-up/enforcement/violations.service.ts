import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { casePage } from '../../cases/case.entity.js';
import { Cases } from '../../cases/cases.service.js';
import { Duties } from '../../cases/duties/duties.service.js';
import { dutyStatus } from '../../cases/duties/duty.entity.js';
import { type Obligor, spellRequired } from '../../cases/duties/third-person.js';
import type { Staff } from '../../platform/auth/staff.js';
import { addDays } from '../../platform/calendar/dates.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError, FieldError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { afterEdit, changedFields } from '../../platform/web/edits.js';
import { Between, ListOf, Text } from '../../platform/web/fields.js';
import { pastDay } from '../../platform/web/past-day.js';
import { loadOnset, refuseIfTooEarly } from '../../spills/onset.js';
import { loadReleaseFacts } from '../../spills/release-facts.js';
import { Spill } from '../../spills/spill.entity.js';
import { Spills } from '../../spills/spills.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { isPostBox } from '../../town/parties/addresses.js';
import { Parties } from '../../town/parties/parties.service.js';
import type { Town } from '../../town/rulebook/town.js';
import { type EnforcementCase, EnforcementCases } from './enforcement-cases.service.js';
import { requireRules } from './enforcement-view.js';
import {
  EnforcementAmended,
  EnforcementMarked,
  EnforcementOpened,
  EnforcementStarted,
} from './enforcement.events.js';
import { hasPlace } from './instruments/addresses.js';
import { draft, refill } from './instruments/drafting.js';
import { PENALTIES } from './instruments/instrument.entity.js';
import { unreleasedLien } from './instruments/sequels.js';
import { owedUnder, requireNoLateCredit } from './money/debt.js';
import { barsClosing } from './steps/abatement.js';
import { findCaseFor } from './steps/repeats.js';
import { unnamedSite, Violation } from './violation.entity.js';

export class ViolationInput {
  @Text({ description: 'What was done or left undone. The parties read this.' })
  description?: string;
  @Text({ format: 'date' }) happenedOn?: string;
  @Text({ description: 'Where it happened: the address and parcel. Never a mailing address.' })
  property?: string;
  @ListOf({ description: 'Parties in the directory.' }) violatorIds!: string[];
  @Text({ description: "The property's owner." }) ownerId?: string;
  @Between(0, 1e9) version?: number;
}

export class OpeningInput extends ViolationInput {
  @Text({ description: 'Needed where there is no `spill`.' }) town?: string;
  @Text({ description: 'A spill whose responsible party staff have confirmed.' }) spill?: string;
  @Text({
    description: "The key of that spill's missed duty. A notice of violation is then drafted.",
  })
  duty?: string;
}

/** What the case that a violation arises from already knows of it. */
type Grounds = Partial<
  Pick<Violation, 'arisesFrom' | 'missedDuty' | 'practice' | 'isDayAssumed'> & ViolationInput
>;

type Stated = { [Field in keyof ViolationInput]: ViolationInput[Field] | null | undefined };

@Injectable()
export class Violations {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly spills: Spills,
    private readonly duties: Duties,
    private readonly cases: Cases,
    private readonly type: EnforcementCases,
    private readonly clock: Clock,
  ) {}

  async openFromInput(input: OpeningInput, staff: Staff) {
    if (!input.spill)
      return this.open(this.directory.servedBy(staff, input.town ?? ''), input, {}, staff);
    const { spill, town } = await this.spills.read(input.spill, staff);
    if (!spill.partyId)
      throw new ConflictError(
        "Name or confirm the responsible party first. A reporter's claim supports no enforcement.",
      );
    const party = await this.parties.find(spill.partyId, staff);
    const { place } = await loadReleaseFacts(this.database.manager, spill, town);
    const grounds = {
      arisesFrom: spill.reference,
      practice: spill.practice,
      violatorIds: [spill.partyId],
      property: place ?? unnamedSite(spill.reference),
      description: spill.partyBrief ?? undefined,
      happenedOn: town.calendar.dateOf(spill.occurredAt ?? spill.receivedAt),
      isDayAssumed: !spill.occurredAt && input.happenedOn === undefined && input.duty === undefined,
    };
    return this.open(
      town,
      input,
      { ...grounds, ...(await this.missed(spill.reference, input.duty, party)) },
      staff,
      input.duty !== undefined,
    );
  }

  /** The grounds in a deadline that was missed, on a spill or on a permit. */
  async missed(caseId: string, key: string | undefined, party: Obligor): Promise<Grounds> {
    if (key === undefined) return {};
    const duty = (await this.duties.of(caseId)).find(
      (each) => each.key === key && each.rule.who !== 'town',
    );
    if (!duty || !['overdue', 'met_late'].includes(dutyStatus(duty, this.clock.now()))) {
      throw new FieldError('duty', 'That is not a deadline which they missed.');
    }
    const { rule, dueDate } = duty;
    const town = this.directory.town(duty.town);
    const { who, what } = spellRequired(duty, town, [party]);
    const description = `Under ${rule.cite}, ${who} was required to ${what}. That duty was not met by ${spellDate(dueDate)}, when it was due.`;
    const day = town.calendar.dateOf(this.clock.now());
    return { missedDuty: key, description, happenedOn: dueDate < day ? addDays(dueDate, 1) : day };
  }

  async open(
    town: Town,
    input: ViolationInput,
    grounds: Grounds,
    staff: Staff,
    withNotice = false,
  ) {
    requireRules(town);
    const { arisesFrom = null, practice = await this.directory.inPractice() } = grounds;
    return this.ledger.transaction(async (transaction) => {
      const source = arisesFrom ? await transaction.lock(arisesFrom) : null;
      const against = input.violatorIds.length > 0 ? input : grounds;
      const existing = await findCaseFor(transaction.manager, {
        ...grounds,
        violatorIds: against.violatorIds,
      });
      if (existing) return existing;
      const file = await this.cases.open(transaction, 'E-', {
        kind: 'enforcement',
        town: town.id,
        practice,
      });
      const details = await this.readDetails(
        file,
        town,
        {
          description: input.description ?? grounds.description,
          property: input.property ?? grounds.property,
          violatorIds: input.violatorIds.length > 0 ? input.violatorIds : grounds.violatorIds,
          ownerId: input.ownerId ?? grounds.ownerId,
          happenedOn: input.happenedOn ?? grounds.happenedOn,
        },
        grounds,
      );
      const violation = {
        ...details,
        reference: file.id,
        town: town.id,
        practice,
        arisesFrom,
        missedDuty: grounds.missedDuty ?? null,
        openedAt: file.now,
        version: 1,
      };
      await file.manager.insert(Violation, violation);
      file.record(EnforcementOpened, { arisesFrom, practice }, { ...details, by: staff.name });
      source?.record(EnforcementStarted, { case: file.id }, { by: staff.name });
      const notice =
        withNotice &&
        (await this.cases.changeWithin(transaction, this.type, file.id, staff, (work) =>
          draft(work, { kind: 'notice-of-violation' }),
        ));
      return {
        reference: file.id,
        instrumentId: notice ? notice.id : undefined,
        page: notice ? notice.page : casePage(file.id, 'enforcement'),
      };
    });
  }

  /** What has been issued keeps the words and the recipients that it had. */
  async amend(work: EnforcementCase, input: ViolationInput): Promise<void> {
    const { file, view, by } = work;
    const { violation, town, rules } = view;
    const details = await this.readDetails(
      file,
      town,
      {
        ...afterEdit(violation, input, ['description', 'property', 'violatorIds', 'ownerId']),
        happenedOn: input.happenedOn ?? violation.happenedOn,
      },
      violation,
    );
    if (isDeepStrictEqual(details.violatorIds.toSorted(), violation.violatorIds.toSorted()))
      details.violatorIds = violation.violatorIds;
    const changed = changedFields(violation, details);
    const isPlaceUnchecked = violation.isPlaceUnchecked && input.property === undefined;
    // Entering the same place again is how staff say that it was right.
    if (!hasPlace(view) && isPlaceUnchecked !== violation.isPlaceUnchecked)
      changed.push('property');
    if (changed.length === 0) return;
    requireUnchanged(input.version, violation.version, 'Their version is shown on this page.');
    const [firstIssued] = view.instruments
      .flatMap(({ issuedOn, withdrawnOn }) => (issuedOn && !withdrawnOn ? issuedOn : []))
      .sort();
    if (changed.includes('happenedOn') && firstIssued && details.happenedOn > firstIssued) {
      throw new FieldError(
        'happenedOn',
        `Is after what was issued for it on ${spellDate(firstIssued)}. Withdraw that first.`,
      );
    }
    const isElsewhere =
      details.ownerId !== violation.ownerId || details.property !== violation.property;
    if (isElsewhere && view.inForce('cost-notice').length > 0) {
      throw new ConflictError(
        `The costs were notified to this owner, for this property. Withdraw that notice first (${rules.costs.cite}).`,
      );
    }
    await file.manager.update(Violation, file.id, {
      ...details,
      isPlaceUnchecked,
      version: violation.version + 1,
    });
    file.record(EnforcementAmended, { changed }, { ...details, by });
    await refill(work);
  }

  async setClosed(
    { file, view, by }: EnforcementCase,
    closed: boolean,
    reason: string,
  ): Promise<void> {
    if (closed === (view.violation.closedAt !== null))
      throw new ConflictError(`It is already ${closed ? 'closed' : 'open'}.`);
    const unpaid = view
      .inForce('cost-notice', ...PENALTIES)
      .find((each) => owedUnder(view, each) > 0);
    const unmet = view.duties.find((duty) => barsClosing(view, duty));
    if (closed) requireNoLateCredit(view);
    if (closed && unpaid)
      throw new ConflictError(
        `Money is owed on the ${view.ruleFor(unpaid.kind).name.toLowerCase()}. Record it, or withdraw that.`,
      );
    if (closed && unreleasedLien(view))
      throw new ConflictError(
        `The lien has been paid. Issue the ${view.ruleFor('lien-release').name.toLowerCase()} first.`,
      );
    if (closed && unmet)
      throw new ConflictError(
        `A deadline is not met: ${unmet.rule.title} (${unmet.rule.cite}). Record it, or withdraw its instrument. If the town did the work itself, record that it finished.`,
      );
    await file.manager.update(Violation, file.id, { closedAt: closed ? file.now : null });
    file.record(EnforcementMarked[closed ? 'closed' : 'reopened'], {}, { reason, by });
  }

  private async readDetails(
    file: CaseFile,
    town: Town,
    input: Stated,
    known: Pick<Grounds, 'arisesFrom' | 'happenedOn' | 'isDayAssumed' | 'property'>,
  ) {
    const { description, property } = input;
    const pick = async (field: string, id: string) =>
      (await this.parties.picked(field, id, town.id, file.manager)).id;
    const violators = new Set<string>();
    for (const id of input.violatorIds ?? []) violators.add(await pick('violatorIds', id));
    const violatorIds = [...violators];
    if (!description) throw new FieldError('description', 'Say what the violation is.');
    if (!property) throw new FieldError('property', 'Say which property.');
    if (property !== known.property && isPostBox(property))
      throw new FieldError('property', 'That is a mailing address. Say where it happened.');
    if (violatorIds.length === 0) throw new FieldError('violatorIds', 'Choose who committed it.');
    const ownerId = input.ownerId ? await pick('ownerId', input.ownerId) : null;
    const happenedOn = pastDay(
      'happenedOn',
      input.happenedOn ?? undefined,
      town.calendar.dateOf(file.now),
    );
    if (known.arisesFrom && happenedOn !== known.happenedOn)
      await refuseIfBeforeSpill(file, town, known.arisesFrom, happenedOn);
    const isDayAssumed = known.isDayAssumed === true && happenedOn === known.happenedOn;
    return { description, property, violatorIds, ownerId, happenedOn, isDayAssumed };
  }
}

/** Work may well come before its permit, so only a spill sets a limit. */
async function refuseIfBeforeSpill({ manager }: CaseFile, town: Town, id: string, day: string) {
  if (!(await manager.existsBy(Spill, { reference: id }))) return;
  const onset = await loadOnset({ manager, id });
  refuseIfTooEarly('happenedOn', town.calendar.startOf(day), onset, town.calendar);
}
