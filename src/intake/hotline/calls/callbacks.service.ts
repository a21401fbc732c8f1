import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { inTowns, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { CallReturned } from '../hotline.events.js';
import { HotlineCall } from './hotline-call.entity.js';

const WAITING = { endedAt: Not(IsNull()), reportId: IsNull(), calledBackAt: IsNull() };

/** Callers who hung up having said nothing. They wake nobody, and wait for DPW to ring back. */
@Injectable()
export class Callbacks {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
  ) {}

  waiting(staff: Staff): Promise<HotlineCall[]> {
    return this.database.manager.find(HotlineCall, {
      where: { ...WAITING, ...inTowns(staff) },
      order: { startedAt: 'DESC' },
      take: 200,
    });
  }

  async done(sid: string, staff: Staff): Promise<void> {
    const call = await this.database.manager.findOneBy(HotlineCall, { sid, ...inTowns(staff) });
    if (!call) throw new NotFoundError('No call has this id.');
    await this.ledger.withTown(call.town, async (file) => {
      const change = { calledBackAt: file.now };
      const { affected } = await file.manager.update(HotlineCall, { ...WAITING, sid }, change);
      if (affected) file.record(CallReturned, { call: sid }, { by: staff.name });
    });
  }
}
