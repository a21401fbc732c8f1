import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { isConfirmationDuty, reminderTopic } from '../../../cases/duties/duty.entity.js';
import { PrivateLink } from '../../../cases/private-links/private-link.entity.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Outbox } from '../../../platform/outbox/outbox.service.js';
import { oneLine } from '../../../platform/text/plain-text.js';
import { findDutiesOf } from '../../../spills/duties/duty-holders.js';
import { SpillAddressee } from '../../../spills/duties/spill-addressee.service.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { Spill } from '../../../spills/spill.entity.js';
import type { Mail } from '../reading/read-mail.js';
import type { Reason } from '../reasons.js';
import type { SentLetter } from './sent-message.js';

/** With a `linkId` it counts. With a `reason` a person reads it, whether it counts or not. */
export interface Verdict {
  linkId?: string;
  reason?: Reason;
}

/** Decides whether a reply, from the address that was written to, is the party's confirmation. */
@Injectable()
export class PartyReplies {
  constructor(
    private readonly addressees: SpillAddressee,
    private readonly outbox: Outbox,
  ) {}

  async judge(file: CaseFile, sent: SentLetter, mail: Mail, arrivedAt: Date): Promise<Verdict> {
    const { manager, id } = file;
    const spill = await manager.findOneBy(Spill, { reference: id });
    if (!spill) return { reason: 'other-message' };
    const linkId = await this.findLink(file, spill, mail.sender);
    if (!linkId) return { reason: 'not-party' };

    const owed = (await findDutiesOf(manager, id)).filter(
      (it) =>
        isConfirmationDuty(it) && it.startedAt <= arrivedAt && !(it.metAt && it.metAt <= arrivedAt),
    );
    if (owed.length === 0) return { reason: 'not-owed' };
    let wasAsked = sent.delivery.message.reply === 'confirms';
    for (const duty of owed) {
      const reminders = await this.outbox.about(file, reminderTopic(duty));
      wasAsked ||= reminders.some((it) => it.id === sent.delivery.id);
    }

    const { meaning, isOutright, namesRelease, asks, goesOn } = mail.said;
    if (!(wasAsked && sent.isDirect) && !namesRelease) return { reason: 'other-message' };
    if (quotesUnmarked(mail, sent)) return { reason: 'unclear' };
    if (meaning === 'confirms' && !isOutright) return { linkId, reason: 'check-words' };
    if (meaning === 'confirms') return { linkId, reason: asks || goesOn ? 'says-more' : undefined };
    return meaning === 'unclear' && mail.hasPdf
      ? { linkId, reason: 'check-file' }
      : { reason: meaning };
  }

  /**
   * The sender's private link. A confirmation that is tied to it stops counting, as one made on
   * that page does, if staff later name another party.
   */
  private async findLink(
    file: CaseFile,
    spill: Spill,
    sender: string,
  ): Promise<string | undefined> {
    const { manager, id: caseId } = file;
    const { holder, addressee } = (await this.addressees.of(file, spill)) ?? {};
    if (holder && addressee?.email?.toLowerCase() === sender)
      return (await manager.findOneBy(PrivateLink, { caseId, ...holder, revokedAt: IsNull() }))?.id;
    if (!spill.partyId) return undefined;
    // Staff have taken this reporter's notice to be the party's.
    const notices = { reference: caseId, role: 'responsible', partyId: spill.partyId } as const;
    const own = (await manager.findBy(Report, notices)).find(
      ({ reporterEmail }) => reporterEmail?.toLowerCase() === sender,
    );
    return own && (await manager.findOneBy(PrivateLink, { caseId, reportId: own.id }))?.id;
  }
}

/** Our own last lines tell them to write "I confirm", and must never be taken for their words. */
function quotesUnmarked({ words }: Mail, { delivery }: SentLetter): boolean {
  const ending = delivery.message.body.split('\n\n').at(-1) ?? '';
  return oneLine(words).includes(oneLine(ending).slice(0, 40));
}
