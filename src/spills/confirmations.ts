import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Ledger } from '../ledger/ledger.js';
import { Confirmation } from './confirmation.entity.js';
import { SpillDuties } from './spill-duties.js';

@Injectable()
export class Confirmations {
  constructor(
    private readonly ledger: Ledger,
    private readonly spillDuties: SpillDuties,
  ) {}

  receive(reference: string, text: string, enteredBy: string, arrivedAt?: Date): Promise<void> {
    return this.ledger.withCase(reference, async (file) => {
      const id = randomUUID();
      const receivedAt = arrivedAt ?? file.now;
      await file.manager.insert(Confirmation, {
        id,
        town: file.town,
        reference,
        text,
        receivedAt,
        enteredAt: file.now,
        enteredBy,
      });
      file.record('confirmation.received', { confirmation: id, receivedAt }, { text, enteredBy });
      await this.spillDuties.factsChanged(file);
    });
  }
}
