import { Injectable } from '@nestjs/common';
import { In, IsNull, Not } from 'typeorm';
import type { Staff } from '../../../platform/auth/staff.js';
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

  waiting({ towns }: Staff): Promise<HotlineCall[]> {
    return this.database.manager.find(HotlineCall, {
      where: { ...WAITING, ...(towns && { town: In(towns) }) },
      order: { startedAt: 'DESC' },
      take: 200,
    });
  }

  async done(sid: string, staff: Staff): Promise<void> {
    const where = { sid, ...(staff.towns && { town: In(staff.towns) }) };
    const call = await this.database.manager.findOneBy(HotlineCall, where);
    if (!call) throw new NotFoundError('No call has this id.');
    await this.ledger.withTown(call.town, async (file) => {
      const change = { calledBackAt: file.now };
      const { affected } = await file.manager.update(HotlineCall, { ...WAITING, sid }, change);
      if (affected) file.record(CallReturned, { call: sid }, { by: staff.name });
    });
  }
}
