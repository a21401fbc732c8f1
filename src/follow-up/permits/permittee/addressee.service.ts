import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Reminders } from '../../../cases/duties/reminders/reminders.job.js';
import { Database } from '../../../platform/database/database.js';
import { kindOf } from '../../../platform/ledger/case-kind.js';
import { Settings } from '../../../platform/settings/settings.js';
import { PrivateLink } from '../../../town/parties/private-link.entity.js';
import { Permits } from '../permits.service.js';

export const permitteePath = (token: string) => `/permit/${token}`;

/** A permit's reminders go to whoever holds it now. */
@Injectable()
export class PermitAddressee {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    permits: Permits,
    reminders: Reminders,
  ) {
    reminders.addressedBy(async ({ id, town, manager }) => {
      if (kindOf(id) !== 'permit') return undefined;
      const { name, email, phone } = (await permits.read(id, { towns: [town] }, manager)).permittee;
      return {
        name,
        email,
        phone,
        language: 'en',
        link: await this.findLink(id, manager),
        confirmed: true,
      };
    });
  }

  async findLink(caseId: string, manager = this.database.manager): Promise<string | null> {
    const link = await manager.findOneBy(PrivateLink, { caseId, revokedAt: IsNull() });
    return link && this.settings.link(permitteePath(link.token));
  }
}
