import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Database } from '../../database/database.js';
import { PrivateLink } from '../../directory/parties/private-link.entity.js';
import { Reminders } from '../../duties/reminders/reminders.js';
import { kindOf } from '../../ledger/case-kind.js';
import { Settings } from '../../settings/settings.js';
import { Permits } from '../permits.js';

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
        link: await this.linkOf(id, manager),
        confirmed: true,
      };
    });
  }

  async linkOf(caseId: string, manager = this.database.manager): Promise<string | null> {
    const link = await manager.findOneBy(PrivateLink, { caseId, revokedAt: IsNull() });
    return link && this.settings.link(permitteePath(link.token));
  }
}
