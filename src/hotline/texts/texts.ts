import { Injectable } from '@nestjs/common';
import { TextAnswers } from '../../alerts/answers/text-answers.js';
import { OperatorAlarm } from '../../alerts/operator-alarm.js';
import { Database } from '../../database/database.js';
import { OptOuts } from '../../outbox/opt-outs.js';
import { RateLimits } from '../../web/rate-limits.js';
import { InboundText } from './inbound-text.entity.js';
import { meaningOf } from './meaning.js';
import { NOTHING_TO_ANSWER } from './replies.js';
import { type Text, TextReports } from './text-reports.js';

/** Two machines that answer each other, or a forged sender, get no more than this. */
const REPLIES_TO_THE_PUBLIC = { name: 'replies', count: 8, minutes: 60 };
const REPLIES_TO_CHATTER = { name: 'reminders', count: 2, minutes: 10 };

/** Sorts each text that comes in. Whatever is not plainly something else is a report. */
@Injectable()
export class Texts {
  constructor(
    private readonly database: Database,
    private readonly optOuts: OptOuts,
    private readonly alarm: OperatorAlarm,
    private readonly answers: TextAnswers,
    private readonly reports: TextReports,
    private readonly limits: RateLimits,
  ) {}

  /** Returns the reply, if there is one. */
  async receive(text: Text): Promise<string | null> {
    const { manager } = this.database;
    const { sid, sender } = text;
    const earlier = await manager.findOneBy(InboundText, { sid });
    if (earlier) return earlier.reply;

    const reply = await this.answerUnlessReport(text);
    if (reply === undefined) {
      return this.reports.take(text, (within) =>
        this.limits.allow(within, REPLIES_TO_THE_PUBLIC, sender),
      );
    }
    await manager.upsert(InboundText, { sid, reply }, ['sid']);
    return reply;
  }

  /** Undefined where the text is a report. */
  private async answerUnlessReport({ sender, body, media }: Text) {
    const { manager } = this.database;
    const meaning = meaningOf(body);
    if (meaning.kind === 'opt-out') {
      await this.optOuts.add(sender);
      await this.alarm.optedOut(sender);
      return null;
    }
    if (meaning.kind === 'opt-in') {
      // "Yes" is also an ordinary answer, and opts in only a number that had opted out.
      if ((await this.optOuts.remove(sender)) || !/yes/i.test(body)) return null;
    }
    if (meaning.kind === 'ack') {
      const reply = await this.answers.acknowledge(sender, meaning.codes);
      if (reply || meaning.rest) return reply ?? undefined;
      return (await this.limits.allow(manager, REPLIES_TO_THE_PUBLIC, sender))
        ? NOTHING_TO_ANSWER
        : null;
    }
    if (meaning.kind === 'report' || media.length > 0) return undefined;

    // A chief's "on my way" must not page four departments about an unidentified spill.
    const reminder = await this.answers.remind(sender);
    if (!reminder) return undefined;
    return (await this.limits.allow(manager, REPLIES_TO_CHATTER, sender)) ? reminder : null;
  }
}
