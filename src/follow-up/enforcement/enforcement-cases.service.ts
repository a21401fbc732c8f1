import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Duties } from '../../cases/duties/duties.service.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError, NotFoundError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { type PageQuery, toSlice } from '../../platform/web/paging.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { EnforcementView } from './enforcement-view.js';
import { buildFactSets } from './fact-sets.js';
import { Violation } from './violation.entity.js';

/** An enforcement case, locked, in the hands of a member of its town's staff. */
export interface EnforcementCase {
  file: CaseFile;
  view: EnforcementView;
  by: string;
  /** The same case with what has just been written, and its duties brought up to date. */
  again: () => Promise<EnforcementCase>;
}

@Injectable()
export class EnforcementCases {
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
      ...toSlice(query),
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
    if (!violation) throw new NotFoundError('No enforcement case has this reference.');
    return EnforcementView.read(
      manager,
      violation,
      this.rulebook.get(violation.town),
      this.clock.now(),
    );
  }

  async work<T>(
    reference: string,
    staff: Staff,
    work: (work: EnforcementCase) => Promise<T>,
    ifClosed = false,
  ) {
    await this.read(reference, staff);
    return this.ledger.withCase(reference, (file) =>
      this.within(file, staff, (held) => {
        if (held.view.violation.closedAt && !ifClosed)
          throw new ConflictError('The case is closed. Reopen it first.');
        return work(held);
      }),
    );
  }

  async within<T>(
    file: CaseFile,
    staff: Staff,
    work: (work: EnforcementCase) => Promise<T>,
  ): Promise<T> {
    const again = async (): Promise<EnforcementCase> => {
      await this.workOut(file);
      return { file, view: await this.read(file.id, staff, file.manager), by: staff.name, again };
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
    const view = await this.read(file.id, { towns: [file.town] }, file.manager);
    await this.duties.workOut(file, buildFactSets(view), view.violation.practice);
  }
}
