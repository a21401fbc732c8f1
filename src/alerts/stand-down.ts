import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import type { CaseFile } from '../ledger/case-file.js';
import { Outbox } from '../outbox/outbox.js';
import { Alert } from './alert.entity.js';
import { Updates } from './updates.js';

@Injectable()
export class StandDown {
  constructor(
    private readonly outbox: Outbox,
    private readonly updates: Updates,
  ) {}

  /** Stops every ladder and says so. It acknowledges for nobody. */
  async order(file: CaseFile, by: string, reason: string): Promise<void> {
    await this.stopLadders(file);
    file.record('alerts.stood-down', {}, { by, reason });
    const told = await file.manager.findOneBy(Alert, { caseId: file.id, endedAt: IsNull() });
    if (told) await this.updates.tell(file, told.notice, `STAND DOWN (${by}): ${reason}`, true);
  }

  async stopLadders(file: CaseFile): Promise<void> {
    const { manager, id: caseId } = file;
    for (const { id } of await manager.findBy(Alert, { caseId, nextStepAt: Not(IsNull()) })) {
      await manager.update(Alert, id, { nextStepAt: null });
      await this.outbox.windDown(file, id);
    }
  }
}
