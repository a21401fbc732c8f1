import { Injectable } from '@nestjs/common';
import { ItAlarm } from '../../../alerts/it-alarms/it-alarm.service.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { OptOuts } from '../../../platform/outbox/opt-outs.service.js';
import { forTexting } from '../../../platform/text/texting.js';
import { type Limit, RateLimits } from '../../../platform/web/rate-limits.service.js';
import { detectLanguage } from './detect-language.js';
import { InboundText, lockAndFindText } from './inbound-text.entity.js';
import { readMeaning } from './meaning.js';
import { readOwnWords } from './own-words.js';
import { NOTHING_TO_ANSWER, REPLIES, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { ResponderTexts } from './responder-texts.service.js';
import { TextReports } from './text-reports.service.js';
import { findThread } from './text-thread.entity.js';
import type { Text } from './text.js';

const REPLIES_TO_CHATTER = { name: 'reminders', count: 2, minutes: 10 };
/** A driver sees it on stopping. Their phone may answer it too, and that gets nothing. */
const REPLIES_TO_A_MACHINE = { name: 'reminders to a machine', count: 1, minutes: 60 };

/** Sorts each text that comes in. Whatever is not plainly something else is a report. */
@Injectable()
export class Texts {
  constructor(
    private readonly database: Database,
    private readonly optOuts: OptOuts,
    private readonly alarm: ItAlarm,
    private readonly responders: ResponderTexts,
    private readonly reports: TextReports,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Returns the reply, if there is one. */
  async receive(whole: Text): Promise<string | null> {
    const { sid, media } = whole;
    const earlier = await this.database.manager.findOneBy(InboundText, { sid });
    if (earlier) return earlier.reply;

    if (await this.optsOutOrIn(whole)) return this.reply(whole, null);

    const { words, aside } = readOwnWords(whole.body);
    const text = { ...whole, body: words };
    const meaning = readMeaning(words);
    const reading = await this.responders.read(text, meaning, await this.hasThread(text));
    if (reading?.kind === 'answered') return reading.reply;
    if (reading?.kind === 'chatter') {
      const limit = aside === 'auto-reply' ? REPLIES_TO_A_MACHINE : REPLIES_TO_CHATTER;
      return this.reply(text, reading.reply, limit);
    }
    if (reading) {
      const { body, place, preface } = reading;
      return this.reports.take({ ...text, body, place }, preface);
    }

    if (aside && media.length === 0) {
      if (aside !== 'help') return this.reply(text, null);
      const { help } = REPLIES[detectLanguage(whole.body)];
      return this.reply(text, forTexting(help), REPLIES_TO_THE_PUBLIC);
    }
    const isOnlyAnAnswer = 'rest' in meaning && !meaning.rest && media.length === 0;
    return isOnlyAnAnswer
      ? this.reply(text, NOTHING_TO_ANSWER, REPLIES_TO_THE_PUBLIC)
      : this.reports.take(text);
  }

  private async optsOutOrIn({ sender, body }: Text): Promise<boolean> {
    const { kind } = readMeaning(body);
    // "Yes" is also an ordinary answer, and opts in only a number that had opted out.
    if (kind === 'opt-in') return (await this.optOuts.remove(sender)) || !/yes/i.test(body);
    if (kind !== 'opt-out') return false;
    await this.optOuts.add(sender);
    await this.alarm.optedOut(sender);
    return true;
  }

  private async hasThread({ sender, line }: Text): Promise<boolean> {
    const { manager } = this.database;
    return (await findThread(manager, sender, this.clock.now(), line?.town.id)) !== null;
  }

  private reply(text: Text, words: string | null, limit?: Limit) {
    const { sid, sender } = text;
    return this.database.transaction(async (manager) => {
      const earlier = await lockAndFindText(manager, text);
      if (earlier) return earlier.reply;
      const reply = !limit || (await this.limits.allow(manager, limit, sender)) ? words : null;
      await manager.insert(InboundText, { sid, reply });
      return reply;
    });
  }
}
