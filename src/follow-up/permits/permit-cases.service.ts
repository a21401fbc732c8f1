import { Injectable } from '@nestjs/common';
import { EntityManager, In, IsNull } from 'typeorm';
import { CaseDocuments, CaseType, LockedCase, type ObligorContact } from '../../cases/case-type.js';
import type { Case } from '../../cases/case.entity.js';
import { Actor, Cases, Change } from '../../cases/cases.service.js';
import { Duties } from '../../cases/duties/duties.service.js';
import type { Duty } from '../../cases/duties/duty.entity.js';
import { FactSet } from '../../cases/duties/fact-set.js';
import { loadObligors } from '../../cases/duties/obligors.js';
import type { Obligor } from '../../cases/duties/third-person.js';
import { FirmTokens } from '../../cases/private-links/firm-tokens.service.js';
import { PrivateLink } from '../../cases/private-links/private-link.entity.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { partyLine, type SummaryLine } from '../../cases/summary.js';
import { inTowns, Staff } from '../../platform/auth/staff.js';
import { spellDate } from '../../platform/calendar/spell.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { matching } from '../../platform/database/search.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Settings } from '../../platform/settings/settings.js';
import { named } from '../../platform/web/forms/options.js';
import { type FilteredPageQuery, toSlice } from '../../platform/web/paging.js';
import { Directory } from '../../town/directory/directory.service.js';
import { inParty } from '../../town/parties/party-search.js';
import { buildFactSets } from './fact-sets.js';
import { writePaper } from './papers.js';
import { PermitView } from './permit-view.js';
import { Permit } from './permit.entity.js';
import { PermitStep } from './steps/step.entity.js';

interface Loaded {
  view: PermitView;
}
export type PermitCase = LockedCase<Loaded>;

export const permitteePath = (token: string) => `/permit/${token}`;

@Injectable()
export class PermitCases extends CaseType<Loaded> {
  readonly kind = 'permit';

  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly directory: Directory,
    private readonly links: PrivateLinks,
    private readonly firms: FirmTokens,
    private readonly duties: Duties,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Newest first, by reference, project, address, contact, applicant or later owner. */
  async search(staff: Pick<Staff, 'towns'>, query?: string) {
    const words = matching(query, (holds) => [
      holds('searchable(it.reference, it.project, it.address, it.emergency_contact)'),
      inParty(holds, 'it.applicant_id'),
      `it.reference IN (SELECT reference FROM permit_steps
      WHERE reversed_at IS NULL AND ${inParty(holds, 'party_id')})`,
    ]);
    return this.database.manager
      .createQueryBuilder(Permit, 'it')
      .where({ ...inTowns(staff), practice: await this.directory.inPractice() })
      .andWhere(...words)
      .orderBy({ 'it.openedAt': 'DESC', 'it.reference': 'DESC' });
  }

  async list(staff: Pick<Staff, 'towns'>, query: FilteredPageQuery): Promise<PermitView[]> {
    const { skip, take } = toSlice(query);
    const select = await this.search(staff, query.q);
    return this.loadViews(await select.offset(skip).limit(take).getMany());
  }

  async read(reference: string, staff: Pick<Staff, 'towns'>): Promise<PermitView> {
    const { dutiesStale } = await this.cases.find(this.kind, reference, staff);
    if (dutiesStale) await this.cases.refresh(reference);
    return this.loadView(this.database.manager, reference);
  }

  loadViews(permits: Permit[], manager = this.database.manager): Promise<PermitView[]> {
    return PermitView.readAll(manager, permits, (id) => this.directory.town(id), this.clock.now());
  }

  /** The private link and the reminders follow the permit to whoever then holds it. */
  work<Result>(reference: string, actor: Actor, change: Change<Loaded, Result>) {
    return this.cases.change(this, reference, actor, async (before) => {
      const result = await change(before);
      const { file, view } = await before.reload();
      if (view.permittee.id !== before.view.permittee.id) {
        await this.links.revoke(file, actor.name);
        await this.links.issue(file, { partyId: view.permittee.id });
        await this.duties.remindAfresh(file);
      }
      return result;
    });
  }

  async load({ manager, id }: CaseFile): Promise<Loaded> {
    return { view: await this.loadView(manager, id) };
  }

  async facts({ manager, id }: CaseFile): Promise<FactSet[]> {
    return buildFactSets(await this.loadView(manager, id));
  }

  async addressee({ manager, id }: CaseFile): Promise<ObligorContact> {
    const { permittee } = await this.loadView(manager, id);
    const { name, email, phone, language } = permittee;
    const link =
      (await this.findLink(id, manager)) && (await this.firms.urlFor(permittee, manager));
    return { name, email, phone, language: language ?? 'en', link, confirmed: true };
  }

  async obligors(duties: Duty[]): Promise<Map<Duty, Obligor[]>> {
    const { manager } = this.database;
    const reference = In(duties.map(({ caseId }) => caseId));
    const permits = await manager.findBy(Permit, { reference });
    const applicants = new Map(permits.map((it) => [it.reference, it.applicantId]));
    const transfers = await manager.find(PermitStep, {
      where: { reference, kind: 'permit.transferred', reversedAt: IsNull() },
      order: { day: 'ASC', seq: 'ASC' },
    });
    // What is still owed passes to a new owner. What was done late stays with whoever did it.
    return loadObligors(manager, duties, ({ caseId, metAt, town }) => {
      const metOn = metAt && this.directory.town(town).calendar.dateOf(metAt);
      const transfer = transfers.findLast(
        ({ reference, day }) => reference === caseId && (!metOn || day <= metOn),
      );
      return [transfer?.partyId ?? applicants.get(caseId) ?? []].flat();
    });
  }

  async documents({ id }: Case): Promise<CaseDocuments> {
    const view = await this.loadView(this.database.manager, id);
    const letters = view.allSteps.flatMap((step) => {
      const paper = writePaper(step);
      return paper ? { name: step.kind.replace('.', '-'), paper } : [];
    });
    return { summary: summarizePermit(view), parties: view.parties, letters };
  }

  async findLink(caseId: string, manager = this.database.manager): Promise<string | null> {
    const link = await manager.findOneBy(PrivateLink, { caseId, revokedAt: IsNull() });
    return link && this.settings.link(permitteePath(link.token));
  }

  private async loadView(manager: EntityManager, reference: string): Promise<PermitView> {
    const [view] = await this.loadViews(await manager.findBy(Permit, { reference }), manager);
    if (view) return view;
    throw new Error(`Case ${reference} has no permit.`);
  }
}

function summarizePermit(view: PermitView): SummaryLine[] {
  const { permit, permittee, expiresOn } = view;
  return [
    { label: 'Project', value: permit.project, typed: 'public' },
    { label: 'Where', value: permit.address, typed: 'public' },
    partyLine('Applicant or permittee', permittee),
    { label: 'Status', value: named(view.statusOn()) },
    { label: 'Expires', value: expiresOn && spellDate(expiresOn) },
  ];
}
