import { Injectable } from '@nestjs/common';
import {
  Brackets,
  type FindOptionsWhere,
  IsNull,
  MoreThan,
  Not,
  type ObjectLiteral,
} from 'typeorm';
import { Duty, dutyStatus } from '../../cases/duties/duty.entity.js';
import { MailStore } from '../../follow-up/mailbox/mail-store.service.js';
import { ReceivedMail } from '../../follow-up/mailbox/received-mail.entity.js';
import { Account } from '../../platform/auth/account.entity.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { mapped, pagesOf } from '../../platform/database/pages.js';
import {
  Register,
  type Registered,
  type RegisterQuery,
} from '../../records/retention/site-records/register.service.js';
import { manages } from '../../town/accounts/grants.js';
import { Directory } from '../../town/directory/directory.service.js';
import { listHeadings, toExportRow, withWkt } from '../../town/maps/layers/feature-rows.js';
import { Feature } from '../../town/maps/layers/feature.entity.js';
import type { Layer } from '../../town/maps/layers/layer.entity.js';
import { withWords } from '../../town/parties/party-search.js';
import { Party } from '../../town/parties/party.entity.js';
import { isFromStandIn } from '../../town/rulebook/duties.js';
import { defineList, PAGE, readRows } from './define-list.js';
import type { List } from './formats.js';

@Injectable()
export class Lists {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly register: Register,
    private readonly mailStore: MailStore,
    private readonly clock: Clock,
  ) {}

  parties(staff: Staff, words = ''): List {
    const where = { ...withWords(words), ...inTowns(staff) };
    const columns = 'id town name kind address contactName phone email language';
    return defineList('parties', columns, this.readRows(Party, 'id', where));
  }

  records(staff: Staff, { q, town, show }: RegisterQuery): List {
    const rows = pagesOf<Registered>(
      async (last) =>
        (await this.register.page({ q, town, show, after: last?.reference }, staff)).records,
    );
    const columns =
      'reference town whose confirmed written keepUntil ended attestedOn asking inspectedOn missing ending held';
    return defineList('site-records', columns, rows);
  }

  async mail(staff: Staff): Promise<List> {
    const where = await this.mailStore.visibleTo(staff, { id: Not(IsNull()) });
    const select = this.database.manager
      .createQueryBuilder(ReceivedMail, 'item')
      .where(new Brackets((any) => any.where(where)));
    const columns =
      'id town caseId arrivedAt sender senderName subject words files waiting outcome decidedAt decidedBy';
    return defineList('mail', columns, readRows(select, 'id'));
  }

  accounts(admin: Staff): List {
    const all = this.readRows(Account, 'id', {});
    const rows = mapped(all, (page) => page.filter((person) => manages(admin, person)));
    return defineList('accounts', 'name email role towns disabled signedInAt', rows);
  }

  async deadlines(staff: Staff): Promise<List> {
    const where = { ...inTowns(staff), practice: await this.directory.inPractice() };
    const now = this.clock.now();
    const duties = pagesOf<Duty>((last) => {
      const select = this.database.manager
        .createQueryBuilder(Duty, 'duty')
        .where(where)
        .andWhere("duty.rule ->> 'kind' = 'deadline'");
      if (last)
        select.andWhere('(duty.case_id, duty.key) > (:id, :key)', {
          id: last.caseId,
          key: last.key,
        });
      return select.orderBy({ 'duty.caseId': 'ASC', 'duty.key': 'ASC' }).limit(PAGE).getMany();
    });
    const rows = mapped(duties, (page) =>
      page.map((duty) => {
        const { title, cite } = duty.rule;
        return Object.assign(duty, {
          reference: duty.caseId,
          title,
          cite,
          dueDate: duty.rule.noDeadline ? null : duty.dueDate,
          status: dutyStatus(duty, now),
          standIn: isFromStandIn(duty),
        });
      }),
    );
    return defineList(
      'deadlines',
      'reference town clock title cite about startedAt dueDate status metAt standIn',
      rows,
    );
  }

  layer(layer: Layer): List {
    const { id, town, kind, area } = layer;
    const geometry = { type: 'MultiPolygon', coordinates: area };
    const features = pagesOf<Feature>((last) =>
      this.database.manager
        .createQueryBuilder(Feature, 'feature')
        .addSelect('feature.columns')
        .where({ layerId: id, seq: MoreThan(last?.seq ?? -1) })
        .orderBy('feature.seq')
        .limit(PAGE)
        .getMany(),
    );
    const pages = area
      ? pagesOf<object>((last) => Promise.resolve(last ? [] : [{ town, geometry }]))
      : mapped(features, (page) => page.map((feature) => toExportRow(layer, feature)));
    return { name: `${town}-${kind}`, columns: listHeadings(layer), pages, flat: withWkt };
  }

  private readRows<Row extends ObjectLiteral>(
    entity: new () => Row,
    key: keyof Row & string,
    where: FindOptionsWhere<Row>,
  ) {
    return readRows(this.database.manager.createQueryBuilder(entity, 'item').where(where), key);
  }
}
