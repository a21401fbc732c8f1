import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { inTowns, type Staff } from '../accounts/staff.js';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Directory } from '../directory/directory.js';
import { Duties } from '../duties/duties.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { outOfOrder } from '../web/conflict.js';
import { type PageQuery, sliceOf } from '../web/paging.js';
import { Refusal } from '../web/refusal.js';
import { Docket } from './docket.js';
import { strandsOf } from './strands.js';
import { Violation } from './violation.entity.js';

/** An enforcement case, locked, in the hands of a member of its town's staff. */
export interface Proceeding {
  file: CaseFile;
  docket: Docket;
  by: string;
  /** The same case with what has just been written, and its duties brought up to date. */
  again: () => Promise<Proceeding>;
}

@Injectable()
export class Proceedings {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly directory: Directory,
    private readonly duties: Duties,
    private readonly clock: Clock,
  ) {}

  async list(staff: Pick<Staff, 'towns'>, query: PageQuery): Promise<Violation[]> {
    return this.database.manager.find(Violation, {
      where: { ...inTowns(staff), practice: await this.directory.inPractice() },
      order: { openedAt: 'DESC', reference: 'DESC' },
      ...sliceOf(query),
    });
  }

  arisingFrom(arisesFrom: string): Promise<Violation[]> {
    return this.database.manager.find(Violation, {
      where: { arisesFrom },
      order: { openedAt: 'DESC' },
    });
  }

  async read(
    reference: string,
    staff: Pick<Staff, 'towns'>,
    manager: EntityManager = this.database.manager,
  ) {
    const violation = await manager.findOneBy(Violation, { reference, ...inTowns(staff) });
    if (!violation) throw Refusal.notFound('No enforcement case has this reference.');
    return Docket.read(manager, violation, this.rulebook.get(violation.town), this.clock.now());
  }

  async work<T>(
    reference: string,
    staff: Staff,
    work: (proceeding: Proceeding) => Promise<T>,
    ifClosed = false,
  ) {
    await this.read(reference, staff);
    return this.ledger.withCase(reference, (file) =>
      this.within(file, staff, (proceeding) => {
        if (proceeding.docket.violation.closedAt && !ifClosed)
          throw outOfOrder('The case is closed. Reopen it first.');
        return work(proceeding);
      }),
    );
  }

  async within<T>(
    file: CaseFile,
    staff: Staff,
    work: (proceeding: Proceeding) => Promise<T>,
  ): Promise<T> {
    const again = async (): Promise<Proceeding> => {
      await this.workOut(file);
      return { file, docket: await this.read(file.id, staff, file.manager), by: staff.name, again };
    };
    const result = await work(await again());
    await this.settle(file);
    return result;
  }

  recount(reference: string): Promise<void> {
    return this.ledger.withCase(reference, (file) => this.settle(file));
  }

  /** Twice, because when a debt falls due rests on the duties, and its being paid meets one. */
  private async settle(file: CaseFile): Promise<void> {
    await this.workOut(file);
    await this.workOut(file);
  }

  private async workOut(file: CaseFile): Promise<void> {
    const docket = await this.read(file.id, { towns: [file.town] }, file.manager);
    await this.duties.workOut(file, strandsOf(docket), docket.violation.practice);
  }
}
