import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Case } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { NO_SPACE } from '../../../platform/attachments/spool.js';
import { serves, type Staff } from '../../../platform/auth/staff.js';
import { Clock, later, MINUTE } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { refuseIfDisposed } from '../../../spills/disposal.entity.js';
import { findGroup } from '../../../spills/linking/group.js';
import { loadOnset, refuseIfTooEarly } from '../../../spills/onset.js';
import { readPastTime } from '../../../spills/past-time.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { MailStore } from '../mail-store.service.js';
import { claim, UNDECIDED } from '../new-mail.js';
import { type FiledAs, isFiled, ReceivedMail } from '../received-mail.entity.js';
import type { SentMessage } from '../sorting/sent-message.js';
import { MailFiling } from './filing.service.js';

export interface Choice {
  as: FiledAs;
  /** As typed, in place of the time that it arrived. */
  receivedAt?: string;
}

/** What staff do with an e-mail. Each may be sent twice, and each can be undone. */
@Injectable()
export class MailDecisions {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly store: MailStore,
    private readonly filing: MailFiling,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  async fileWaiting(id: string, reference: string, choice: Choice, staff: Staff): Promise<void> {
    const mail = await this.store.find(id, staff);
    const found = await this.cases
      .find(undefined, reference.toUpperCase(), staff)
      .catch((error: unknown) => {
        throw error instanceof NotFoundError ? new FieldError('case', error.detail) : error;
      });
    if (choice.as === 'confirmation') await this.refuseAnotherCase('case', mail, null, found);
    await this.file(mail, await this.store.originalOf(mail), found, choice, staff);
  }

  /** One wrong digit would meet another firm's duty, and send that firm a receipt. */
  async refuseAnotherCase(
    field: string,
    mail: ReceivedMail,
    sent: SentMessage | null,
    { id }: Case,
  ) {
    const { manager } = this.database;
    // Its words may well cite another case, which its subject would not.
    const { caseId } = await this.store.findOwner({ ...mail, words: '' }, sent);
    if (!caseId || !(await manager.existsBy(Spill, { reference: id }))) return;
    if ((await findGroup(manager, id)).includes(caseId)) return;
    throw new FieldError(
      field,
      `This e-mail is about another case. If it confirms ${id} too, file it as correspondence, and log the confirmation by hand.`,
    );
  }

  /** `mail` may be one that is not stored yet. If it is, its stored time stands, unless another is typed. */
  async file(
    mail: ReceivedMail,
    original: Buffer | null,
    found: Case,
    choice: Choice,
    staff: Staff,
  ) {
    const { as, receivedAt } = choice;
    const { calendar } = this.rulebook.get(found.town);
    const typed = readPastTime('receivedAt', receivedAt, calendar, { at: this.clock.now() });
    if (as === 'confirmation' && found.kind !== 'spill')
      throw new FieldError('as', 'Only a spill can be confirmed. File it as correspondence.');
    const files = await this.filing.unpack(mail, original);
    if (!files) throw new ConflictError(NO_SPACE);
    await this.ledger.withCase(found.id, async (file) => {
      const { manager } = file;
      await refuseIfDisposed(manager, { reference: found.id });
      if (typed && found.kind === 'spill')
        refuseIfTooEarly('receivedAt', typed, await loadOnset(file), calendar);
      if (await claim(manager, mail.fingerprint)) await manager.insert(ReceivedMail, mail);
      const stored = await lock(manager, mail);
      if (isFiled(stored)) {
        const isRepeat = stored.caseId === found.id && stored.outcome === as;
        // A time may have been moved up to a minute, to follow the notice.
        const isRetimed = typed && Math.abs(Number(typed) - Number(stored.arrivedAt)) > MINUTE;
        if (isRepeat && !isRetimed) return;
        if (isRepeat)
          throw new ConflictError('This e-mail is already filed at another time. Undo that first.');
        const where = serves(staff, stored.town ?? '')
          ? `on ${stored.caseId ?? ''}`
          : 'in another town';
        throw new ConflictError(
          `This e-mail is already filed as ${stored.outcome === 'confirmation' ? 'a confirmation' : 'correspondence'} ${where}. Undo that first.`,
        );
      }
      const given = typed ?? stored.arrivedAt;
      const arrivedAt = as === 'confirmation' ? await afterNotice(file, given) : given;
      // The stored text may have been cut or erased, and the ledger's must be that of `original`.
      await this.filing.file(file, { ...mail, id: stored.id, arrivedAt }, files, {
        as,
        by: staff.name,
      });
    });
    await this.cases.refresh(found.id);
  }

  /** Takes it off the queue. One that was filed or acted on stays so. */
  async dismiss(id: string, staff: Staff): Promise<void> {
    const mail = await this.store.find(id, staff);
    await this.database.transaction(async (manager) => {
      const { outcome } = await lock(manager, mail);
      const dismissed = {
        outcome: 'dismissed',
        decidedAt: this.clock.now(),
        decidedBy: staff.name,
      } as const;
      await manager.update(ReceivedMail, id, { waiting: false, ...(!outcome && dismissed) });
    });
  }

  /** Puts it back in the queue. An ACK or a bounce has had its effect, which stays. */
  async undo(id: string, reason: string | undefined, staff: Staff): Promise<void> {
    const mail = await this.store.find(id, staff);
    if (isFiled(mail) && !reason) throw new FieldError('reason', 'Say why, for the case’s record.');
    await this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      const file = mail.caseId ? await transaction.lock(mail.caseId) : null;
      const stored = await lock(manager, mail);
      if (!stored.outcome) return;
      if (stored.caseId !== mail.caseId || stored.outcome !== mail.outcome)
        throw new ConflictError('Someone has just changed what was done with this e-mail.');
      if (file && reason && isFiled(stored)) {
        const original = await this.store.originalOf(stored, manager);
        await this.filing.unfile(file, stored, original, { by: staff.name, reason });
      } else if (stored.outcome === 'dismissed' || stored.outcome === 'automatic') {
        await manager.update(ReceivedMail, id, {
          ...UNDECIDED,
          waiting: true,
          reason: stored.reason ?? 'undone',
        });
      } else throw new ConflictError('An ACK or a bounce cannot be undone.');
    });
    if (mail.caseId) await this.cases.refresh(mail.caseId);
  }
}

async function lock(manager: EntityManager, { fingerprint }: ReceivedMail): Promise<ReceivedMail> {
  const options = { where: { fingerprint }, lock: { mode: 'pessimistic_write' } } as const;
  const stored = await manager.findOne(ReceivedMail, options);
  if (stored) return stored;
  throw new ConflictError(
    'This e-mail was taken in before, and has since been deleted. Log what it says by hand.',
  );
}

/** A mail server's clock is not ours, and its stamp has no fractions of a second. */
async function afterNotice({ manager, id }: CaseFile, arrivedAt: Date): Promise<Date> {
  const notices = (await manager.findBy(Report, { reference: id }))
    .map(({ receivedAt }) => receivedAt.getTime())
    .filter((at) => at < later(arrivedAt, MINUTE).getTime());
  if (notices.length > 0) return new Date(Math.max(arrivedAt.getTime(), ...notices));
  throw new ConflictError(
    'This e-mail arrived before the notice, so it cannot confirm it. File it as correspondence.',
  );
}
