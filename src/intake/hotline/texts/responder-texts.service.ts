import { Injectable } from '@nestjs/common';
import { isBurning, spellPlace } from '../../../alerts/content/alert-content.js';
import {
  type Answerable,
  findMeant,
  howToAnswer,
  isActive,
  TextAnswers,
} from '../../../alerts/answers/text-answers.service.js';
import { dangersIn, tellsOfHarm } from '../../../alerts/content/dangers.js';
import { countGallons, isFarLarger } from '../../../alerts/rules/severity.js';
import { Clock, HOUR, later } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { folded } from '../../../platform/text/language.js';
import { RateLimits } from '../../../platform/web/rate-limits.service.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import { placeIn } from '../../../town/places/descriptions/place-in.js';
import { hasName, isAlreadyNamed } from '../../../town/places/descriptions/same-place.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { InboundText, lockAndFindText } from './inbound-text.entity.js';
import type { Answer, Meaning } from './meaning.js';
import { MediaFetcher } from './media-fetcher.job.js';
import { ANOTHER_SPILL, namesSpill } from './names-spill.js';
import { NOT_AN_ANSWER } from './replies.js';
import { describeText, type Text } from './text.js';
import { furtherPlaceIn } from './thread-place.js';

const RESPONDING = /\b(en ?route|responding|on scene|on (my|our|the) way|omw|heading|arriv\w+)\b/;
/** Where a crew is coming from, going to or working is not where another spill is. */
const MOVEMENTS = /\b(?:to|from|via|toward|staging|staged|closing|closed|blocking)\b[^,.;]*/gi;
/** For this long after an alert, more words from someone who has answered it are about that spill. */
const AT_THE_SCENE = 2 * HOUR;
/** A machine that answers each "Note saved" would otherwise go on for those two hours. */
const REPLIES_TO_NOTES = { name: 'replies to notes', count: 8, minutes: 60 };

const NO_ANSWER_NEEDED =
  'A warning needs no answer, and nobody reads replies to it. To report a spill, text what it is and where.';

/** What a contact's text turned out to be. */
export type Reading =
  | { kind: 'answered'; reply: string | null }
  | { kind: 'chatter'; reply: string }
  | { kind: 'report'; body: string; place?: string | null; preface: string | null };

/** Texts from people on a call list, who mostly write about the spill that they were told of. */
@Injectable()
export class ResponderTexts {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly classifier: Classifier,
    private readonly answers: TextAnswers,
    private readonly fetcher: MediaFetcher,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  /** Null if the sender has no alert to answer for. `hasThread` is true if they have just reported. */
  async read(text: Text, meaning: Meaning, hasThread: boolean): Promise<Reading | null> {
    const { body, media } = text;
    const all = await this.answers.answerableBy(this.database.manager, text.sender);
    if (all.length === 0) {
      const isChatter = !hasThread && (await this.isFromDownstream(text));
      return isChatter
        ? { kind: 'chatter', reply: NO_ANSWER_NEEDED }
        : this.readFromRemoved(text, meaning);
    }
    const report = { kind: 'report', body, preface: null } as const;
    const reminder = `${NOT_AN_ANSWER} ${howToAnswer(all)}`;

    if (meaning.kind === 'doubtful') {
      const isReport = media.length > 0 || this.tellsOfSpill(meaning.rest, all, text);
      const preface = 'Nothing was acknowledged.';
      // Dispatch must see that a crew which has answered cannot come after all.
      const attended = isReport ? undefined : this.findAttended(all);
      if (attended)
        return this.answer(text, all, { kind: 'ack', codes: [attended.code], rest: body });
      return isReport
        ? { kind: 'report', body: meaning.rest, preface }
        : { kind: 'chatter', reply: reminder };
    }
    if (meaning.kind === 'ack' || meaning.kind === 'response')
      return this.readAnswer(text, all, meaning);

    if (meaning.kind === 'report' && hasThread) return report;
    const attended =
      meaning.kind === 'report' || media.length > 0 ? this.findAttended(all) : undefined;
    if (
      attended &&
      !this.isElsewhere(body, [attended], text) &&
      !this.isGraver(body, attended, text)
    ) {
      return this.answer(text, all, { kind: 'ack', codes: [attended.code], rest: body });
    }
    // A chief's "on my way" must not page four departments about an unidentified spill.
    const isReport =
      media.length > 0 || (meaning.kind === 'report' && this.tellsOfSpill(body, all, text));
    return isReport ? report : { kind: 'chatter', reply: reminder };
  }

  /** "Thanks, closing the intake" must not page four departments. Word of a spill still does. */
  private async isFromDownstream(text: Text): Promise<boolean> {
    const { body, media, sender } = text;
    if (!(await this.answers.wasWarned(this.database.manager, sender))) return false;
    return media.length === 0 && !namesSpill(body, this.assess(body, text));
  }

  /** An answer from someone who has been taken off the list is not a report of a new spill. */
  private async readFromRemoved(text: Text, meaning: Meaning): Promise<Reading | null> {
    if (meaning.kind !== 'ack' || !meaning.rest) return null;
    const isNews = tellsOfHarm(meaning.rest) || this.isElsewhere(meaning.rest, [], text);
    if (
      isNews ||
      !(await this.answers.wasRemovedFrom(this.database.manager, text.sender, meaning.codes))
    )
      return null;
    const reply = 'You are no longer on the call list, so nothing was saved. Call dispatch.';
    return { kind: 'chatter', reply };
  }

  /** The words after an answer are a note, unless no active spill is there for them to be a note on. */
  private async readAnswer(text: Text, all: Answerable[], said: Answer): Promise<Reading> {
    const { kind, codes, rest } = said;
    const meant = findMeant({ ...said, note: rest || undefined }, all);
    const isElsewhere = this.isElsewhere(
      rest,
      meant.length > 0 ? meant : all.filter(isActive),
      text,
    );
    const isNews =
      meant.length === 0
        ? text.media.length > 0 || this.tellsOfSpill(rest, all, text)
        : !meant.some(isActive) && tellsOfHarm(rest);
    if (!isElsewhere && !isNews) return this.answer(text, all, said);

    // "On scene at" somewhere else, with no number, does not answer for the spill that they were sent.
    if (kind === 'response' && codes.length === 0 && isElsewhere) {
      return { kind: 'report', body: text.body, preface: null };
    }
    const place = isElsewhere ? undefined : meant[0]?.incident.content.location;
    if (!isElsewhere)
      return { kind: 'report', body: rest, place, preface: 'Taken as a new report.' };
    const bare = { ...said, rest: '', response: undefined };
    const { reply } = await this.answer({ ...text, media: [] }, all, bare, false);
    return { kind: 'report', body: rest, preface: reply };
  }

  /** With `isWhole`, the text is finished with here, and Twilio's repeat of it gets the same reply. */
  private async answer(text: Text, all: Answerable[], said: Answer, isWhole = true) {
    const { sid, sender, media } = text;
    const { codes, response, rest } = said;
    const note = rest || (media.length > 0 ? describeText({ ...text, body: '' }) : undefined);
    return this.ledger.transaction(
      async (transaction): Promise<Reading & { reply: string | null }> => {
        const { manager, lock } = transaction;
        const earlier = await lockAndFindText(manager, text);
        if (earlier) return { kind: 'answered', reply: earlier.reply };
        const { reply: words, about } = await this.answers.answer(transaction, sender, all, {
          codes,
          response,
          note,
        });
        if (about[0]) await this.fetcher.queue(await lock(about[0]), null, media);
        // A note that comes with an answer counts only against the very same text.
        const source = rest === text.body ? sender : `${sender} ${text.body}`;
        const isLimited = rest !== '' && !tellsOfHarm(rest);
        const isQuiet = isLimited && !(await this.limits.allow(manager, REPLIES_TO_NOTES, source));
        const reply = isQuiet ? null : words;
        if (isWhole) await manager.insert(InboundText, { sid, reply });
        return { kind: 'answered', reply };
      },
    );
  }

  /** The one spill that they have lately answered for, while no other is active for them. */
  private findAttended(all: Answerable[]): Answerable | undefined {
    const since = later(this.clock.now(), -AT_THE_SCENE);
    const [only, ...others] = all.filter(
      (it) => isActive(it) && (it.isOpen || it.incident.askedAt > since),
    );
    return only?.wasTold && !only.isOpen && others.length === 0 ? only : undefined;
  }

  /** "In the parking lot" is part of the scene. A street or a name that no alert had is not. */
  private isElsewhere(words: string, about: Answerable[], { line }: Text): boolean {
    if (ANOTHER_SPILL.test(folded(words))) return true;
    const place = furtherPlaceIn(words.replace(MOVEMENTS, ''));
    if (!place || !hasName(place)) return false;
    return !about.some(({ incident }) =>
      isAlreadyNamed(place, spellPlace(incident.content), line?.town.name),
    );
  }

  /** With no ACK or response to tie them to a spill, such words may be of a new one. */
  private isGraver(words: string, { incident: { content } }: Answerable, text: Text): boolean {
    const { injuries, fire } = dangersIn(words);
    const { classification, decidingWords, quantity } = this.assess(words, text);
    const isOtherMaterial =
      !['unknown', 'nonhazardous'].includes(classification) &&
      !decidingWords.every((word) => content.decidingWords.includes(word));
    return (
      isOtherMaterial ||
      isFarLarger({ quantity }, countGallons(content)) ||
      (injuries === true && !content.injuries) ||
      (fire === true && !isBurning(content))
    );
  }

  /** Whether the words name a material, a danger, or a place that the sender is not just going to. */
  private tellsOfSpill(words: string, all: Answerable[], text: Text): boolean {
    if (namesSpill(words, this.assess(words, text))) return true;
    const place = placeIn(words);
    if (!place || !RESPONDING.test(folded(words))) return place !== null;
    return !all.some(({ incident }) =>
      isAlreadyNamed(place, spellPlace(incident.content), text.line?.town.name),
    );
  }

  private assess(description: string, { line }: Text) {
    const town = line?.town ?? this.rulebook.towns[0];
    if (!town) throw new Error('The rulebook has no town.');
    return this.classifier.assess(town, { description });
  }
}
