import { Injectable } from '@nestjs/common';
import { inTowns, type Staff } from '../platform/auth/staff.js';
import { Database } from '../platform/database/database.js';
import { NotFoundError } from '../platform/errors/domain-error.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { Ledger, type LedgerTransaction } from '../platform/ledger/ledger.service.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import type { Town } from '../town/rulebook/town.js';
import { refuseIfDisposed } from './disposal.entity.js';
import { pastMoment } from './past-moment.js';
import { Spill } from './spill.entity.js';

/** A spill, locked, in the hands of a member of its town's staff. */
export interface Casework {
  transaction: LedgerTransaction;
  file: CaseFile;
  spill: Spill;
  town: Town;
  by: string;
  /** Saves changes to the spill. Its duties are then worked out again. */
  change: (changes: Partial<Spill>) => Promise<void>;
  /** Reads a field as a time that has passed. */
  moment: (field: string, typed: string | undefined) => Date | undefined;
  /** Takes up another spill of the same town, in the same transaction. */
  alongside: (reference: string) => Promise<Casework>;
}

@Injectable()
export class Cases {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
  ) {}

  /** Another town's spill looks the same as one that does not exist. */
  async find(reference: string, staff: Staff, manager = this.database.manager): Promise<Spill> {
    const spill = await manager.findOneBy(Spill, { reference, ...inTowns(staff) });
    if (spill) return spill;
    await refuseIfDisposed(manager, { reference, ...inTowns(staff) });
    throw new NotFoundError(`No spill has the reference ${reference.slice(0, 40)}.`);
  }

  work<T>(reference: string, staff: Staff, work: (casework: Casework) => Promise<T>): Promise<T> {
    return this.ledger.transaction(async (transaction) => {
      const { manager, lock } = transaction;
      const takeUp = async (reference: string, scope: Staff): Promise<Casework> => {
        await this.find(reference, scope, manager);
        const file = await lock(reference);
        const spill = await this.find(reference, scope, manager);
        const town = this.rulebook.get(spill.town);
        return {
          transaction,
          file,
          spill,
          town,
          by: staff.name,
          change: async (changes) => {
            await manager.update(Spill, reference, { ...changes, dutiesStale: true });
            Object.assign(spill, changes);
          },
          moment: (field, typed) => pastMoment(field, typed, town.calendar, { at: file.now }),
          alongside: (other) => takeUp(other, { ...staff, towns: [town.id] }),
        };
      };
      return work(await takeUp(reference, staff));
    });
  }
}
