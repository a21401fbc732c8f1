import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import { Attachment } from '../../../platform/attachments/attachment.entity.js';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import { FileSpace } from '../../../platform/attachments/file-space.service.js';
import { EMAIL_TYPE, type ReadFile, readFile } from '../../../platform/attachments/read-file.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { clip, spellList } from '../../../platform/text/plain-text.js';
import {
  withoutPrivateLinks,
  withoutPrivateLinksIn,
} from '../../../platform/text/private-links.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { receiveConfirmation, removeConfirmation } from '../../../spills/party/confirmations.js';
import { MailFiled, MailUnfiled } from '../mail.events.js';
import { UNDECIDED } from '../new-mail.js';
import { readMailFiles } from '../reading/read-mail.js';
import { type FiledAs, ReceivedMail } from '../received-mail.entity.js';
import { MailReceipts } from './receipts.service.js';

const LONGEST_CONFIRMATION = 20_000;

interface Decision {
  as: FiledAs;
  /** Null where Spillway decided. */
  by: string | null;
  linkId?: string;
  waiting?: boolean;
}

/** Puts an e-mail in a case, and takes it out again. */
@Injectable()
export class MailFiling {
  constructor(
    private readonly attachments: Attachments,
    private readonly space: FileSpace,
    private readonly receipts: MailReceipts,
  ) {}

  /** The message and then its attachments, or null if they do not fit. Call it with no transaction open. */
  async unpack(mail: ReceivedMail, original: Buffer | null): Promise<ReadFile[] | null> {
    if (!original) return [];
    const allowance = await this.space.open('known');
    const fits = allowance.take(2 * original.length);
    allowance.release();
    if (!fits) return null;
    const name = `E-mail of ${mail.arrivedAt.toISOString().slice(0, 10)}.eml`;
    const files: ReadFile[] = [{ name, type: EMAIL_TYPE, original, shown: null }];
    for (const { name, bytes } of mail.files.length > 0 ? await readMailFiles(original) : [])
      files.push(await readFile(name, bytes));
    return files;
  }

  async file(file: CaseFile, mail: ReceivedMail, files: ReadFile[], decision: Decision) {
    const { as, by, linkId, waiting = false } = decision;
    const { id, arrivedAt, sender, senderName, recipients, subject, text } = mail;
    const { held, added } = await this.attach(file, files, linkId);
    const originalId = held[0]?.id ?? null;
    const photos = held.filter(({ isPhoto }) => isPhoto).map((it) => it.id);
    file.record(
      MailFiled,
      { mail: id, as, arrivedAt, original: originalId, photos },
      // Every role can read a ledger or a confirmation.
      withoutPrivateLinksIn({ sender, senderName, recipients, subject, text, by }),
    );
    const confirmation =
      as === 'confirmation' &&
      (await receiveConfirmation(file, {
        text: describe(mail),
        enteredBy: by ?? (senderName ? `${senderName} <${sender}>` : sender),
        receivedAt: arrivedAt,
        linkId,
        mail: id,
      }));
    if (confirmation) await this.receipts.send(file, mail, confirmation, by === null);
    await file.manager.update(ReceivedMail, id, {
      ...{ town: file.town, caseId: file.id, arrivedAt, waiting, original: null },
      ...{ outcome: as, decidedAt: file.now, decidedBy: by, originalId, attachmentIds: added },
      confirmationId: confirmation ? confirmation.id : null,
    });
  }

  /** Its files stay, marked as withdrawn, since the case's ledger vouches for them. */
  async unfile(
    file: CaseFile,
    mail: ReceivedMail,
    original: Buffer | null,
    note: { by: string; reason: string },
  ) {
    const { id, arrivedAt, confirmationId, attachmentIds } = mail;
    await file.manager.update(Attachment, { id: In(attachmentIds) }, { withdrawnAt: file.now });
    file.record(MailUnfiled, { mail: id, arrivedAt, confirmation: confirmationId }, note);
    if (confirmationId) {
      await removeConfirmation(file, confirmationId);
      await this.receipts.takeBack(file, mail, confirmationId);
    }
    await file.manager.update(ReceivedMail, id, {
      ...UNDECIDED,
      waiting: true,
      reason: 'undone',
      original,
    });
  }

  /** What the party enclosed is its own, as if sent from its page. The message is for staff. */
  private async attach(file: CaseFile, files: ReadFile[], partyLinkId?: string) {
    const { manager, id: caseId } = file;
    const held: Attachment[] = [];
    const added: string[] = [];
    for (const read of files) {
      const linkId = read.type === EMAIL_TYPE ? undefined : partyLinkId;
      const same = {
        caseId,
        sha256: sha256(read.original),
        reportId: IsNull(),
        linkId: linkId ?? IsNull(),
      };
      const wasThere = await manager.existsBy(Attachment, { ...same, withdrawnAt: IsNull() });
      await this.attachments.add(file, read, null, linkId);
      await manager.update(Attachment, same, { withdrawnAt: null });
      const attachment = await manager.findOneByOrFail(Attachment, same);
      held.push(attachment);
      if (!wasThere) added.push(attachment.id);
    }
    return { held, added };
  }
}

function describe({ words, files, subject }: ReceivedMail): string {
  const attached = files.length > 0 ? `Attached: ${spellList(files)}` : '';
  const parts = [clip(withoutPrivateLinks(words), LONGEST_CONFIRMATION), attached].filter(Boolean);
  return (
    parts.join('\n\n') || withoutPrivateLinks(subject) || 'An e-mail with no words of its own.'
  );
}
