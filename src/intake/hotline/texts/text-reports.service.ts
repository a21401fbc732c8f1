import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Clock, later } from '../../../platform/clock/clock.js';
import { takeAdvisoryLock } from '../../../platform/database/advisory-lock.js';
import { OnEvent } from '../../../platform/events/events.service.js';
import { Ledger, type LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { forTexting, OPT_OUT_NOTICE } from '../../../platform/text/texting.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { byUrgency } from '../../../spills/reports/report-limit.js';
import { receiptPath, Report } from '../../../spills/reports/report.entity.js';
import { Reports } from '../../../spills/reports/reports.service.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { HeldReportDue } from '../../outage/held-report.js';
import type { Line } from '../lines.service.js';
import { ReportLimits } from '../report-limits.service.js';
import { claimsSpill } from '../calls/yes-or-no.js';
import { detectLanguage } from './detect-language.js';
import { HeldThread } from './held-texts.service.js';
import { InboundText, lockAndFindText } from './inbound-text.entity.js';
import { MediaFetcher } from './media-fetcher.job.js';
import { linksApart, withoutLinksOrCoordinates } from './position.js';
import { notTaken, REPLIES, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { TextAdditions } from './text-additions.service.js';
import { findThread, openThread, TextThread, THREAD_LASTS } from './text-thread.entity.js';
import { describeText, readFirst, type Text } from './text.js';
import { KnownSites } from '../../../town/sites/known-sites.job.js';
import { isPlainYes, spellSite } from '../listed-site.js';
import { clip } from '../../../platform/text/plain-text.js';

/** One refusal says enough. It is counted apart, so that it goes even after many replies. */
const REFUSALS = { name: 'refusals', count: 1, minutes: 10 };

@Injectable()
export class TextReports {
  constructor(
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly limits: RateLimits,
    private readonly reportLimits: ReportLimits,
    private readonly reports: Reports,
    private readonly additions: TextAdditions,
    private readonly fetcher: MediaFetcher,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly sites: KnownSites,
  ) {}

  /** `preface` answers an ACK that came in the same text, and is always sent. */
  take(text: Text, preface: string | null = null): Promise<string | null> {
    const { sid, sender, line } = text;
    return this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      const earlier = await lockAndFindText(manager, text);
      if (earlier) return earlier.reply;

      const thread = await findThread(manager, sender, this.clock.now(), line?.town.id);
      const town = thread ? this.rulebook.get(thread.town) : line?.town;
      const description = linksApart(describeText(text));
      const urgent = !town || this.reportLimits.isUrgent(town, { description });
      let words: string | undefined;
      if (await this.reportLimits.allowText(manager, sender, urgent)) {
        if (thread) words = await this.add(transaction, text, thread);
        else if (line) words = await this.start(transaction, text, line);
      }
      const limit = byUrgency(words ? REPLIES_TO_THE_PUBLIC : REFUSALS, urgent);
      const replies = preface !== null || (await this.limits.allow(manager, limit, sender));
      words ??= notTaken(line?.roster?.staffedLine);
      const reply = replies ? forTexting(`${preface ?? ''} ${words}`) : null;
      await manager.insert(InboundText, { sid, reply });
      return reply;
    });
  }

  @OnEvent(HeldReportDue)
  async fileHeld(due: HeldReportDue<HeldThread>): Promise<void> {
    const { transaction, town, held, said } = due;
    if (held.door !== 'text') return;
    const { manager } = transaction;
    const { sender, texts, placeIsGuess } = held.extra;
    await takeAdvisoryLock(manager, sender);
    const taken = await manager.findBy(InboundText, { sid: In(texts.map(({ sid }) => sid)) });
    const thread = await findThread(manager, sender, held.heldAt, town.id);
    // Another instance may have had the sender's next text. A thread that was opened after this
    // one would have closed is another report's, unless it was opened by one of these.
    if (thread && (taken.length > 0 || thread.closesAt < later(held.heldAt, 2 * THREAD_LASTS))) {
      for (const text of texts.filter(({ sid }) => !taken.some((it) => it.sid === sid))) {
        await this.add(transaction, { ...text, sender, line: null }, thread);
      }
      due.report = { id: thread.reportId, reference: thread.reference };
    } else {
      const report = (due.report = await this.reports.takeOne(transaction, town, said));
      const file = await transaction.lock(report.reference);
      if (!thread) await openThread(file, sender, report, placeIsGuess, held.heldAt);
      await this.fetcher.queue(
        file,
        report.id,
        texts.flatMap(({ media }) => media),
      );
    }
    await manager.upsert(
      InboundText,
      texts.map(({ sid, reply }) => ({ sid, reply })),
      ['sid'],
    );
  }

  private async start(transaction: LedgerTransaction, text: Text, { town, roster }: Line) {
    const { sender, media } = text;
    const { said, placeIsGuess } = readFirst(text);
    const { location, language } = said;
    const report = await this.reports.takeOne(transaction, town, said);
    const file = await transaction.lock(report.reference);
    await openThread(file, sender, report, placeIsGuess);
    await this.fetcher.queue(file, report.id, media);

    const replies = REPLIES[language];
    const link = this.settings.link(receiptPath(report.receiptToken));
    const isOnlyAPlace = said.incomplete && (text.isCard === true || 'latitude' in said);
    const site = this.suggestSite(report, placeIsGuess);
    const asksWhere = text.isCard ? replies.card : replies.where;
    const reply = [
      !roster && replies.practice,
      replies.taken(town.name, file.id, link),
      isOnlyAPlace && replies.what,
      site
        ? replies.atSite(clip(spellSite(site), 80))
        : location
          ? !isOnlyAPlace && replies.more
          : asksWhere,
      claimsSpill(text.body) && replies.yours,
      OPT_OUT_NOTICE[language],
    ];
    return reply.filter(Boolean).join(' ');
  }

  /** Only while the sender has given no place that could be found. */
  private suggestSite({ town, location, latitude, reporterPhone }: Report, placeIsGuess: boolean) {
    const hasPlace = latitude !== null || (location !== null && !placeIsGuess);
    return hasPlace ? undefined : this.sites.suggestedBy(town, reporterPhone);
  }

  private async add(transaction: LedgerTransaction, text: Text, thread: TextThread) {
    const { reference, reportId, sender, town } = thread;
    const { body, media, isCard } = text;
    const file = await transaction.lock(reference);
    const language =
      thread.language === 'en' ? detectLanguage(withoutLinksOrCoordinates(body)) : thread.language;
    await file.manager.update(TextThread, { sender, town }, { language });
    await file.manager.update(Report, reportId, { language });
    // A card alone is news only once it has been fetched and read.
    const words = isCard && !body ? null : describeText(text);
    const report = await file.manager.findOneByOrFail(Report, { id: reportId });
    const site = isPlainYes(body) && this.suggestSite(report, thread.placeIsGuess);
    const location = site
      ? await this.additions.confirmSite(transaction, report, site)
      : await this.additions.add(transaction, thread, { body, words });
    await this.fetcher.queue(file, reportId, media);

    const replies = REPLIES[language];
    const spill = await file.manager.findOneByOrFail(Spill, { reference });
    const isNewClaim = claimsSpill(body) && report.role !== 'responsible';
    const isOver = spill.stoodDownAt ?? spill.closedAt;
    const reply = [
      spill.practice && replies.practice,
      replies.added(reference),
      isOver ? replies.calledOff : !location && (isCard ? replies.card : replies.where),
      isNewClaim && `${replies.yours} ${this.settings.link(receiptPath(report.receiptToken))}`,
    ];
    return reply.filter(Boolean).join(' ');
  }
}
