import { Injectable } from '@nestjs/common';
import { later } from '../clock/clock.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.js';
import { clip, oneLine, plainText } from '../text/plain-text.js';
import { Delivery } from './delivery.entity.js';
import { FlaggedAddress } from './flagged-address.entity.js';
import { isInDoubt, isRedialed, movesForward, type Outcome, retryDelay } from './outcome.js';

/** `fault` is false for what nobody can mend, such as a call that rang out. */
type TroubleListener = (file: CaseFile, delivery: Delivery, fault: boolean) => Promise<void>;

/** Writes down what became of each delivery, and says when one should no longer be relied on. */
@Injectable()
export class Outcomes {
  private readonly listeners: TroubleListener[] = [];

  constructor(private readonly ledger: Ledger) {}

  onTrouble(listener: TroubleListener): void {
    this.listeners.push(listener);
  }

  record({ id, caseId }: Pick<Delivery, 'id' | 'caseId'>, outcome: Outcome): Promise<void> {
    return this.ledger.withCase(caseId, (file) => this.recordIn(file, id, outcome));
  }

  async recordIn(file: CaseFile, id: string, outcome: Outcome): Promise<void> {
    const delivery = await file.manager.findOneByOrFail(Delivery, { id });
    if ('addressWorks' in outcome && outcome.addressWorks) {
      const { channel, address } = delivery;
      await file.manager.delete(FlaggedAddress, { channel, address });
    }
    if (movesForward(delivery.status, outcome)) await this.apply(file, delivery, outcome);
  }

  private async apply(file: CaseFile, before: Delivery, outcome: Outcome): Promise<void> {
    const status = isRedialed(before, outcome) ? 'pending' : outcome.status;
    const problem = 'problem' in outcome ? clip(oneLine(plainText(outcome.problem)), 200) : null;
    const left = status === 'sent' || status === 'delivered' || 'unanswered' in outcome;
    const sentAt = before.sentAt ?? (left ? file.now : null);
    const changes = {
      status,
      problem,
      dueAt: status === 'pending' ? later(file.now, retryDelay({ ...before, sentAt })) : null,
      sentAt,
    };
    await file.manager.update(Delivery, before.id, changes);

    // A receiver that stays down all night is one entry, not thousands.
    if (status !== before.status || problem !== before.problem) {
      const providerId = 'providerId' in outcome ? outcome.providerId : undefined;
      file.record(
        `delivery.${status === 'pending' ? 'retrying' : status}`,
        { delivery: before.id, attempts: before.attempts, providerId },
        problem ? { problem } : undefined,
      );
    }

    const delivery = Object.assign(before, changes);
    const flag = 'flag' in outcome ? outcome.flag : undefined;
    if (flag && problem) {
      const { channel, address } = delivery;
      const flagged = { channel, address, flag, problem, flaggedAt: file.now };
      await file.manager.upsert(FlaggedAddress, flagged, ['channel', 'address']);
    }
    if (!isInDoubt(delivery)) return;
    const fault = outcome.status === 'pending' || flag !== undefined;
    for (const listener of this.listeners) await listener(file, delivery, fault);
  }
}
