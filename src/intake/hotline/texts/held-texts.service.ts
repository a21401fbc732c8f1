import { Injectable } from '@nestjs/common';
import { tellsOfHarm } from '../../../alerts/content/dangers.js';
import { Clock, HOUR, later } from '../../../platform/clock/clock.js';
import { DomainError } from '../../../platform/errors/domain-error.js';
import { Settings } from '../../../platform/settings/settings.js';
import { forTexting, OPT_OUT_NOTICE } from '../../../platform/text/texting.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { listContacts } from '../../../town/directory/destinations.js';
import { Roster } from '../../../town/directory/roster.entity.js';
import { Town } from '../../../town/rulebook/town.js';
import { heldPath, HeldReport, referenceOf } from '../../outage/held-report.js';
import { HeldReports } from '../../outage/held-reports.job.js';
import { describeHeld } from '../../outage/held-status.js';
import { detectLanguage } from './detect-language.js';
import { readMeaning } from './meaning.js';
import { namesSpill } from './names-spill.js';
import { readOwnWords } from './own-words.js';
import { positionIn } from './position.js';
import { CANNOT_RECORD, NOT_TAKEN, notTaken, REPLIES, REPLIES_TO_THE_PUBLIC } from './replies.js';
import { readLater, TextAdditions } from './text-additions.service.js';
import { THREAD_LASTS } from './text-thread.entity.js';
import { describeText, readFirst, type Text } from './text.js';

export interface HeldThread {
  sender: string;
  placeIsGuess: boolean;
  texts: (Omit<Text, 'line' | 'sender'> & { reply: string | null })[];
}

/** More than a person sends about one spill, and few enough that a machine cannot fill the disk. */
const MOST_TEXTS = 40;

/** Sorts each text that comes while the database is down, and holds those that are reports. */
@Injectable()
export class HeldTexts {
  /** How often each sender has been answered in this hour. */
  private replies = { hour: 0, counts: new Map<string, number>() };

  constructor(
    private readonly held: HeldReports,
    private readonly additions: TextAdditions,
    private readonly classifier: Classifier,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  findEarlier({ sender, line }: Text): HeldReport<HeldThread> | undefined {
    const held = line && this.held.find<HeldThread>('text', `${line.town.id} ${sender}`);
    return held && later(held.heldAt, THREAD_LASTS) > this.clock.now() ? held : undefined;
  }

  /** Returns the reply, if there is one. */
  async receive(whole: Text): Promise<string | null> {
    const { sid, sender, line } = whole;
    const repeat = this.findEarlier(whole)?.extra.texts.find((it) => it.sid === sid);
    if (repeat) return repeat.reply;
    const reply = line?.roster ? await this.sort(whole, line.town, line.roster) : NOT_TAKEN;
    const words = reply && this.mayReply(sender) ? forTexting(reply) : null;
    const held = this.findEarlier(whole)?.extra.texts.find((it) => it.sid === sid);
    if (held) held.reply = words;
    return words;
  }

  private async sort(whole: Text, town: Town, roster: Roster): Promise<string | null> {
    // Twilio acts on these itself.
    if (/^opt/.test(readMeaning(whole.body).kind) && !/yes/i.test(whole.body)) return null;
    const { words, aside } = readOwnWords(whole.body);
    const text = { ...whole, body: words };
    const earlier = this.findEarlier(text);
    if (text.media.length === 0) {
      if (aside) return aside === 'help' ? REPLIES[detectLanguage(whole.body)].help : null;
      if (this.isAnswer(text, town, roster, earlier !== undefined)) return CANNOT_RECORD;
    }
    if (earlier && earlier.extra.texts.length >= MOST_TEXTS) return notTaken(roster.staffedLine);
    try {
      return await (earlier ? this.add(earlier, text, town) : this.start(text, town));
    } catch (error) {
      if (error instanceof DomainError) return notTaken(roster.staffedLine);
      throw error;
    }
  }

  /** A chief's "on my way" must not page four departments about an unidentified spill. */
  private isAnswer(
    { body, sender }: Text,
    town: Town,
    roster: Roster,
    hasThread: boolean,
  ): boolean {
    const meaning = readMeaning(body);
    const isContact = listContacts(roster).some(({ sms, voice }) => [sms, voice].includes(sender));
    if (!isContact) return 'rest' in meaning && !meaning.rest;
    if (meaning.kind !== 'report') return !(hasThread && tellsOfHarm(body));
    return !hasThread && !namesSpill(body, this.classifier.assess(town, { description: body }));
  }

  private async start(text: Text, town: Town): Promise<string> {
    const { sender } = text;
    const { said, placeIsGuess } = readFirst(text);
    const extra = { sender, placeIsGuess, texts: [keep(text)] };
    const key = `${town.id} ${sender}`;
    const status = await this.held.hold({ door: 'text', key, town, said, extra, source: sender });
    const link = this.settings.link(heldPath(status.held.token));
    const replies = REPLIES[said.language];
    const reply = [
      describeHeld(status, said.language),
      replies.receipt(referenceOf(status.held), link),
      said.location ? replies.more : replies.where,
      OPT_OUT_NOTICE[said.language],
    ];
    return reply.join(' ');
  }

  private async add(held: HeldReport<HeldThread>, text: Text, town: Town): Promise<string> {
    const { body } = text;
    const before = pickDetails({ ...held.said, ...readDangers(held.said, held.said) });
    const position = positionIn(body);
    const place = this.additions.findPlace(town, { ...before, ...held.extra }, body, position);
    const { said, news } = readLater(
      before,
      { body, words: describeText(text), position },
      place.location,
    );
    const given = Object.fromEntries(Object.entries(said).filter(([, value]) => value != null));
    const { latitude = null, longitude = null } = place.position ?? {};
    const extra = {
      ...held.extra,
      placeIsGuess: place.placeIsGuess,
      texts: [...held.extra.texts, keep(text)],
    };
    const whole = { ...held.said, ...before, ...given, latitude, longitude };
    const status = await this.held.add(
      held,
      { said: whole, extra },
      { news, elsewhere: place.elsewhere },
    );
    const language = held.said.language ?? 'en';
    const replies = REPLIES[language];
    const reply = [
      replies.added(referenceOf(held)),
      !status.isSaved && describeHeld(status, language),
      !place.location && replies.where,
    ];
    return reply.filter(Boolean).join(' ');
  }

  private mayReply(sender: string): boolean {
    const hour = Math.floor(this.clock.now().getTime() / HOUR);
    if (hour !== this.replies.hour) this.replies = { hour, counts: new Map() };
    const count = (this.replies.counts.get(sender) ?? 0) + 1;
    this.replies.counts.set(sender, count);
    return count <= REPLIES_TO_THE_PUBLIC.count;
  }
}

const keep = ({ sid, body, media, isCard }: Text) => ({ sid, body, media, isCard, reply: null });
