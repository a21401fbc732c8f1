import { Injectable } from '@nestjs/common';
import { casePage } from '../../cases/case.entity.js';
import { Cases } from '../../cases/cases.service.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { type Staff } from '../../platform/auth/staff.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { Between, RequiredText, Text } from '../../platform/web/fields.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Parties } from '../../town/parties/parties.service.js';
import { type PermitCase, PermitCases } from './permit-cases.service.js';
import { requireRules } from './permit-view.js';
import { Permit } from './permit.entity.js';
import { FiguresStated, PermitAmended, PermitOpened } from './permit.events.js';
import type { Figures } from './standards/figures.dto.js';
import { requireStandards } from './steps/limits.js';
import { record } from './steps/recording.js';

export class SiteInput {
  @RequiredText('Say what the project is.') project!: string;
  @RequiredText("Enter the site's address.") address!: string;
  @Between(-90, 90) latitude?: number;
  @Between(-180, 180) longitude?: number;
  @Text({ description: 'Whom to call about a spill, at any hour.' }) emergencyContact?: string;
  @Text({ description: "How to isolate the site's drains." }) shutOffs?: string;
  @Between(0, 1e9) version?: number;
}

export class ApplicationInput extends SiteInput {
  @RequiredText('Choose the town.') town!: string;
  @RequiredText('Choose the applicant.', { description: 'A party in the directory.' })
  applicantId!: string;
  @Text({ format: 'date', description: 'If not today.' }) day?: string;
}

@Injectable()
export class Permits {
  constructor(
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly type: PermitCases,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly links: PrivateLinks,
  ) {}

  async apply(input: ApplicationInput, staff: Staff) {
    const town = this.directory.servedBy(staff, input.town);
    requireRules(town);
    const { id: applicantId } = await this.parties.find(input.applicantId, { towns: [town.id] });
    const practice = await this.directory.inPractice();
    return this.ledger.transaction(async (transaction) => {
      const file = await this.cases.open(transaction, 'P-', {
        kind: 'permit',
        town: town.id,
        practice,
      });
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
      file.record(PermitOpened, { applicantId, practice }, { ...site, by: staff.name });
      await this.cases.changeWithin(transaction, this.type, file.id, staff, (work) =>
        record(work, { kind: 'application.filed', day: input.day }),
      );
      await this.links.issue(file, { partyId: applicantId });
      return { reference: file.id, page: casePage(file.id, 'permit') };
    });
  }

  async amend({ file, view, by }: PermitCase, input: SiteInput): Promise<void> {
    const { version } = view.permit;
    requireUnchanged(input.version, version, 'Their version is shown on this page.');
    await file.manager.update(Permit, file.id, { ...readSite(input), version: version + 1 });
    file.record(PermitAmended, {}, { ...readSite(input), by });
  }

  async stateFigures({ file, view, by }: PermitCase, figures: Figures): Promise<void> {
    if (!view.rules.standards)
      throw new NotFoundError(`${view.town.name}'s file has no standards.`);
    if (view.last('application.approved')) requireStandards(view, figures);
    await file.manager.update(Permit, file.id, { figures });
    file.record(FiguresStated, { ...figures }, { by });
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
