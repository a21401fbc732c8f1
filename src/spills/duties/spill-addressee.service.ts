import { Injectable } from '@nestjs/common';
import type { ObligorContact } from '../../cases/case-type.js';
import { FirmTokens } from '../../cases/private-links/firm-tokens.service.js';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { type Holder, PrivateLinks } from '../../cases/private-links/private-links.service.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Settings } from '../../platform/settings/settings.js';
import { Party } from '../../town/parties/party.entity.js';
import { Report } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';

/** Who owes a spill's duties: the party that staff named, or until then whoever said that they did. */
@Injectable()
export class SpillAddressee {
  constructor(
    private readonly links: PrivateLinks,
    private readonly firms: FirmTokens,
    private readonly settings: Settings,
  ) {}

  async of(
    file: CaseFile,
    { partyId }: Spill,
  ): Promise<{ holder: Holder; addressee: ObligorContact } | null> {
    const report = await file.manager.findOne(Report, {
      where: { reference: file.id, role: 'responsible' },
      order: { enteredAt: 'ASC' },
    });
    const party = partyId ? await file.manager.findOneByOrFail(Party, { id: partyId }) : null;
    const holder = party ? { partyId: party.id } : report && { reportId: report.id };
    if (!holder) return null;
    const held = await this.links.ensureFor(file, holder);
    const addressee = {
      name: party?.name ?? 'The reporter',
      email: party ? party.email : (report?.reporterEmail ?? null),
      phone: party ? party.phone : report?.mayText ? report.reporterPhone : null,
      language: party?.language ?? report?.language ?? 'en',
      link:
        held &&
        (party
          ? await this.firms.urlFor(party, file.manager)
          : this.settings.link(privatePath(held.token))),
      confirmed: party !== null,
    };
    return { holder, addressee };
  }
}
