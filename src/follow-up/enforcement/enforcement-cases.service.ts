import { Injectable } from '@nestjs/common';
import { ArrayOverlap, EntityManager, In, IsNull } from 'typeorm';
import { CaseDocuments, CaseType, LockedCase } from '../../cases/case-type.js';
import type { Case } from '../../cases/case.entity.js';
import { Actor, Cases, Change } from '../../cases/cases.service.js';
import type { Duty } from '../../cases/duties/duty.entity.js';
import { FactSet } from '../../cases/duties/fact-set.js';
import { loadObligors } from '../../cases/duties/obligors.js';
import type { Obligor } from '../../cases/duties/third-person.js';
import { partyLine, type SummaryLine } from '../../cases/summary.js';
import { inTowns, Staff } from '../../platform/auth/staff.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { matching } from '../../platform/database/search.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { OnEvent } from '../../platform/events/events.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { capitalized } from '../../platform/text/plain-text.js';
import { type FilteredPageQuery, toSlice } from '../../platform/web/paging.js';
import { DisposalProposed, RelatedCasesSought } from '../../records/retention/retention-queries.js';
import { findGroup } from '../../spills/linking/group.js';
import { Directory } from '../../town/directory/directory.service.js';
import { inParty } from '../../town/parties/party-search.js';
import { EnforcementView } from './enforcement-view.js';
import { buildFactSets } from './fact-sets.js';
import { Instrument } from './instruments/instrument.entity.js';
import { previewLetter } from './instruments/preview.js';
import { spellViolationDay, Violation } from './violation.entity.js';

interface Loaded {
  view: EnforcementView;
}
export type EnforcementCase = LockedCase<Loaded>;

@Injectable()
export class EnforcementCases extends CaseType<Loaded> {
  readonly kind = 'enforcement';

  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Newest first, by reference, description, property, violator or owner. */
  async search(staff: Pick<Staff, 'towns'>, query?: string) {
    const words = matching(query, (holds) => [
      holds('searchable(it.reference, it.arises_from, it.property, it.description)'),
      inParty(holds, 'it.owner_id'),
      `EXISTS (SELECT FROM unnest(it.violator_ids) violator WHERE ${inParty(holds, 'violator')})`,
    ]);
    return this.database.manager
      .createQueryBuilder(Violation, 'it')
      .where({ ...inTowns(staff), practice: await this.directory.inPractice() })
      .andWhere(...words)
      .orderBy({ 'it.openedAt': 'DESC', 'it.reference': 'DESC' });
  }

  async list(staff: Pick<Staff, 'towns'>, query: FilteredPageQuery): Promise<Violation[]> {
    const { skip, take } = toSlice(query);
    return (await this.search(staff, query.q)).offset(skip).limit(take).getMany();
  }

  /** From a spill, they include those that arise from any report linked with it. */
  async arisingFrom(reference: string): Promise<Violation[]> {
    const { manager } = this.database;
    return manager.find(Violation, {
      where: { arisesFrom: In(await findGroup(manager, reference)) },
      order: { openedAt: 'DESC' },
    });
  }

  async read(reference: string, staff: Pick<Staff, 'towns'>): Promise<EnforcementView> {
    const { dutiesStale } = await this.cases.find(this.kind, reference, staff);
    if (dutiesStale) await this.cases.refresh(reference);
    return this.loadView(this.database.manager, reference);
  }

  work<Result>(reference: string, actor: Actor, change: Change<Loaded, Result>, ifClosed = false) {
    return this.cases.change(this, reference, actor, (locked) => {
      if (locked.view.violation.closedAt && !ifClosed)
        throw new ConflictError('The case is closed. Reopen it first.');
      return change(locked);
    });
  }

  async load({ manager, id }: CaseFile): Promise<Loaded> {
    return { view: await this.loadView(manager, id) };
  }

  async facts({ manager, id }: CaseFile): Promise<FactSet[]> {
    return buildFactSets(await this.loadView(manager, id));
  }

  /** A violator is served with papers, and is sent no reminders. */
  addressee(): Promise<null> {
    return Promise.resolve(null);
  }

  async obligors(duties: Duty[]): Promise<Map<Duty, Obligor[]>> {
    const { manager } = this.database;
    const where = { reference: In(duties.map(({ caseId }) => caseId)) };
    const papers = await manager.find(Instrument, {
      where,
      select: { id: true, recipientIds: true },
    });
    const violations = await manager.findBy(Violation, where);
    const violators = new Map(violations.map((it) => [it.reference, it.violatorIds]));
    return loadObligors(manager, duties, ({ caseId, key }) => {
      const paper = papers.find(({ id }) => key.includes(id));
      return paper?.recipientIds ?? violators.get(caseId) ?? [];
    });
  }

  async documents({ id }: Case): Promise<CaseDocuments> {
    const view = await this.loadView(this.database.manager, id);
    const issued = view.instruments.filter(({ issuedOn }) => issuedOn);
    return {
      summary: summarizeViolation(view),
      parties: view.parties,
      letters: issued.map((it) => ({ name: it.kind, paper: previewLetter(view, it).paper })),
    };
  }

  @OnEvent(DisposalProposed)
  async objectToDisposal({ manager, reference, obstacles }: DisposalProposed): Promise<void> {
    const open = await manager.findBy(Violation, { arisesFrom: reference, closedAt: IsNull() });
    obstacles.push(
      ...open.map((it) => `${reference} has an open enforcement case, ${it.reference}.`),
    );
  }

  @OnEvent(RelatedCasesSought)
  async addRelated({ manager, references, partyIds, related }: RelatedCasesSought): Promise<void> {
    const violations = await manager.findBy(Violation, [
      { reference: In(references) },
      { arisesFrom: In(references) },
      { ownerId: In(partyIds) },
      { violatorIds: ArrayOverlap(partyIds) },
    ]);
    related.push(...violations.map(({ reference, arisesFrom }) => ({ reference, arisesFrom })));
  }

  private async loadView(manager: EntityManager, reference: string) {
    const violation = await manager.findOneByOrFail(Violation, { reference });
    const town = this.directory.town(violation.town);
    return EnforcementView.read(manager, violation, town, this.clock.now());
  }
}

function summarizeViolation({ violation, parties, town }: EnforcementView): SummaryLine[] {
  const { violatorIds, ownerId, closedAt } = violation;
  return [
    { label: 'Violation', value: violation.description, typed: 'public' },
    { label: 'Where', value: violation.property, typed: 'public' },
    { label: 'Happened', value: capitalized(spellViolationDay(violation)) },
    ...parties.filter(({ id }) => violatorIds.includes(id)).map((it) => partyLine('Violator', it)),
    ...parties.filter(({ id }) => id === ownerId).map((it) => partyLine('Owner', it)),
    { label: 'Arises from', value: violation.arisesFrom },
    { label: 'Closed', value: closedAt ? spellDate(town.calendar.dateOf(closedAt)) : 'Not yet' },
  ];
}
