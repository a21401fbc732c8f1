import { Injectable } from '@nestjs/common';
import { later } from '../clock/clock.js';
import { Events } from '../events/events.service.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.service.js';
import { updateFlags } from './address-flags.js';
import { Delivery } from './delivery.entity.js';
import { DeliveryOutcomes } from './delivery.events.js';
import {
  describeProblem,
  isInDoubt,
  isRedialed,
  movesForward,
  type Outcome,
  REDIAL_DELAY,
  retryDelay,
} from './outcome.js';

/** A delivery should no longer be relied on. */
export class DeliveryInDoubt {
  constructor(
    readonly file: CaseFile,
    readonly delivery: Delivery,
  ) {}
}

/** Writes down what became of each delivery. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly ledger: Ledger,
    private readonly events: Events,
  ) {}

  record({ id, caseId }: Pick<Delivery, 'id' | 'caseId'>, outcome: Outcome): Promise<void> {
    return this.ledger.withCase(caseId, (file) => this.recordIn(file, id, outcome));
  }

  async recordIn(file: CaseFile, id: string, outcome: Outcome): Promise<void> {
    const delivery = await file.manager.findOneByOrFail(Delivery, { id });
    await updateFlags(file.manager, [{ to: delivery, outcome, keepsFailing: false }], file.now);
    if (movesForward(delivery.status, outcome)) await this.apply(file, delivery, outcome);
  }

  private async apply(file: CaseFile, before: Delivery, outcome: Outcome): Promise<void> {
    const status = isRedialed(before, outcome) ? 'pending' : outcome.status;
    const problem = describeProblem(outcome);
    const left = status === 'sent' || status === 'delivered' || 'unanswered' in outcome;
    const sentAt = before.sentAt ?? (left ? file.now : null);
    const delay = sentAt ? REDIAL_DELAY : retryDelay(before.attempts, before.urgent);
    const changes = {
      status,
      problem,
      dueAt: status === 'pending' ? later(file.now, delay) : null,
      sentAt,
    };
    await file.manager.update(Delivery, before.id, changes);

    // A receiver that stays down all night is one entry, not thousands.
    if (status !== before.status || problem !== before.problem) {
      const providerId = 'providerId' in outcome ? outcome.providerId : undefined;
      file.record(
        DeliveryOutcomes[status],
        { delivery: before.id, attempts: before.attempts, providerId },
        problem ? { problem } : undefined,
      );
    }

    const delivery = Object.assign(before, changes);
    const hasExpired = delivery.expiresAt !== null && delivery.expiresAt <= file.now;
    if (isInDoubt(delivery) && !(hasExpired && delivery.urgent)) {
      await this.events.publish(new DeliveryInDoubt(file, delivery));
    }
  }
}
