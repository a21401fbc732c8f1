import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { type FindOptionsWhere, In, IsNull, Not, Raw } from 'typeorm';
import { Case } from '../../cases/case.entity.js';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { FileSpace } from '../../platform/attachments/file-space.service.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { OnEvent } from '../../platform/events/events.service.js';
import { Settings } from '../../platform/settings/settings.js';
import { folded } from '../../platform/text/language.js';
import { clip } from '../../platform/text/plain-text.js';
import { DisposalProposed } from '../../records/retention/retention-queries.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Party } from '../../town/parties/party.entity.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { claim } from './new-mail.js';
import { ReceivedMail } from './received-mail.entity.js';
import type { SentMessage } from './sorting/sent-message.js';

/** Anyone can write to the mailbox, so what is not filed has this much of the quota for files. */
const SHARE_OF_QUOTA = 0.1;
/** Other mail stops at half of that, which leaves room for replies to Spillway. */
const SHARE_FOR_OTHERS = SHARE_OF_QUOTA / 2;
const TEXT_WHEN_FULL = 2000;
const UNFILED_BYTES = `
  SELECT coalesce(sum(coalesce(octet_length(original), 0) + octet_length(text) + octet_length(words)), 0)::float8 AS bytes
  FROM received_mail WHERE original_id IS NULL`;

/** Lists leave out each message's text. */
const LISTED = {
  ...{ id: true, town: true, caseId: true, arrivedAt: true, sender: true, subject: true },
  ...{ waiting: true, reason: true, mayBeSpill: true, outcome: true },
};

/** Keeps received mail, and says whose it is. */
@Injectable()
export class MailStore {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly space: FileSpace,
    private readonly settings: Settings,
  ) {}

  /** Null if it was here already. */
  async add(row: ReceivedMail, original: Buffer | null, isReply: boolean) {
    const kept = await this.whatFits(row, original, isReply);
    return this.database.transaction(async (manager) => {
      if (!(await claim(manager, row.fingerprint))) return null;
      await manager.insert(ReceivedMail, { ...row, ...kept });
      return row;
    });
  }

  async whatFits({ text, words }: ReceivedMail, original: Buffer | null, isReply: boolean) {
    const [{ bytes }] = await this.database.manager.query<[{ bytes: number }]>(UNFILED_BYTES);
    const room = this.settings.fileQuota * (isReply ? SHARE_OF_QUOTA : SHARE_FOR_OTHERS) - bytes;
    const size = (original?.length ?? 0) + Buffer.byteLength(text + words);
    if (size <= room && !(await this.space.isLow())) return { text, words, original };
    return { text: clip(text, TEXT_WHEN_FULL), words: clip(words, TEXT_WHEN_FULL), original: null };
  }

  /** A reference that someone typed proves nothing, and only shows staff where to look. */
  async findOwner({ sender, subject, words }: ReceivedMail, sent: SentMessage | null) {
    const { manager } = this.database;
    const typed = `${subject} ${words}`.toUpperCase().match(/\b(?:\d{4}|[A-Z])-\d{4,10}\b/g) ?? [];
    const named = await manager.findBy(Case, { id: In(sent ? [sent.caseId] : typed.slice(0, 20)) });
    const [found] = named;
    if (found && named.length === 1) return { town: found.town, caseId: found.id };
    if (sent && 'delivery' in sent) return { town: sent.delivery.town };

    const towns = await this.directory.townsTakingReports();
    const email = Raw((column) => `lower(${column}) = :sender`, { sender });
    const theirs = (await manager.findBy(Party, { email })).map(({ town }) => town);
    const mentioned = towns
      .filter(({ name }) => folded(`${subject} ${words}`).includes(folded(name)))
      .map(({ id }) => id);
    const clues = [
      named.map(({ town }) => town),
      mentioned.filter((id) => theirs.includes(id)),
      // One town's party may be writing of another town.
      [...theirs, ...mentioned],
      towns.map(({ id }) => id),
    ];
    return { town: clues.find((ids) => new Set(ids).size === 1)?.[0] ?? null };
  }

  async find(id: string, staff: Staff): Promise<ReceivedMail> {
    const where = isUUID(id) && (await this.visibleTo(staff, { id }));
    const mail = where && (await this.database.manager.findOneBy(ReceivedMail, where));
    if (mail) return mail;
    throw new NotFoundError('There is no such e-mail.');
  }

  /** What may be a spill comes first, and then what has waited longest. Also gives how many in all. */
  async waiting(staff: Staff, slice: { skip?: number; take: number }) {
    const where = await this.visibleTo(staff, { waiting: true });
    const order = { mayBeSpill: 'DESC', arrivedAt: 'ASC', id: 'ASC' } as const;
    return this.database.manager.findAndCount(ReceivedMail, {
      select: LISTED,
      where,
      order,
      ...slice,
    });
  }

  async handled(staff: Staff, slice: { skip: number; take: number }): Promise<ReceivedMail[]> {
    const where = await this.visibleTo(staff, { waiting: false });
    const order = { arrivedAt: 'DESC', id: 'ASC' } as const;
    return this.database.manager.find(ReceivedMail, { select: LISTED, where, order, ...slice });
  }

  about(caseId: string): Promise<ReceivedMail[]> {
    const order = { waiting: 'DESC', arrivedAt: 'DESC' } as const;
    return this.database.manager.find(ReceivedMail, {
      select: LISTED,
      where: { caseId },
      order,
      take: 50,
    });
  }

  /** Null where it was never kept, or has been erased. */
  async originalOf({ id, originalId }: ReceivedMail, manager = this.database.manager) {
    const select = { id: true, original: true };
    const holder = originalId
      ? await manager.findOne(Attachment, { where: { id: originalId }, select })
      : await manager.findOne(ReceivedMail, { where: { id }, select });
    return holder?.original ?? null;
  }

  isKept({ id, originalId }: ReceivedMail): Promise<boolean> {
    const { manager } = this.database;
    return originalId
      ? manager.existsBy(Attachment, { id: originalId })
      : manager.existsBy(ReceivedMail, { id, original: Not(IsNull()) });
  }

  timeZoneOf({ town }: ReceivedMail): string {
    return (this.rulebook.find(town ?? '') ?? this.rulebook.towns[0])?.calendar.timeZone ?? 'UTC';
  }

  @OnEvent(DisposalProposed)
  async keepUnread({ manager, reference, obstacles }: DisposalProposed): Promise<void> {
    if (await manager.existsBy(ReceivedMail, { caseId: reference, waiting: true }))
      obstacles.push(`An e-mail about ${reference} is waiting to be read.`);
  }

  /** Mail of no town is for those who serve them all, unless it may be a spill in any of them. */
  async visibleTo({ towns }: Staff, where: FindOptionsWhere<ReceivedMail>) {
    if (!towns) return [where];
    const servesAll = (await this.directory.townsTakingReports()).every(({ id }) =>
      towns.includes(id),
    );
    return [
      { ...where, town: In(towns) },
      { ...where, town: IsNull(), ...(!servesAll && { mayBeSpill: true }) },
    ];
  }
}
