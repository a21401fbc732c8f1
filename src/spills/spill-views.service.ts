import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import type { DownstreamProgress } from '../alerts/downstream/progress.js';
import { Cases } from '../cases/cases.service.js';
import type { Duty } from '../cases/duties/duty.entity.js';
import type { Obligor } from '../cases/duties/third-person.js';
import { PrivateLink } from '../cases/private-links/private-link.entity.js';
import { TimelineItem } from '../cases/timeline/timeline.js';
import type { Attachment } from '../platform/attachments/attachment.entity.js';
import { Attachments } from '../platform/attachments/attachments.service.js';
import type { Staff } from '../platform/auth/staff.js';
import { Database } from '../platform/database/database.js';
import type { Surroundings } from '../town/drains/wording.js';
import { TownMaps } from '../town/maps/town-maps.job.js';
import { Party } from '../town/parties/party.entity.js';
import { DownstreamWarnings } from './downstream/downstream.service.js';
import { listDatesAsked } from './duties/facts.js';
import { CaseEntry } from './entries/case-entry.entity.js';
import { loadStruck } from './entries/strikable-entries.js';
import type { Finding } from './findings/finding.entity.js';
import { findFinding, loadLinked } from './linking/group.js';
import { SpillLinks } from './linking/spill-links.service.js';
import { AgencyCall } from './other-agencies/agency-call.entity.js';
import { loadOverflow, type OverflowCase } from './overflows/overflow-facts.js';
import { Confirmation } from './party/confirmation.entity.js';
import { linksOfHolder } from './party/party-links.js';
import { LATEST_RECORD, SiteRecord } from './party/site-record.entity.js';
import type { PlannedDischarge } from './planned/planned-discharge.entity.js';
import { PlannedDischarges } from './planned/planned-discharges.service.js';
import { Report } from './reports/report.entity.js';
import { SpillCases } from './spill-cases.service.js';
import type { Spill } from './spill.entity.js';
import { Spills, type SpillStatus } from './spills.service.js';

/** Everything that the town holds on one spill. For staff only. */
export interface SpillView extends SpillStatus {
  /** Its own, and those of the spills linked to it. */
  reports: Report[];
  attachments: Attachment[];
  linked: Spill[];
  suggestions: Spill[];
  planned: PlannedDischarge[];
  surroundings: Surroundings;
  downstream: DownstreamProgress | null;
  party: Party | null;
  facility: Party | null;
  /** Who owes each of `duties`. A linked report's may be another party's. */
  obligors: Map<Duty, Obligor[]>;
  finding: Finding | null;
  overflow: OverflowCase | null;
  datesAsked: Awaited<ReturnType<typeof listDatesAsked>>;
  entries: CaseEntry[];
  confirmations: Confirmation[];
  calls: AgencyCall[];
  /** What was struck out, which none of the lists above holds. */
  struck: Awaited<ReturnType<typeof loadStruck>>;
  record: SiteRecord | null;
  links: PrivateLink[];
  timeline: TimelineItem[];
}

@Injectable()
export class SpillViews {
  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly spills: Spills,
    private readonly spillCases: SpillCases,
    private readonly links: SpillLinks,
    private readonly planned: PlannedDischarges,
    private readonly attachments: Attachments,
    private readonly maps: TownMaps,
    private readonly warnings: DownstreamWarnings,
  ) {}

  async of(reference: string, staff: Staff): Promise<SpillView> {
    const { manager } = this.database;
    const status = await this.spills.read(reference, staff);
    const { spill, town } = status;
    const { partyId } = spill;
    const linked = await loadLinked(manager, reference);
    const references = [reference, ...linked.map((other) => other.reference)];
    const order = { enteredAt: 'ASC' } as const;
    const party = (id: string | null) => (id ? manager.findOneBy(Party, { id }) : null);
    return {
      ...status,
      linked,
      reports: await manager.find(Report, { where: { reference: In(references) }, order }),
      attachments: (await Promise.all(references.map((id) => this.attachments.of(id)))).flat(),
      suggestions: spill.linkedTo ? [] : await this.links.suggestionsFor(spill),
      planned: await this.planned.beside(spill),
      surroundings: this.maps.lookAround(spill),
      downstream: await this.warnings.progress(reference),
      party: await party(partyId),
      facility: await party(spill.facilityId),
      obligors: await this.spillCases.obligors(status.duties),
      finding: await findFinding(manager, spill),
      overflow: await loadOverflow(manager, spill, town),
      datesAsked: await listDatesAsked(manager, spill, town),
      entries: await manager.find(CaseEntry, {
        where: { caseId: In(references) },
        order: { at: 'ASC' },
      }),
      confirmations: await manager.find(Confirmation, {
        where: { reference: In(references) },
        order,
      }),
      calls: await manager.findBy(AgencyCall, { reference: In(references) }),
      struck: await loadStruck(manager, town, references),
      record: await manager.findOne(SiteRecord, {
        where: { linkId: In(await linksOfHolder(manager, references, { partyId })) },
        order: LATEST_RECORD,
      }),
      links: await manager.findBy(PrivateLink, { caseId: reference, revokedAt: IsNull() }),
      timeline: await this.cases.timeline(reference, town),
    };
  }
}
