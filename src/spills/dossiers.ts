import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import type { Staff } from '../accounts/staff.js';
import type { Attachment } from '../attachments/attachment.entity.js';
import { Attachments } from '../attachments/attachments.js';
import { Database } from '../database/database.js';
import { Drains } from '../directory/drains/drains.js';
import { Party } from '../directory/parties/party.entity.js';
import { PrivateLink } from '../directory/parties/private-link.entity.js';
import { entryOf, linksOf } from '../ledger/history.js';
import type { Nearby } from '../places/nearby.js';
import { CaseEntry } from './casework/case-entry.entity.js';
import { Finding } from './casework/finding.entity.js';
import { Links } from './casework/links.js';
import { Confirmation } from './confirmation.entity.js';
import { AgencyCall } from './other-agencies/agency-call.entity.js';
import type { PlannedDischarge } from './planned/planned-discharge.entity.js';
import { PlannedDischarges } from './planned/planned-discharges.js';
import { Report } from './report.entity.js';
import { SiteRecord } from './site-record.entity.js';
import type { Spill } from './spill.entity.js';
import { Spills, type Standing } from './spills.js';
import { linksOfHolder } from './their-links.js';
import { type Moment, timelineOf } from './timeline.js';

/** Everything that the town holds on one spill. For staff only. */
export interface Dossier extends Standing {
  /** Its own, and those of the spills linked to it. */
  reports: Report[];
  attachments: Attachment[];
  linked: Spill[];
  suggestions: Spill[];
  planned: PlannedDischarge[];
  nearby: Nearby | null;
  party: Party | null;
  facility: Party | null;
  finding: Finding | null;
  entries: CaseEntry[];
  confirmations: Confirmation[];
  calls: AgencyCall[];
  record: SiteRecord | null;
  links: PrivateLink[];
  timeline: Moment[];
}

@Injectable()
export class Dossiers {
  constructor(
    private readonly database: Database,
    private readonly spills: Spills,
    private readonly links: Links,
    private readonly planned: PlannedDischarges,
    private readonly attachments: Attachments,
    private readonly drains: Drains,
  ) {}

  async of(reference: string, staff: Staff): Promise<Dossier> {
    const { manager } = this.database;
    const standing = await this.spills.standing(await this.spills.firstReport(reference, staff));
    const { spill, town } = standing;
    const { partyId } = spill;
    const linked = await this.links.of(reference);
    const references = [reference, ...linked.map((other) => other.reference)];
    const order = { enteredAt: 'ASC' } as const;
    const party = (id: string | null) => (id ? manager.findOneBy(Party, { id }) : null);
    return {
      ...standing,
      linked,
      reports: await manager.find(Report, { where: { reference: In(references) }, order }),
      attachments: (await Promise.all(references.map((id) => this.attachments.of(id)))).flat(),
      suggestions: spill.linkedTo ? [] : await this.links.suggestionsFor(spill),
      planned: await this.planned.beside(spill),
      nearby: await this.drains.near(manager, spill),
      party: await party(partyId),
      facility: await party(spill.facilityId),
      finding: await manager.findOneBy(Finding, { reference }),
      entries: await manager.find(CaseEntry, {
        where: { caseId: reference },
        order: { at: 'ASC' },
      }),
      confirmations: await manager.find(Confirmation, { where: { reference }, order }),
      calls: await manager.findBy(AgencyCall, { reference }),
      record: await manager.findOne(SiteRecord, {
        where: { reference, linkId: In(await linksOfHolder(manager, references, { partyId })) },
        order: { version: 'DESC' },
      }),
      links: await manager.findBy(PrivateLink, { caseId: reference, revokedAt: IsNull() }),
      timeline: timelineOf((await linksOf(manager, reference)).map(entryOf), town),
    };
  }
}
