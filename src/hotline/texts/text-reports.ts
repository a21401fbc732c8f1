import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { Updates } from '../../alerts/updates.js';
import { Clock } from '../../clock/clock.js';
import { Ledger, type LedgerTransaction } from '../../ledger/ledger.js';
import { placeIn } from '../../places/place-in.js';
import { isAlreadyNamed } from '../../places/same-place.js';
import { Settings } from '../../settings/settings.js';
import { Additions } from '../../spills/additions.js';
import { Classifier } from '../../spills/classifier.js';
import { PUBLIC_REPORTS } from '../../spills/report-limit.js';
import { receiptPath, Report } from '../../spills/report.entity.js';
import { Reports } from '../../spills/reports.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { dialable } from '../../text/phone-number.js';
import { forTexting } from '../../text/texting.js';
import { RateLimits } from '../../web/rate-limits.js';
import type { Line } from '../lines.js';
import { InboundText } from './inbound-text.entity.js';
import { languageOf, meaningOf } from './meaning.js';
import { MediaFetcher } from './media-fetcher.js';
import { NOT_TAKEN, REPLIES } from './replies.js';
import { openThread, TextThread } from './text-thread.entity.js';

export interface Text {
  sid: string;
  sender: string;
  /** Null where the number that was texted belongs to no one town. */
  line: Line | null;
  body: string;
  media: string[];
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
    private readonly updates: Updates,
    private readonly fetcher: MediaFetcher,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  take(text: Text, mayReply: (manager: EntityManager) => Promise<boolean>): Promise<string | null> {
    const { sid, sender, line } = text;
    return this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      // One sender's texts take turns, so that two at once do not start two reports.
      await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [sender]);
      const earlier = await manager.findOneBy(InboundText, { sid });
      if (earlier) return earlier.reply;

      const thread = await manager.findOne(TextThread, {
        where: {
          sender,
          closesAt: MoreThan(this.clock.now()),
          ...(line && { town: line.town.id }),
        },
        order: { closesAt: 'DESC' },
      });
      let words: string | undefined;
      if (await this.limits.allow(manager, PUBLIC_REPORTS, sender)) {
        if (thread) words = await this.add(transaction, text, thread);
        else if (line) words = await this.start(transaction, text, line);
      }
      const replies = words ? mayReply(manager) : this.limits.allow(manager, REFUSALS, sender);
      const reply = (await replies) ? forTexting(words ?? NOT_TAKEN) : null;
      await manager.insert(InboundText, { sid, reply });
      return reply;
    });
  }

  private async start(transaction: LedgerTransaction, text: Text, { town, roster }: Line) {
    const { sender, body, media } = text;
    const location = placeIn(body);
    const report = await this.reports.take(transaction, town, {
      channel: 'sms',
      role: 'witness',
      description: wordsOf(text),
      location,
      reporterPhone: dialable(sender),
      // Nobody has looked at the photo yet.
      incomplete: media.length > 0 && !body,
    });
    const file = await transaction.lock(report.reference);
    const language = languageOf(body);
    await openThread(file, sender, report, language);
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
    const { location: known, description } = report;
    const news = wordsOf(text);
    const place = placeIn(text.body) ?? (known ? null : this.answerToWhere(text.body, thread));
    const saidBefore = `${known ?? ''} ${description ?? ''}`;
    const elsewhere = known !== null && place !== null && !isAlreadyNamed(place, saidBefore);

    const said = {
      description: description ? `${description}\n${news}` : news,
      location: elsewhere ? `${place} (and earlier: ${known})` : (known ?? place),
    };
    const added = await this.additions.add(file, report.id, said, elsewhere);
    if (added && !added.paged) await this.updates.tell(file, added.before, news);
    await this.fetcher.queue(file, report.id, text.media);

    const replies = REPLIES[thread.language];
    return [replies.added(file.id), ...(said.location ? [] : [replies.where])].join(' ');
  }

  /** We asked where, so the next words are the place, unless they are about something else. */
  private answerToWhere(body: string, { town }: TextThread): string | null {
    const about = this.classifier.assess(this.rulebook.get(town), { description: body });
    const isAboutSpill = about.decidingWords.length > 0 && about.classification !== 'unknown';
    return isAboutSpill || about.quantity || meaningOf(body).kind !== 'report' ? null : body;
  }
}

function wordsOf({ body, media }: Text): string {
  return body || (media.length > 0 ? '(photo)' : '(blank)');
}
