import { Injectable } from '@nestjs/common';
import { TextAnswers } from '../../alerts/answers/text-answers.js';
import { OperatorAlarm } from '../../alerts/operator-alarm.js';
import { Clock } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { OptOuts } from '../../outbox/opt-outs.js';
import { placeIn } from '../../places/place-in.js';
import { isAlreadyNamed } from '../../places/same-place.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { folded } from '../../text/language.js';
import { type Limit, RateLimits } from '../../web/rate-limits.js';
import { InboundText } from './inbound-text.entity.js';
import { type Meaning, meaningOf } from './meaning.js';
import { NOTHING_TO_ANSWER, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { type Text, TextReports } from './text-reports.js';
import { threadOf } from './text-thread.entity.js';

const REPLIES_TO_CHATTER = { name: 'reminders', count: 2, minutes: 10 };

const RESPONDING = /\b(en ?route|responding|on scene|on (my|our|the) way|omw|heading|arriv\w+)\b/;
/** A spill whose material the sender cannot name. */
const SOME_SPILL =
  /\b((another|second|new|other) (spill|leak)|spilled|smells?|odor|fumes|drums?|dumping|foam|derrame|fuga|huele)\b/;

/** Sorts each text that comes in. Whatever is not plainly something else is a report. */
@Injectable()
export class Texts {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly optOuts: OptOuts,
    private readonly alarm: OperatorAlarm,
    private readonly answers: TextAnswers,
    private readonly reports: TextReports,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Returns the reply, if there is one. */
  async receive(text: Text): Promise<string | null> {
    const { sid, sender, body, media } = text;
    const earlier = await this.database.manager.findOneBy(InboundText, { sid });
    if (earlier) return earlier.reply;

    const meaning = meaningOf(body);
    if (await this.optsOutOrIn(text, meaning)) return this.reply(text, null);
    if ('codes' in meaning) return this.answer(text, meaning);

    // A chief's "on my way" must not page four departments about an unidentified spill.
    const reminder = media.length === 0 && (await this.answers.remind(sender));
    if (!reminder) return this.reports.take(text);
    const isReport =
      meaning.kind === 'report' &&
      ((await this.hasThread(text)) || (await this.tellsOfSpill(text)));
    return isReport ? this.reports.take(text) : this.reply(text, reminder, REPLIES_TO_CHATTER);
  }

  private async optsOutOrIn({ sender, body }: Text, { kind }: Meaning): Promise<boolean> {
    // "Yes" is also an ordinary answer, and opts in only a number that had opted out.
    if (kind === 'opt-in') return (await this.optOuts.remove(sender)) || !/yes/i.test(body);
    if (kind !== 'opt-out') return false;
    await this.optOuts.add(sender);
    await this.alarm.optedOut(sender);
    return true;
  }

  private async answer(text: Text, { kind, codes, rest }: Extract<Meaning, { rest: string }>) {
    const { sender, media } = text;
    const isAck = kind === 'ack';
    const reply = await (isAck
      ? this.answers.acknowledge(sender, codes)
      : this.answers.remind(sender));
    if (!reply) {
      if (rest || media.length > 0) return this.reports.take(text);
      return this.reply(text, NOTHING_TO_ANSWER, REPLIES_TO_THE_PUBLIC);
    }
    const more = { ...text, body: rest };
    if (media.length === 0 && !(await this.tellsOfSpill(more))) return this.reply(text, reply);
    return this.reports.take(more, isAck ? reply : 'Nothing was acknowledged.');
  }

  /** Whether a contact names a material, a danger, or a place that they are not just going to. */
  private async tellsOfSpill({ sender, body, line }: Text): Promise<boolean> {
    const town = line?.town ?? this.rulebook.towns[0];
    if (SOME_SPILL.test(folded(body)) || (town && this.reports.describesSpill(town, body)))
      return true;
    const place = placeIn(body);
    if (!place || !RESPONDING.test(folded(body))) return place !== null;
    const known = await this.answers.placesKnownTo(sender);
    return !known.some((alerted) => isAlreadyNamed(place, alerted, town?.name));
  }

  private async hasThread({ sender, line }: Text): Promise<boolean> {
    const { manager } = this.database;
    return (await threadOf(manager, sender, this.clock.now(), line?.town.id)) !== null;
  }

  private async reply({ sid, sender }: Text, words: string | null, limit?: Limit) {
    const { manager } = this.database;
    const reply = !limit || (await this.limits.allow(manager, limit, sender)) ? words : null;
    await manager.upsert(InboundText, { sid, reply }, ['sid']);
    return reply;
  }
}
