import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { Database } from '../../database/database.js';
import type { CaseFile } from '../../ledger/case-file.js';
import { Ledger } from '../../ledger/ledger.js';
import { Outbox } from '../../outbox/outbox.js';
import { clip, oneLine } from '../../text/plain-text.js';
import { type AcknowledgedVia, Alert } from '../alert.entity.js';

type Listener = (file: CaseFile) => Promise<void>;

@Injectable()
export class Acknowledgements {
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly outbox: Outbox,
  ) {}

  onAcknowledged(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** The alert that has taken this one's place, if it still wants an answer. */
  async openSuccessorOf(id: string): Promise<Alert | null> {
    const { manager } = this.database;
    const { caseId, agency, endedAt } = await manager.findOneByOrFail(Alert, { id });
    if (!endedAt) return null;
    return manager.findOneBy(Alert, {
      caseId,
      agency,
      endedAt: IsNull(),
      acknowledgedAt: IsNull(),
    });
  }

  /** Stops one department's ladder. The first answer stands, and a repeat changes nothing. */
  acknowledge(
    { id, caseId }: Pick<Alert, 'id' | 'caseId'>,
    name: string | undefined,
    via: AcknowledgedVia,
  ): Promise<Alert> {
    return this.ledger.withCase(caseId, async (file) => {
      const alert = await file.manager.findOneByOrFail(Alert, { id });
      if (alert.acknowledgedAt) return alert;

      const by = name ? clip(oneLine(name), 200) : null;
      const answer = {
        acknowledgedAt: file.now,
        acknowledgedBy: by,
        acknowledgedVia: via,
        nextStepAt: null,
      };
      await file.manager.update(Alert, id, answer);
      file.record('alert.acknowledged', { alert: id, agency: alert.agency, via }, { by });
      if (!alert.drill) {
        await this.outbox.windDown(file, id);
        for (const listener of this.listeners) await listener(file);
      }
      return Object.assign(alert, answer);
    });
  }
}
