import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Duties } from '../../cases/duties/duties.service.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { casePage } from '../../platform/ledger/case-kind.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { Between, RequiredText, Text } from '../../platform/web/fields.js';
import { type PageQuery, toSlice } from '../../platform/web/paging.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Parties } from '../../town/parties/parties.service.js';
import { PrivateLinks } from '../../town/parties/private-links.service.js';
import { buildFactSets } from './fact-sets.js';
import { PermitView, requireRules } from './permit-view.js';
import { Permit } from './permit.entity.js';
import type { Figures } from './standards/figures.js';
import { requireStandards } from './steps/limits.js';
import { type PermitCase, record } from './steps/recording.js';

export class SiteInput {
  @RequiredText('Say what the project is.') project!: string;
  @RequiredText("Enter the site's address.") address!: string;
  @Between(-90, 90) latitude?: number;
  @Between(-180, 180) longitude?: number;
  @Text({ description: 'Whom to ring about a spill, at any hour.' }) emergencyContact?: string;
  @Text({ description: "How to isolate the site's drains." }) shutOffs?: string;
  @Between(0, 1e9) version?: number;
}

export class ApplicationInput extends SiteInput {
  @RequiredText('Choose the town.') town!: string;
  @RequiredText('Choose the applicant.', { description: 'A party in the directory.' })
  applicantId!: string;
  @Text({ format: 'date', description: 'If not today.' }) day?: string;
}

type Actor = Pick<Staff, 'name' | 'towns'>;

@Injectable()
export class Permits {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly links: PrivateLinks,
    private readonly duties: Duties,
    private readonly clock: Clock,
  ) {}

  async list(staff: Pick<Staff, 'towns'>, query: PageQuery): Promise<PermitView[]> {
    const permits = await this.database.manager.find(Permit, {
      where: { ...inTowns(staff), practice: await this.directory.inPractice() },
      order: { openedAt: 'DESC', reference: 'DESC' },
      ...toSlice(query),
    });
    return this.loadViews(permits);
  }

  async read(
    reference: string,
    staff: Pick<Staff, 'towns'>,
    manager = this.database.manager,
  ): Promise<PermitView> {
    const [view] = await this.loadViews(
      await manager.findBy(Permit, { reference, ...inTowns(staff) }),
      manager,
    );
    if (view) return view;
    throw new NotFoundError('No permit has this reference.');
  }

  loadViews(
    permits: Permit[],
    manager: EntityManager = this.database.manager,
  ): Promise<PermitView[]> {
    return PermitView.readAll(manager, permits, (id) => this.directory.town(id), this.clock.now());
  }

  async apply(input: ApplicationInput, staff: Staff) {
    const town = this.directory.servedBy(staff, input.town);
    requireRules(town);
    const { id: applicantId } = await this.parties.find(input.applicantId, { towns: [town.id] });
    const practice = await this.directory.inPractice();
    return this.ledger.transaction(async ({ open, nextNumber }) => {
      const file = open(`P-${await nextNumber()}`, town.id);
      const site = readSite(input);
      await file.manager.insert(Permit, {
        ...site,
        reference: file.id,
        town: town.id,
        practice,
        applicantId,
        figures: null,
        openedAt: file.now,
        version: 1,
      });
      file.record('permit.opened', { applicantId, practice }, { ...site, by: staff.name });
      await this.within(file, staff, (work) =>
        record(work, { kind: 'application.filed', day: input.day }),
      );
      return { reference: file.id, page: casePage(file.id) };
    });
  }

  async work<T>(
    reference: string,
    hand: Actor,
    work: (work: PermitCase) => Promise<T>,
  ): Promise<T> {
    await this.read(reference, hand);
    return this.ledger.withCase(reference, (file) => this.within(file, hand, work));
  }

  async amend({ file, view, by }: PermitCase, input: SiteInput): Promise<void> {
    const { version } = view.permit;
    requireUnchanged(input.version, version, 'Their version is shown on this page.');
    await file.manager.update(Permit, file.id, { ...readSite(input), version: version + 1 });
    file.record('permit.amended', {}, { ...readSite(input), by });
  }

  async stateFigures({ file, view, by }: PermitCase, figures: Figures): Promise<void> {
    if (!view.rules.standards)
      throw new NotFoundError(`${view.town.name}'s file has no standards.`);
    if (view.last('application.approved')) requireStandards(view, figures);
    await file.manager.update(Permit, file.id, { figures });
    file.record('figures.stated', { ...figures }, { by });
  }

  async recount(reference: string): Promise<void> {
    await this.ledger.withCase(reference, (file) => this.workOut(file));
  }

  private async workOut(file: CaseFile): Promise<PermitView> {
    const view = await this.read(file.id, { towns: [file.town] }, file.manager);
    await this.duties.workOut(file, buildFactSets(view), view.permit.practice);
    return view;
  }

  private async within<T>(
    file: CaseFile,
    hand: Actor,
    work: (work: PermitCase) => Promise<T>,
  ): Promise<T> {
    const before = await this.read(file.id, hand, file.manager);
    const result = await work({ file, view: before, by: hand.name });
    const after = await this.workOut(file);
    if (after.permittee.id !== before.permittee.id) {
      await this.links.revoke(file, hand.name);
      await this.links.issue(file, { partyId: after.permittee.id });
      await this.duties.remindAfresh(file);
    }
    await this.links.ensureFor(file, { partyId: after.permittee.id });
    return result;
  }
}

function readSite(input: SiteInput) {
  const {
    project,
    address,
    latitude = null,
    longitude = null,
    emergencyContact = null,
    shutOffs = null,
  } = input;
  if ((latitude === null) !== (longitude === null))
    throw new FieldError('latitude', 'Give both latitude and longitude, or neither.');
  return { project, address, latitude, longitude, emergencyContact, shutOffs };
}
