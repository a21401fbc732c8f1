import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { inTowns, type Staff } from '../accounts/staff.js';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Directory } from '../directory/directory.js';
import { Parties } from '../directory/parties/parties.js';
import { PrivateLinks } from '../directory/parties/private-links.js';
import { Duties } from '../duties/duties.js';
import type { CaseFile } from '../ledger/case-file.js';
import { casePage } from '../ledger/case-kind.js';
import { Ledger } from '../ledger/ledger.js';
import { requireUnchanged } from '../web/conflict.js';
import { Between, RequiredText, Text } from '../web/fields.js';
import { type PageQuery, sliceOf } from '../web/paging.js';
import { Refusal } from '../web/refusal.js';
import { Permit } from './permit.entity.js';
import { Project, rulesOf } from './project.js';
import type { Figures } from './standards/figures.js';
import { requireStandards } from './steps/limits.js';
import { record, type Work } from './steps/recording.js';
import { strandsOf } from './strands.js';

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

type Hand = Pick<Staff, 'name' | 'towns'>;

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

  async list(staff: Pick<Staff, 'towns'>, query: PageQuery): Promise<Project[]> {
    const permits = await this.database.manager.find(Permit, {
      where: { ...inTowns(staff), practice: await this.directory.inPractice() },
      order: { openedAt: 'DESC', reference: 'DESC' },
      ...sliceOf(query),
    });
    return this.projectsOf(permits);
  }

  async read(
    reference: string,
    staff: Pick<Staff, 'towns'>,
    manager = this.database.manager,
  ): Promise<Project> {
    const [project] = await this.projectsOf(
      await manager.findBy(Permit, { reference, ...inTowns(staff) }),
      manager,
    );
    if (project) return project;
    throw Refusal.notFound('No permit has this reference.');
  }

  projectsOf(
    permits: Permit[],
    manager: EntityManager = this.database.manager,
  ): Promise<Project[]> {
    return Project.readAll(manager, permits, (id) => this.directory.town(id), this.clock.now());
  }

  async apply(input: ApplicationInput, staff: Staff) {
    const town = this.directory.servedBy(staff, input.town);
    rulesOf(town);
    const { id: applicantId } = await this.parties.find(input.applicantId, { towns: [town.id] });
    const practice = await this.directory.inPractice();
    return this.ledger.transaction(async ({ open, nextNumber }) => {
      const file = open(`P-${await nextNumber()}`, town.id);
      const site = siteOf(input);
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

  async work<T>(reference: string, hand: Hand, work: (work: Work) => Promise<T>): Promise<T> {
    await this.read(reference, hand);
    return this.ledger.withCase(reference, (file) => this.within(file, hand, work));
  }

  async amend({ file, project, by }: Work, input: SiteInput): Promise<void> {
    const { version } = project.permit;
    requireUnchanged(input.version, version, 'Their version is shown on this page.');
    await file.manager.update(Permit, file.id, { ...siteOf(input), version: version + 1 });
    file.record('permit.amended', {}, { ...siteOf(input), by });
  }

  async stateFigures({ file, project, by }: Work, figures: Figures): Promise<void> {
    if (!project.rules.standards)
      throw Refusal.notFound(`${project.town.name}'s file has no standards.`);
    if (project.last('application.approved')) requireStandards(project, figures);
    await file.manager.update(Permit, file.id, { figures });
    file.record('figures.stated', { ...figures }, { by });
  }

  async recount(reference: string): Promise<void> {
    await this.ledger.withCase(reference, (file) => this.workOut(file));
  }

  private async workOut(file: CaseFile): Promise<Project> {
    const project = await this.read(file.id, { towns: [file.town] }, file.manager);
    await this.duties.workOut(file, strandsOf(project), project.permit.practice);
    return project;
  }

  private async within<T>(
    file: CaseFile,
    hand: Hand,
    work: (work: Work) => Promise<T>,
  ): Promise<T> {
    const before = await this.read(file.id, hand, file.manager);
    const result = await work({ file, project: before, by: hand.name });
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

function siteOf(input: SiteInput) {
  const {
    project,
    address,
    latitude = null,
    longitude = null,
    emergencyContact = null,
    shutOffs = null,
  } = input;
  if ((latitude === null) !== (longitude === null))
    throw Refusal.ofField('latitude', 'Give both latitude and longitude, or neither.');
  return { project, address, latitude, longitude, emergencyContact, shutOffs };
}
