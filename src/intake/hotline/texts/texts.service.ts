import { Injectable } from '@nestjs/common';
import { ItAlarm } from '../../../alerts/it-alarm.service.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { OptOuts } from '../../../platform/outbox/opt-outs.service.js';
import { type Limit, RateLimits } from '../../../platform/web/rate-limits.service.js';
import { InboundText } from './inbound-text.entity.js';
import { type Meaning, readMeaning } from './meaning.js';
import { NOTHING_TO_ANSWER, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { ResponderTexts } from './responder-texts.service.js';
import { type Text, TextReports } from './text-reports.service.js';
import { findThread } from './text-thread.entity.js';

const REPLIES_TO_CHATTER = { name: 'reminders', count: 2, minutes: 10 };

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
  async receive(text: Text): Promise<string | null> {
    const { sid, body, media } = text;
    const earlier = await this.database.manager.findOneBy(InboundText, { sid });
    if (earlier) return earlier.reply;

    const meaning = readMeaning(body);
    if (await this.optsOutOrIn(text, meaning)) return this.reply(text, null);

    const reading = await this.responders.read(text, meaning, await this.hasThread(text));
    if (reading?.kind === 'answered') return reading.reply;
    if (reading?.kind === 'chatter') return this.reply(text, reading.reply, REPLIES_TO_CHATTER);
    if (reading) {
      const { body, place, preface } = reading;
      return this.reports.take({ ...text, body, place }, preface);
    }

    const isOnlyAnAnswer = 'rest' in meaning && !meaning.rest && media.length === 0;
    return isOnlyAnAnswer
      ? this.reply(text, NOTHING_TO_ANSWER, REPLIES_TO_THE_PUBLIC)
      : this.reports.take(text);
  }

  private async optsOutOrIn({ sender, body }: Text, { kind }: Meaning): Promise<boolean> {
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

  private async reply({ sid, sender }: Text, words: string | null, limit?: Limit) {
    const { manager } = this.database;
    const reply = !limit || (await this.limits.allow(manager, limit, sender)) ? words : null;
    await manager.upsert(InboundText, { sid, reply }, ['sid']);
    return reply;
  }
}
