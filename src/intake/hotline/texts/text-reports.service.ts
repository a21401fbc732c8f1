import { Injectable } from '@nestjs/common';
import { dangersIn } from '../../../alerts/dangers.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Ledger, type LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { dialable } from '../../../platform/text/phone-number.js';
import { forTexting } from '../../../platform/text/texting.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { Additions } from '../../../spills/additions.service.js';
import { Classifier } from '../../../spills/classifier.service.js';
import { readDangers } from '../../../spills/read-dangers.js';
import { PUBLIC_REPORTS } from '../../../spills/report-limit.js';
import { receiptPath, Report } from '../../../spills/report.entity.js';
import { Reports } from '../../../spills/reports.service.js';
import { Spill } from '../../../spills/spill.entity.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { Line } from '../lines.service.js';
import { detectLanguage } from './detect-language.js';
import { InboundText } from './inbound-text.entity.js';
import { readMeaning } from './meaning.js';
import { MediaFetcher } from './media-fetcher.job.js';
import { NOT_TAKEN, REPLIES, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { findThread, openThread, TextThread } from './text-thread.entity.js';
import { firstPlace, nextPlace } from './thread-place.js';

export interface Text {
  sid: string;
  sender: string;
  /** Null where the number that was texted belongs to no one town. */
  line: Line | null;
  body: string;
  media: string[];
  /** Where the sender is known to mean, though the words do not say. */
  place?: string | null;
}

/** One refusal says enough. It is counted apart, so that it goes even after many replies. */
const REFUSALS = { name: 'refusals', count: 1, minutes: 10 };

@Injectable()
export class TextReports {
  constructor(
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly limits: RateLimits,
    private readonly reports: Reports,
    private readonly additions: Additions,
    private readonly classifier: Classifier,
    private readonly fetcher: MediaFetcher,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** `preface` answers an ACK that came in the same text, and is always sent. */
  take(text: Text, preface: string | null = null): Promise<string | null> {
    const { sid, sender, line } = text;
    return this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      // One sender's texts take turns, so that two at once do not start two reports.
      await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [sender]);
      const earlier = await manager.findOneBy(InboundText, { sid });
      if (earlier) return earlier.reply;

      const thread = await findThread(manager, sender, this.clock.now(), line?.town.id);
      let words: string | undefined;
      if (await this.limits.allow(manager, PUBLIC_REPORTS, sender)) {
        if (thread) words = await this.add(transaction, text, thread);
        else if (line) words = await this.start(transaction, text, line);
      }
      const limit = words ? REPLIES_TO_THE_PUBLIC : REFUSALS;
      const replies = preface !== null || (await this.limits.allow(manager, limit, sender));
      const reply = replies ? forTexting(`${preface ?? ''} ${words ?? NOT_TAKEN}`) : null;
      await manager.insert(InboundText, { sid, reply });
      return reply;
    });
  }

  private async start(transaction: LedgerTransaction, text: Text, { town, roster }: Line) {
    const { sender, body, media } = text;
    const { location, placeIsGuess } = text.place
      ? { location: text.place, placeIsGuess: false }
      : firstPlace(body);
    const language = detectLanguage(body);
    const report = await this.reports.takeOne(transaction, town, {
      channel: 'sms',
      role: 'witness',
      description: readWords(text),
      location,
      language,
      reporterPhone: dialable(sender),
      // Nobody has looked at the photo yet.
      incomplete: media.length > 0 && !body,
    });
    const file = await transaction.lock(report.reference);
    await openThread(file, sender, report, placeIsGuess);
    await this.fetcher.queue(file, report.id, media);

    const replies = REPLIES[language];
    const link = this.settings.link(receiptPath(report.receiptToken));
    const words = [
      replies.taken(town.name, file.id, link),
      location ? replies.more : replies.where,
    ];
    return [...(roster ? [] : [replies.practice]), ...words].join(' ');
  }

  private async add(transaction: LedgerTransaction, text: Text, thread: TextThread) {
    const file = await transaction.lock(thread.reference);
    const report = await file.manager.findOneByOrFail(Report, { id: thread.reportId });
    const { body } = text;
    const news = readWords(text);
    const town = this.rulebook.get(thread.town);
    const known = { location: report.location, placeIsGuess: thread.placeIsGuess };
    const mayGuess = readMeaning(body).kind === 'report' && !this.describesSpill(town, body);
    const { location, placeIsGuess, elsewhere } = nextPlace(known, body, town.name, mayGuess);
    const language = thread.language === 'en' ? detectLanguage(body) : thread.language;
    const { sender } = thread;
    await file.manager.update(TextThread, { sender, town: town.id }, { placeIsGuess, language });
    await file.manager.update(Report, report.id, { language });

    const { injuries, reachedDrain, ...read } = readDangers({}, { description: body });
    const said = {
      description: report.description ? `${report.description}\n${news}` : news,
      location,
      ...read,
      // A flow can stop, but "nobody else is hurt" takes nothing back.
      injuries: report.injuries ? null : injuries,
      reachedDrain: report.reachedDrain ? null : reachedDrain,
    };
    await this.additions.add(transaction, report, said, { news, elsewhere });
    await this.fetcher.queue(file, report.id, text.media);

    const replies = REPLIES[language];
    const { practice, stoodDownAt, closedAt } = await file.manager.findOneByOrFail(Spill, {
      reference: file.id,
    });
    const isOver = stoodDownAt ?? closedAt;
    const next = isOver ? [replies.calledOff] : location ? [] : [replies.where];
    return [...(practice ? [replies.practice] : []), replies.added(file.id), ...next].join(' ');
  }

  /** Whether the words name a material, an amount or a danger. */
  private describesSpill(town: Town, body: string): boolean {
    const { classification, quantity } = this.classifier.assess(town, { description: body });
    const namesDanger = Object.values(dangersIn(body)).includes(true);
    return classification !== 'unknown' || quantity !== null || namesDanger;
  }
}

function readWords({ body, media }: Text): string {
  return body || (media.length > 0 ? '(photo)' : '(blank)');
}
