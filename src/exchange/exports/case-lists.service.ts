import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { EnforcementCases } from '../../follow-up/enforcement/enforcement-cases.service.js';
import { PermitCases } from '../../follow-up/permits/permit-cases.service.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { mapped } from '../../platform/database/pages.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Party } from '../../town/parties/party.entity.js';
import { defineList, readRows } from './define-list.js';
import type { List } from './formats.js';
import type { TableList } from './table-lists.js';

interface TableRow {
  caseId?: string;
  reference?: string;
  partyId?: string | null;
  recipientIds?: string[];
  cents?: number | null;
  struckAt?: Date | null;
  reversedAt?: Date | null;
  withdrawnOn?: string | null;
}

const IS_SHOWN = (column: string) => `(
  EXISTS (SELECT FROM cases WHERE cases.id = ${column} AND cases.practice = :practice)
  OR EXISTS (SELECT FROM spills WHERE spills.reference = ${column} AND spills.imported))`;

const listPartyIds = (row: TableRow) => row.recipientIds ?? (row.partyId ? [row.partyId] : []);

/** Enforcement cases, permits, and what is entered on cases of any kind. */
@Injectable()
export class CaseLists {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly enforcementCases: EnforcementCases,
    private readonly permitCases: PermitCases,
  ) {}

  async enforcement(staff: Staff, words?: string): Promise<List> {
    const select = await this.enforcementCases.search(staff, words);
    const rows = mapped(readRows(select, 'reference'), async (cases) => {
      const name = await this.nameParties(
        cases.flatMap((it) => [...it.violatorIds, it.ownerId ?? []].flat()),
      );
      return cases.map((it) =>
        Object.assign(it, {
          against: name(it.violatorIds),
          owner: it.ownerId && name([it.ownerId]),
        }),
      );
    });
    const columns =
      'reference town against description property happenedOn arisesFrom openedAt closedAt isDayAssumed owner';
    return defineList('enforcement', columns, rows);
  }

  async permits(staff: Staff, words?: string): Promise<List> {
    const select = await this.permitCases.search(staff, words);
    const rows = mapped(readRows(select, 'reference'), async (permits) =>
      (await this.permitCases.loadViews(permits)).map((view) =>
        Object.assign(view.permit, {
          permittee: view.permittee.name,
          status: view.statusOn(),
          expiresOn: view.expiresOn,
          surety: view.suretyCents / 100,
        }),
      ),
    );
    const columns =
      'reference town project address latitude longitude permittee status openedAt expiresOn surety figures emergencyContact shutOffs';
    return defineList('permits', columns, rows);
  }

  /** What was struck out, reversed or withdrawn is listed, with its amount apart, so that a sum leaves it out. */
  async table(
    name: string,
    { entity, key, caseKey, columns }: TableList,
    staff: Staff,
  ): Promise<List> {
    const select = this.database.manager
      .createQueryBuilder<TableRow>(entity, 'item')
      .withDeleted()
      .where(inTowns(staff));
    const practice = await this.directory.inPractice();
    if (caseKey) select.andWhere(IS_SHOWN(`item.${caseKey}`), { practice });
    const rows = mapped(readRows(select, key), async (page) => {
      const nameAll = await this.nameParties(page.flatMap(listPartyIds));
      return page.map((row) => {
        const dollars = typeof row.cents === 'number' ? row.cents / 100 : null;
        const isVoid = row.struckAt ?? row.reversedAt ?? row.withdrawnOn;
        return {
          ...row,
          reference: row.reference ?? row.caseId,
          parties: nameAll(listPartyIds(row)),
          dollars: isVoid ? null : dollars,
          voidDollars: isVoid ? dollars : null,
        };
      });
    });
    return defineList(name, columns.replace('dollars', 'dollars voidDollars'), rows);
  }

  private async nameParties(ids: string[]) {
    const parties = await this.database.manager.findBy(Party, { id: In(ids) });
    const names = new Map(parties.map(({ id, name }) => [id, name]));
    return (some: string[]) => some.map((id) => names.get(id)).join('; ');
  }
}
