import { Injectable } from '@nestjs/common';
import { casePage } from '../../cases/case.entity.js';
import { Cases } from '../../cases/cases.service.js';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import type { Staff } from '../../platform/auth/staff.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { requireUnchanged } from '../../platform/web/conflict.js';
import { afterEdit, changedFields } from '../../platform/web/edits.js';
import { Between, RequiredText, Text, wasSent } from '../../platform/web/fields.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Parties } from '../../town/parties/parties.service.js';
import { type PermitCase, PermitCases } from './permit-cases.service.js';
import { requirePermitRules } from './permit-view.js';
import { Permit } from './permit.entity.js';
import { FiguresStated, PermitAmended, PermitOpened } from './permit.events.js';
import { Figures } from './standards/figures.dto.js';
import { requireStandards } from './steps/limits.js';
import { recordPermitStep } from './steps/recording.js';

class SiteDetails {
  @Between(-90, 90) latitude?: number;
  @Between(-180, 180) longitude?: number;
  @Text({ description: 'Whom to call about a spill, at any hour.' }) emergencyContact?: string;
  @Text({ description: "How to isolate the site's drains." }) shutOffs?: string;
}

export class SiteInput extends SiteDetails {
  @Text() project?: string;
  @Text() address?: string;
  @Between(0, 1e9) version?: number;
}

export class FiguresInput extends Figures {
  @Between(0, 1e9, { description: "The permit's version that was read." }) version?: number;
}

const SITE_FIELDS = [
  'project',
  'address',
  'latitude',
  'longitude',
  'emergencyContact',
  'shutOffs',
] as const;

export class ApplicationInput extends SiteDetails {
  @RequiredText('Say what the project is.') project!: string;
  @RequiredText("Enter the site's address.") address!: string;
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
    requirePermitRules(town);
    const { id: applicantId } = await this.parties.picked(
      'applicantId',
      input.applicantId,
      town.id,
    );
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
        recordPermitStep(work, { kind: 'application.filed', day: input.day }),
      );
      await this.links.issue(file, { partyId: applicantId });
      return { reference: file.id, page: casePage(file.id, 'permit') };
    });
  }

  async amend({ file, view, by }: PermitCase, input: SiteInput): Promise<void> {
    const { version } = view.permit;
    const site = readSite(afterEdit(view.permit, input, SITE_FIELDS));
    const changed = changedFields(view.permit, site);
    if (changed.length === 0) return;
    requireUnchanged(input.version, version, 'Their version is shown on this page.');
    await file.manager.update(Permit, file.id, { ...site, version: version + 1 });
    file.record(PermitAmended, { changed }, { ...site, by });
  }

  async stateFigures({ file, view, by }: PermitCase, input: FiguresInput): Promise<void> {
    if (!view.rules.standards)
      throw new NotFoundError(`${view.town.name}'s file has no standards.`);
    const { version, figures: before } = view.permit;
    const sent = Object.entries(input).filter(
      ([name]) => name !== 'version' && wasSent(input, name),
    );
    const figures = { ...before, ...Object.fromEntries(sent) } as Figures;
    if (changedFields(before ?? {}, figures).length === 0) return;
    requireUnchanged(input.version, version, 'Their figures are shown on this page.');
    if (view.last('application.approved')) requireStandards(view, figures);
    await file.manager.update(Permit, file.id, { figures, version: version + 1 });
    file.record(FiguresStated, { ...figures }, { by });
  }
}

function readSite(input: { [Field in (typeof SITE_FIELDS)[number]]?: Permit[Field] | null }) {
  const {
    project,
    address,
    latitude = null,
    longitude = null,
    emergencyContact = null,
    shutOffs = null,
  } = input;
  if (!project) throw new FieldError('project', 'Say what the project is.');
  if (!address) throw new FieldError('address', "Enter the site's address.");
  if ((latitude === null) !== (longitude === null))
    throw new FieldError('latitude', 'Give both latitude and longitude, or neither.');
  return { project, address, latitude, longitude, emergencyContact, shutOffs };
}
