import { Injectable } from '@nestjs/common';
import { type FindOptionsWhere, ILike, In, MoreThan, type ObjectLiteral } from 'typeorm';
import { inTowns, type Staff } from '../../accounts/staff.js';
import { Clock } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Drain } from '../../directory/drains/drain.entity.js';
import type { Layer } from '../../directory/drains/layer.entity.js';
import { Party } from '../../directory/parties/party.entity.js';
import { Duty, dutyStatus } from '../../duties/duty.entity.js';
import { Violation } from '../../enforcement/violation.entity.js';
import {
  Register,
  type Registered,
  type RegisterQuery,
} from '../../retention/register/register.js';
import { PlannedDischarge } from '../../spills/planned/planned-discharge.entity.js';
import { drainJson } from '../layers/layers.js';
import type { List } from './formats.js';
import { mapped, PAGE, pagesOf } from './pages.js';

/** Only the named columns leave, so one added to a table later cannot leak. */
function listOf(name: string, named: string, rows: AsyncIterable<object[]>): List {
  const columns = named.split(' ');
  const pick = (row: object) =>
    Object.fromEntries(
      columns.map((column): [string, unknown] => [column, Reflect.get(row, column)]),
    );
  return { name, columns, pages: mapped(rows, (page) => page.map(pick)) };
}

@Injectable()
export class Lists {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly register: Register,
    private readonly clock: Clock,
  ) {}

  parties(staff: Staff, words = ''): List {
    const like = ILike(`%${words.replace(/[\\%_]/g, '\\$&')}%`);
    const where = [{ name: like }, { address: like }].map((it) => ({ ...it, ...inTowns(staff) }));
    const columns = 'id town name kind address contactName phone email';
    return listOf('parties', columns, this.rowsOf(Party, 'id', where));
  }

  planned(staff: Staff): List {
    const columns = 'id town kind who location details startsOn endsOn withdrawnAt';
    return listOf(
      'planned-discharges',
      columns,
      this.rowsOf(PlannedDischarge, 'id', [inTowns(staff)]),
    );
  }

  records(staff: Staff, { q, town, show }: RegisterQuery): List {
    const rows = pagesOf<Registered>(
      async (last) =>
        (await this.register.page({ q, town, show, after: last?.reference }, staff)).records,
    );
    const columns =
      'reference town whose confirmed written keepUntil ended attestedOn asking inspectedOn missing';
    return listOf('site-records', columns, rows);
  }

  async enforcement(staff: Staff): Promise<List> {
    const where = { ...inTowns(staff), practice: await this.directory.inPractice() };
    const rows = mapped(this.rowsOf(Violation, 'reference', [where]), async (cases) => {
      const id = In(cases.flatMap(({ violatorIds }) => violatorIds));
      const parties = await this.database.manager.findBy(Party, { id });
      const names = new Map(parties.map((party) => [party.id, party.name]));
      return cases.map((it) =>
        Object.assign(it, { against: it.violatorIds.map((each) => names.get(each)).join('; ') }),
      );
    });
    const columns =
      'reference town against description property happenedOn arisesFrom openedAt closedAt';
    return listOf('enforcement', columns, rows);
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
          status: dutyStatus(duty, now),
        });
      }),
    );
    return listOf(
      'deadlines',
      'reference town clock title cite about startedAt dueDate status metAt',
      rows,
    );
  }

  layer({ id, town, kind, area }: Layer): List {
    const name = `${town}-${kind}`;
    if (area) {
      const geometry = { type: 'MultiPolygon', coordinates: area };
      const wkt = JSON.stringify(area)
        .replace(/\[([^[\],]+),([^[\],]+)\]/g, '$1 $2')
        .replaceAll('[', '(')
        .replaceAll(']', ')');
      const pages = pagesOf<object>((last) => Promise.resolve(last ? [] : [{ town, geometry }]));
      return {
        name,
        columns: ['town', 'wkt'],
        pages,
        flat: () => ({ town, wkt: `MULTIPOLYGON ${wkt}` }),
      };
    }
    const rows = mapped(this.rowsOf(Drain, 'seq', [{ layerId: id }]), (page) =>
      page.map(drainJson),
    );
    return listOf(name, 'name street waterBody status latitude longitude', rows);
  }

  private rowsOf<Row extends ObjectLiteral>(
    entity: new () => Row,
    key: keyof Row & string,
    anyOf: FindOptionsWhere<Row>[],
  ) {
    return pagesOf<Row>((last) =>
      this.database.manager
        .createQueryBuilder(entity, 'item')
        .where(anyOf.map((where) => ({ ...where, ...(last && { [key]: MoreThan(last[key]) }) })))
        .orderBy(`item.${key}`)
        .limit(PAGE)
        .getMany(),
    );
  }
}
