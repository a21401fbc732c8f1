import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { ArrayContains, type EntityManager, IsNull } from 'typeorm';
import { casePage } from '../../cases/case.entity.js';
import { Cases } from '../../cases/cases.service.js';
import type { Staff } from '../../platform/auth/staff.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError, FieldError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { afterEdit, changedFields } from '../../platform/web/edits.js';
import { Spills } from '../../spills/spills.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Parties } from '../../town/parties/parties.service.js';
import type { Town } from '../../town/rulebook/town.js';
import { type EnforcementCase, EnforcementCases } from './enforcement-cases.service.js';
import { requireEnforcementRules } from './enforcement-view.js';
import { EnforcementAmended, EnforcementOpened, EnforcementStarted } from './enforcement.events.js';
import {
  type Grounds,
  groundsInDuty,
  groundsInSpill,
  type OpeningInput,
  readDetails,
  type ViolationInput,
} from './grounds.js';
import { hasPlace } from './instruments/addresses.js';
import { draft, refill } from './instruments/drafting.js';
import { Instrument, instrumentPage } from './instruments/instrument.entity.js';
import { Violation } from './violation.entity.js';

@Injectable()
export class Violations {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly spills: Spills,
    private readonly cases: Cases,
    private readonly type: EnforcementCases,
  ) {}

  async openFromInput(input: OpeningInput, staff: Staff) {
    if (!input.spill)
      return this.open(this.directory.servedBy(staff, input.town ?? ''), input, {}, staff);
    const { spill, town, duties, now } = await this.spills.read(input.spill, staff);
    const grounds = await groundsInSpill(this.database.manager, spill, town, input);
    const party = await this.parties.find(spill.partyId ?? '', staff);
    const own = duties.filter(({ caseId }) => caseId === spill.reference);
    const missed = groundsInDuty({ duties: own, town, now }, input.duty, party);
    return this.open(town, input, { ...grounds, ...missed }, staff);
  }

  /** A case for a missed deadline starts with its notice of violation drafted. */
  async open(town: Town, input: ViolationInput, grounds: Grounds, staff: Staff) {
    requireEnforcementRules(town);
    const { arisesFrom = null, practice = await this.directory.inPractice() } = grounds;
    return this.ledger.transaction(async (transaction) => {
      const source = arisesFrom ? await transaction.lock(arisesFrom) : null;
      const violatorIds = input.violatorIds.length > 0 ? input.violatorIds : grounds.violatorIds;
      const existing = await findCaseFor(transaction.manager, { ...grounds, violatorIds });
      if (existing) return existing;
      const file = await this.cases.open(transaction, 'E-', {
        kind: 'enforcement',
        town: town.id,
        practice,
      });
      const details = await readDetails(
        this.parties,
        file,
        town,
        {
          description: input.description ?? grounds.description,
          property: input.property ?? grounds.property,
          violatorIds,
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
        grounds.missedDuty &&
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
    const details = await readDetails(
      this.parties,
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
}

type Breach = Partial<Pick<Violation, 'arisesFrom' | 'missedDuty' | 'violatorIds'>>;

/** The case that was already opened for one missed deadline, and its notice if that stands. */
async function findCaseFor(manager: EntityManager, breach: Breach) {
  const { arisesFrom, missedDuty, violatorIds = [] } = breach;
  if (!arisesFrom || !missedDuty) return undefined;
  const against = { arisesFrom, missedDuty, violatorIds: ArrayContains(violatorIds) };
  const { reference } = (await manager.findOneBy(Violation, against)) ?? {};
  if (!reference) return undefined;
  const notice = await manager.findOneBy(Instrument, {
    reference,
    kind: 'notice-of-violation',
    withdrawnOn: IsNull(),
  });
  const page = notice ? instrumentPage(notice) : casePage(reference, 'enforcement');
  return { reference, instrumentId: notice?.id, page };
}
