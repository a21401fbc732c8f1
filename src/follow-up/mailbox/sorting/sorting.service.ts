import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { tellsOfHarm } from '../../../alerts/content/dangers.js';
import { Cases } from '../../../cases/cases.service.js';
import { Duty } from '../../../cases/duties/duty.entity.js';
import { FirmTokens } from '../../../cases/private-links/firm-tokens.service.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import type { CaseFile } from '../../../platform/ledger/case-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Log } from '../../../platform/log/log.js';
import { Outcomes } from '../../../platform/outbox/outcomes.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { Spill } from '../../../spills/spill.entity.js';
import { withoutPrivateLinks } from '../../../platform/text/private-links.js';
import { MailFiling } from '../filing/filing.service.js';
import type { Fetched } from '../imap/connection.js';
import { MailStore } from '../mail-store.service.js';
import { claim, newMail } from '../new-mail.js';
import { type Mail, readMail } from '../reading/read-mail.js';
import { ReceivedMail, SeenMail } from '../received-mail.entity.js';
import { AlertReplies } from './alert-replies.service.js';
import { MailAlarms } from './mail-alarms.service.js';
import { PartyReplies } from './party-replies.service.js';
import { isOurOwn, screen, type Sorted } from './screening.js';
import { findSent, type SentMessage } from './sent-message.js';

/** Decides what each message in the mailbox is, and acts on it or leaves it for staff. */
@Injectable()
export class Sorting {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly store: MailStore,
    private readonly filing: MailFiling,
    private readonly parties: PartyReplies,
    private readonly alerts: AlertReplies,
    private readonly outcomes: Outcomes,
    private readonly alarms: MailAlarms,
    private readonly firms: FirmTokens,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** It throws only if the database fails, so no message can hold up those behind it. */
  async take(fetched: Fetched, othersFrom: Date): Promise<void> {
    const { manager } = this.database;
    const { uid, raw, isWhole } = fetched;
    const now = this.clock.now();
    const mail = await readMail(raw).catch(() => null);
    const stamped = fetched.arrivedAt ?? mail?.receivedAt ?? now;
    const fingerprint =
      mail?.fingerprint ?? sha256(`${raw.length > 0 ? sha256(raw) : uid} ${stamped.toISOString()}`);
    if (await manager.existsBy(SeenMail, { fingerprint })) {
      // A crash may have come between storing it and telling DPW, who are told only once.
      const untold = await manager.findOneBy(ReceivedMail, {
        fingerprint,
        mayBeSpill: true,
        waiting: true,
      });
      if (untold) await this.alarms.mayBeSpill(untold);
      return;
    }
    if (mail && isOurOwn(mail, this.settings)) return;
    const sent = mail && (await findSent(manager, mail.answers));
    // A move to another server can give old mail a new date, but not a new header.
    if (!sent && (stamped < othersFrom || (mail?.receivedAt ?? stamped) < othersFrom)) return;

    // The server's clock may differ from ours, but no reply comes before what it answers.
    const earliest = sent && 'delivery' in sent ? sent.delivery.createdAt.getTime() : 0;
    const arrivedAt = new Date(Math.min(Math.max(stamped.getTime(), earliest), now.getTime()));
    const row = newMail(mail ?? { fingerprint }, arrivedAt);
    Object.assign(row, await this.store.findOwner(row, sent));
    // A bounce returns the message apart from its own text, perhaps with soft line breaks.
    const source = raw.toString('latin1').replace(/=\r?\n/g, '');
    const joinsTowns = await this.firms.isMailedLinkIn(`${row.text}\n${source}`);
    if (joinsTowns)
      Object.assign(row, {
        text: withoutPrivateLinks(row.text),
        words: withoutPrivateLinks(row.words),
      });
    const original =
      isWhole && raw.length > 0 && !joinsTowns && !mail?.holdsSignInLink ? raw : null;

    const standing: Sorted | null =
      mail && isWhole
        ? screen(mail, sent, row)
        : {
            reason: isWhole ? 'unreadable' : 'too-large',
            mayBeSpill: !sent && !!mail?.mentionsSpill,
          };
    let stored: ReceivedMail | null;
    if (mail && sent && !standing) {
      stored = await this.act(row, mail, sent, original).catch((error: unknown) => {
        this.log.error('Could not sort an e-mail', error, { case: sent.caseId });
        return this.store.add({ ...row, reason: 'fault' }, original, true);
      });
    } else stored = await this.store.add({ ...row, ...standing }, original, sent !== null);
    if (stored?.mayBeSpill) await this.alarms.mayBeSpill(stored);
  }

  private async act(row: ReceivedMail, mail: Mail, sent: SentMessage, original: Buffer | null) {
    const mayConfirm = 'delivery' in sent && mail.author === 'person';
    const files = mayConfirm ? await this.filing.unpack(row, original) : [];
    const kept = await this.store.whatFits(row, original, true);
    await this.cases.refresh(sent.caseId);

    const stored = await this.ledger.withCase(sent.caseId, async (file) => {
      if (!(await claim(file.manager, row.fingerprint))) return null;
      const save = async (standing: Sorted) => {
        const saved = { ...row, ...standing };
        await file.manager.insert(ReceivedMail, { ...saved, ...kept });
        return saved;
      };
      if (mail.author === 'notice') return save(await this.bounce(file, mail, sent));
      if (!('delivery' in sent)) {
        const reason = await this.alerts.acknowledge(file, sent, mail.words);
        if (reason) return save({ reason });
        const waiting = mail.said.asks || mail.tellsOfSpill || tellsOfHarm(mail.words);
        return save({ outcome: 'acknowledgement', waiting, reason: waiting ? 'says-more' : null });
      }
      const { linkId, reason = null } = await this.parties.judge(file, sent, mail, row.arrivedAt);
      // People report a new spill by answering the last message that they have from the town.
      const isOver = await file.manager.existsBy(Spill, {
        reference: file.id,
        closedAt: Not(IsNull()),
      });
      const isNews = isOver && !linkId && mail.tellsOfSpill && !mail.said.namesRelease;
      const mayBeSpill = mail.said.goesOn || isNews;
      if (!linkId) return save({ reason, mayBeSpill });
      if (!files) return save({ reason: 'no-space', mayBeSpill });
      const saved = await save({ reason, mayBeSpill });
      await this.filing.file(file, saved, files, {
        as: 'confirmation',
        by: null,
        linkId,
        waiting: !!reason,
      });
      return saved;
    });
    await this.cases.refresh(sent.caseId);
    return stored;
  }

  private async bounce(file: CaseFile, { failures }: Mail, sent: SentMessage): Promise<Sorted> {
    // One member of a list may bounce while the rest get it. An alert is not left to that chance.
    const failure = failures.find(({ addresses }) =>
      'delivery' in sent ? addresses.at(-1) === sent.address : addresses.includes(sent.address),
    );
    if (!failure) return { reason: 'unclear-bounce' };
    const problem = `It bounced: ${failure.problem}`;
    const outcome = { status: 'failed', problem, flag: 'broken' } as const;
    if ('delivery' in sent) {
      await this.outcomes.recordIn(file, sent.delivery.id, outcome);
      // Another way of reminding them is looked for now, and not at the next round.
      const chased = { caseId: file.id, remindAt: Not(IsNull()) };
      await file.manager.update(Duty, chased, { remindAt: file.now });
    } else await this.alerts.bounce(file, sent, outcome);
    return { outcome: 'bounce', waiting: false };
  }
}
