import { randomUUID } from 'node:crypto';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { markGroupStale } from '../linking/group.js';
import { ConfirmationReceived } from '../spill.events.js';
import { Confirmation } from './confirmation.entity.js';

type Arrival = Pick<Confirmation, 'text' | 'enteredBy'> &
  Partial<Pick<Confirmation, 'receivedAt' | 'linkId'>> & {
    /** The id of the e-mail that it came as. */
    mail?: string;
  };

/** Every one is kept, even a repeat. The earliest meets the duty. */
export async function receiveConfirmation(file: CaseFile, arrival: Arrival): Promise<Confirmation> {
  const { text, enteredBy, receivedAt = file.now, linkId = null, mail } = arrival;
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
  await markGroupStale(file);
  file.record(
    ConfirmationReceived,
    { confirmation: id, receivedAt, link: linkId, mail },
    { text, by: enteredBy },
  );
  return confirmation;
}

/** For one that was filed by mistake. Whoever calls this tells the ledger why. */
export async function removeConfirmation(file: CaseFile, id: string): Promise<void> {
  await file.manager.delete(Confirmation, { id, reference: file.id });
  await markGroupStale(file);
}
