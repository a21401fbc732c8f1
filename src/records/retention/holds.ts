import { randomUUID } from 'node:crypto';
import { type EntityManager, In, IsNull } from 'typeorm';
import { ConflictError, NotFoundError } from '../../platform/errors/domain-error.js';
import type { ReasonInput } from '../../platform/web/reason.dto.js';
import type { SpillCase } from '../../spills/spill-cases.service.js';
import { LegalHold } from './legal-hold.entity.js';
import { HoldChanged } from './retention.events.js';

export async function placeHold({ file, by }: SpillCase, { reason }: ReasonInput) {
  const id = randomUUID();
  const hold = { id, town: file.town, reference: file.id, reason };
  await file.manager.insert(LegalHold, { ...hold, placedAt: file.now, placedBy: by });
  file.record(HoldChanged.placed, { hold: id }, { reason, by });
  return { id };
}

export async function releaseHold({ file, by }: SpillCase, id: string, { reason }: ReasonInput) {
  const holds = await file.manager.findBy(LegalHold, { reference: file.id });
  const hold = holds.find((hold) => hold.id === id);
  if (!hold) throw new NotFoundError('This spill has no such hold.');
  if (hold.releasedAt) throw new ConflictError(`${hold.releasedBy ?? ''} has already released it.`);
  await file.manager.update(LegalHold, id, { releasedAt: file.now, releasedBy: by });
  file.record(HoldChanged.released, { hold: id }, { reason, by });
}

/** Each hold in force on these spills, in words. */
export async function holdsOn(manager: EntityManager, references: string[]): Promise<string[]> {
  const holds = await manager.findBy(LegalHold, {
    reference: In(references),
    releasedAt: IsNull(),
  });
  return holds.map(({ reference, reason }) => `${reference} is under a legal hold (${reason}).`);
}
