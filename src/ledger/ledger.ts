import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { prepared } from '../database/prepared.js';
import { append } from './append.js';
import { CaseFile } from './case-file.js';
import { type ChainHead, EMPTY_CHAIN } from './chain.js';

type Head = ChainHead & { town: string };

const NEXT_NUMBER = prepared("SELECT nextval('case_numbers')");
const LOCK = prepared('SELECT town, length, hash FROM ledger_heads WHERE case_id = $1 FOR UPDATE');
const LOCK_FREE = `
  SELECT case_id AS id, town, length, hash FROM ledger_heads
  WHERE case_id = ANY ($1) FOR UPDATE SKIP LOCKED`;

export interface LedgerTransaction {
  manager: EntityManager;
  /** For a new case's reference. All kinds of case share one run of numbers. */
  nextNumber: () => Promise<string>;
  open: (caseId: string, town: string) => CaseFile;
  lock: (caseId: string) => Promise<CaseFile>;
  /** Takes those of the cases that nobody else holds, and so never waits. */
  lockFree: (caseIds: string[]) => Promise<ReadonlyMap<string, CaseFile>>;
}

/** The evidence: one insert-only hash chain for each case, and one for each town's own affairs. */
@Injectable()
export class Ledger {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async transaction<T>(work: (transaction: LedgerTransaction) => Promise<T>): Promise<T> {
    const files = new Map<string, CaseFile>();
    const result = await this.database.transaction(async (manager) => {
      const hold = (caseId: string, head: Head) => {
        const file = new CaseFile(caseId, head.town, manager, this.clock.now(), head);
        files.set(caseId, file);
        return file;
      };
      const result = await work({
        manager,
        nextNumber: () => nextNumber(manager),
        open: (caseId, town) => hold(caseId, { ...EMPTY_CHAIN, town }),
        lock: async (caseId) => files.get(caseId) ?? hold(caseId, await lockHead(manager, caseId)),
        lockFree: async (caseIds) => {
          const heads = await manager.query<(Head & { id: string })[]>(LOCK_FREE, [caseIds]);
          return new Map(heads.map((head) => [head.id, files.get(head.id) ?? hold(head.id, head)]));
        },
      });
      await append(manager, [...files.values()]);
      return result;
    });
    for (const file of files.values()) file.committed();
    return result;
  }

  withCase<T>(caseId: string, work: (file: CaseFile) => Promise<T>): Promise<T> {
    return this.transaction(async ({ lock }) => work(await lock(caseId)));
  }

  /** For what belongs to no case, such as a change of contacts. */
  withTown<T>(town: string, work: (file: CaseFile) => Promise<T>): Promise<T> {
    return this.withStanding(`town:${town}`, town, work);
  }

  /** A chain that is no case, and begins when it is first needed. */
  withStanding<T>(id: string, town: string, work: (file: CaseFile) => Promise<T>): Promise<T> {
    return this.transaction(async ({ manager, lock }) => {
      await manager.query(
        `INSERT INTO ledger_heads (case_id, town, length, hash) VALUES ($1, $2, 0, '')
         ON CONFLICT DO NOTHING`,
        [id, town],
      );
      return work(await lock(id));
    });
  }

  async headOf(caseId: string): Promise<ChainHead> {
    const [head] = await this.database.manager.query<ChainHead[]>(
      'SELECT length, hash FROM ledger_heads WHERE case_id = $1',
      [caseId],
    );
    return head ?? EMPTY_CHAIN;
  }
}

async function nextNumber(manager: EntityManager): Promise<string> {
  const [row] = await manager.query<[{ nextval: string }]>(NEXT_NUMBER);
  return row.nextval;
}

async function lockHead(manager: EntityManager, caseId: string): Promise<Head> {
  const [head] = await manager.query<Head[]>(LOCK, [caseId]);
  if (!head) throw new Error(`The ledger has no case ${caseId}`);
  return head;
}
