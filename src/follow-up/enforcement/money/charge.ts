import { type EntityManager, In, IsNull, Not } from 'typeorm';
import { groupBy } from '../../../platform/collections/group-by.js';
import { takeAdvisoryLock } from '../../../platform/database/advisory-lock.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Instrument, type Issued, PENALTIES } from '../instruments/instrument.entity.js';
import { Step } from '../steps/step.entity.js';
import { Violation } from '../violation.entity.js';
import { countDays, type Counted } from './running-count.js';

/** An issued ticket, penalty or fine, with what the town's other cases need to know of it. */
export interface Charge extends Counted, Pick<Issued, 'kind' | 'reference' | 'cents' | 'issuedOn'> {
  violation: Violation;
  isWithdrawn: boolean;
  /** The day on which they complied with the order that it follows. */
  compliedOn?: string;
  /** A hearing has since withdrawn the order that it follows. */
  isOrderUndone: boolean;
  /** A court has ruled on it, and the town cannot change that. */
  isDecided: boolean;
  /** The problems in spite of which staff have let it stand. */
  kept: string[];
}

interface Scope {
  town: string;
  practice: boolean;
  partyIds?: string[];
}

/** In the order of their issue, and with those that were withdrawn. */
export async function loadCharges(manager: EntityManager, { town, practice, partyIds }: Scope) {
  const query = manager
    .createQueryBuilder(Instrument, 'paper')
    .innerJoinAndMapOne('paper.violation', Violation, 'it', 'it.reference = paper.reference')
    .where({ town, kind: In(PENALTIES), issuedOn: Not(IsNull()) })
    .andWhere('it.practice = :practice', { practice })
    .orderBy('paper.issuedOn')
    .addOrderBy('paper.seq');
  if (partyIds)
    query.andWhere('(paper.recipient_ids || it.violator_ids) && :partyIds', { partyIds });
  const papers = (await query.getMany()) as (Issued & { violation: Violation })[];
  if (papers.length === 0) return [];
  const steps = await manager
    .createQueryBuilder(Step, 'step')
    .innerJoin(Instrument, 'paper', 'paper.id = step.instrument_id AND paper.withdrawn_on IS NULL')
    .where({
      kind: In(['complied', 'hearing-decided', 'kept', 'ticket-decided']),
      reversedAt: IsNull(),
    })
    .andWhere('step.reference = ANY (:cases)', { cases: papers.map((it) => it.reference) })
    .orderBy('step.day')
    .getMany();
  const stepsOf = groupBy(steps, ({ reference }) => reference);
  return papers.map((paper, index): Charge => {
    const { id, kind, reference, cents, issuedOn, violation, terms, withdrawnOn } = paper;
    const ofCase = stepsOf.get(reference) ?? [];
    const own = ofCase.filter(({ instrumentId }) => instrumentId === id);
    const compliance = ofCase.findLast(
      (it) => it.kind === 'complied' && (!terms.orderId || it.instrumentId === terms.orderId),
    );
    return {
      ...{ id, kind, reference, cents, issuedOn, violation },
      ...daysOf(paper),
      // A request for a criminal complaint is addressed to the court.
      partyIds: kind === 'criminal-fine' ? violation.violatorIds : paper.recipientIds,
      isWithdrawn: withdrawnOn !== null,
      counts: kind === 'ticket' && !withdrawnOn && !own.some(isDismissal),
      ...(terms.offenses ?? readOffenses(paper, () => papers.slice(0, index))),
      compliedOn: compliance?.day,
      isOrderUndone: ofCase.some(
        (it) =>
          it.kind === 'hearing-decided' &&
          it.instrumentId === terms.orderId &&
          it.detail === 'withdrawn',
      ),
      isDecided: own.some((it) => it.kind === 'ticket-decided'),
      kept: own.flatMap((it) => (it.kind === 'kept' ? (it.detail?.split(' ') ?? []) : [])),
    };
  });
}

/** A town's cases take turns to charge, so that two cannot take one number or one day. */
export async function lockCharges({ manager, town }: CaseFile): Promise<void> {
  await takeAdvisoryLock(manager, `charges:${town}`);
}

export const isDismissal = ({ kind, detail }: Pick<Step, 'kind' | 'detail'>) =>
  kind === 'ticket-decided' && detail !== 'responsible';

function daysOf({ issuedOn, terms: { from = issuedOn, to = from } }: Issued) {
  return { from, to };
}

/** A ticket from before the count was stored has it only in its printed words. */
function readOffenses(ticket: Issued, issuedBefore: () => Issued[]) {
  const prior = Number(readPrinted(ticket, /Earlier offenses: (\d+)\./) ?? 0);
  if (ticket.kind !== 'ticket' || ticket.terms.priorOffenses === undefined) return { prior };
  const counted = issuedBefore().filter(
    (it) =>
      it.kind === 'ticket' &&
      (!it.withdrawnOn || it.withdrawnOn > ticket.issuedOn) &&
      daysOf(it).from < daysOf(ticket).from &&
      it.recipientIds.some((id) => ticket.recipientIds.includes(id)),
  );
  return { prior, elsewhere: Math.max(0, prior - countDays(counted.map(daysOf))) };
}

/** The last match, since the drafter's own words come before Spillway's. */
export function readPrinted({ paper }: Pick<Instrument, 'paper'>, pattern: RegExp) {
  return [...JSON.stringify(paper).matchAll(new RegExp(pattern, 'g'))].at(-1)?.[1];
}
