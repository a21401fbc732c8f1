import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { Incident } from '../../../alerts/incident.entity.js';
import { Clock } from '../../../platform/clock/clock.js';
import { DatabaseWatch } from '../../../platform/database/database-watch.job.js';
import { Database } from '../../../platform/database/database.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { Ledger, LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Town } from '../../../town/rulebook/town.js';
import { HeldCalls, KeptCall } from './held-calls.service.js';
import { HotlineCall } from './hotline-call.entity.js';

/** With no transaction, the database is down. */
export type CallChange = (
  call: HotlineCall,
  transaction: LedgerTransaction | null,
  before: HotlineCall,
) => Promise<void> | void;

/** Where a call's answers are kept: in the database, or in memory until the database is back. */
@Injectable()
export class CallStore {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly watch: DatabaseWatch,
    private readonly held: HeldCalls,
    private readonly clock: Clock,
  ) {}

  async begin(sid: string, town: Town, caller: string | null): Promise<void> {
    const call = this.build(sid, town, caller);
    const isStored = await this.watch.orElse(
      () => insert(this.database.manager, call).then(() => true),
      () => false,
    );
    if (!this.held.find(sid)) this.held.keep(call, { isAhead: !isStored });
  }

  /** A town's number may change during a call, so this comes before the number that was called. */
  async findTown(sid: string): Promise<string | undefined> {
    const find = () => this.database.manager.findOneBy(HotlineCall, { sid });
    return (this.held.find(sid)?.call ?? (await this.watch.orElse(find, () => null)))?.town;
  }

  /** For a call that this process may not have seen begin. */
  join(sid: string, town: Town, caller: string | null): void {
    if (!this.held.find(sid)) this.held.keep(this.build(sid, town, caller));
  }

  /** Takes in what other instances have stored. Returns false if the database is down. */
  refresh(kept: KeptCall): Promise<boolean> {
    const { manager } = this.database;
    const { sid } = kept.call;
    const load = async () => {
      const call = await manager.findOneBy(HotlineCall, { sid });
      const revision = call ? await findRevision(manager, call) : 0;
      if (call && this.held.find(sid) === kept) this.held.keep(call, { revision });
      return true;
    };
    return this.watch.orElse(load, () => false);
  }

  change(sid: string, change: CallChange): Promise<HotlineCall> {
    // Until its held report is filed, the database would make a second one.
    if (this.held.findHeld(sid)) return this.changeInMemory(sid, change);
    return this.watch.orElse(
      () => this.changeInDatabase(sid, change),
      () => this.changeInMemory(sid, change),
    );
  }

  /** `ahead` has answers that were given while the database was down. */
  async changeIn(
    transaction: LedgerTransaction,
    sid: string,
    change: CallChange,
    ahead?: HotlineCall,
  ) {
    const { manager } = transaction;
    if (ahead) await insert(manager, { ...ahead, reportId: null, reference: null, endedAt: null });
    const lock = { mode: 'pessimistic_write' } as const;
    const call = known(await manager.findOne(HotlineCall, { where: { sid }, lock }));
    const before = structuredClone(call);
    if (ahead) {
      const { language, lastHeardAt } = ahead;
      Object.assign(call, {
        language,
        lastHeardAt,
        answers: { ...call.answers, ...ahead.answers },
      });
      call.calledBackAt ??= ahead.calledBackAt;
      call.recordingUrl ??= ahead.recordingUrl;
      call.acceptedDial = ahead.acceptedDial ?? call.acceptedDial;
    }
    await change(call, transaction, before);
    await manager.update(HotlineCall, sid, call);
    return call;
  }

  private async changeInDatabase(sid: string, change: CallChange): Promise<HotlineCall> {
    const kept = this.held.find(sid);
    const ahead = kept?.isAhead ? structuredClone(kept.call) : undefined;
    const { call, revision } = await this.ledger.transaction(async (transaction) => {
      const call = await this.changeIn(transaction, sid, change, ahead);
      return { call, revision: await findRevision(transaction.manager, call) };
    });
    // A transaction that was given up on may end after the call has moved on without it.
    if (this.held.find(sid) === kept) this.held.keep(structuredClone(call), { revision });
    return call;
  }

  private async changeInMemory(sid: string, change: CallChange): Promise<HotlineCall> {
    const kept = this.held.find(sid);
    const call = known(kept?.call ?? null);
    const before = structuredClone(call);
    this.held.keep(call, { isAhead: true, revision: kept?.revision });
    await change(call, null, before);
    return call;
  }

  private build(sid: string, town: Town, caller: string | null): HotlineCall {
    const now = this.clock.now();
    return {
      ...{ sid, town: town.id, caller, language: 'en', answers: {} },
      ...{ startedAt: now, lastHeardAt: now, endedAt: null, calledBackAt: null },
      ...{ recordingUrl: null, acceptedDial: null, reportId: null, reference: null },
    };
  }
}

async function insert(manager: EntityManager, call: HotlineCall): Promise<void> {
  await manager.createQueryBuilder().insert().into(HotlineCall).values(call).orIgnore().execute();
}

async function findRevision(manager: EntityManager, { reference }: HotlineCall): Promise<number> {
  if (!reference) return 0;
  return (await manager.findOneBy(Incident, { caseId: reference }))?.revision ?? 0;
}

function known(call: HotlineCall | null): HotlineCall {
  if (!call) throw new NotFoundError('No call has this id. Ring again.');
  return call;
}
