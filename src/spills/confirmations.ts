import { randomUUID } from 'node:crypto';
import { markStale } from '../cases/case.entity.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { Confirmation } from './confirmation.entity.js';
import { findGroup } from './group.js';
import { Spill } from './spill.entity.js';
import { ConfirmationReceived } from './spill.events.js';

type Arrival = Pick<Confirmation, 'text' | 'enteredBy'> &
  Partial<Pick<Confirmation, 'receivedAt' | 'linkId'>>;

/** Every one is kept, even a repeat. The earliest meets the duty. */
export async function receiveConfirmation(file: CaseFile, arrival: Arrival): Promise<Confirmation> {
  const { text, enteredBy, receivedAt = file.now, linkId = null } = arrival;
  const id = randomUUID();
  const confirmation = {
    id,
    town: file.town,
    reference: file.id,
    text,
    receivedAt,
    enteredAt: file.now,
    enteredBy,
    linkId,
  };
  await file.manager.insert(Confirmation, confirmation);
  const group = await findGroup(
    file.manager,
    await file.manager.findOneByOrFail(Spill, { reference: file.id }),
  );
  await markStale(file.manager, ...group);
  file.record(
    ConfirmationReceived,
    { confirmation: id, receivedAt, link: linkId },
    { text, by: enteredBy },
  );
  return confirmation;
}
