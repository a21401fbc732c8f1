import { Injectable } from '@nestjs/common';
import { type AlertContent, isBurning, placeOf } from '../../alerts/alert-content.js';
import {
  type Answerable,
  howToAnswer,
  isActive,
  TextAnswers,
} from '../../alerts/answers/text-answers.js';
import { dangersIn } from '../../alerts/dangers.js';
import { Clock, HOUR, later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Ledger } from '../../ledger/ledger.js';
import { placeIn } from '../../places/place-in.js';
import { hasName, isAlreadyNamed } from '../../places/same-place.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Classifier } from '../../spills/classifier.js';
import { folded } from '../../text/language.js';
import { InboundText } from './inbound-text.entity.js';
import type { Answer, Meaning } from './meaning.js';
import { MediaFetcher } from './media-fetcher.js';
import type { Text } from './text-reports.js';
import { furtherPlaceIn } from './thread-place.js';

const ANOTHER_SPILL = /\b(another|second|new|other|separate) (spill|leak|one)\b/;
/** A spill whose material the sender cannot name. */
const SOME_SPILL = /\b(spilled|smells?|odor|fumes|drums?|dumping|foam|derrame|fuga|huele)\b/;
const RESPONDING = /\b(en ?route|responding|on scene|on (my|our|the) way|omw|heading|arriv\w+)\b/;
/** For this long after an alert, more words from someone who has answered it are about that spill. */
const AT_THE_SCENE = 2 * HOUR;

/** What a contact's text turned out to be. */
export type Reading =
  | { kind: 'answered'; reply: string }
  | { kind: 'chatter'; reply: string }
  | { kind: 'report'; body: string; preface: string | null };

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
    private readonly clock: Clock,
  ) {}

  /** Null if the sender has no alert to answer for. `hasThread` is true if they have just reported. */
  async read(text: Text, meaning: Meaning, hasThread: boolean): Promise<Reading | null> {
    const { body, media } = text;
    const all = await this.answers.answerableBy(this.database.manager, text.sender);
    if (all.length === 0) return null;
    const report = { kind: 'report', body, preface: null } as const;
    const reminder = `That was not taken as an acknowledgement or a report. ${howToAnswer(all)}`;

    if (meaning.kind === 'doubtful') {
      const isReport = media.length > 0 || this.tellsOfSpill(meaning.rest, all, text);
      const preface = 'Nothing was acknowledged.';
      return isReport
        ? { kind: 'report', body: meaning.rest, preface }
        : { kind: 'chatter', reply: reminder };
    }
    if (meaning.kind === 'ack' || meaning.kind === 'response') {
      const named = all.filter(({ code }) => meaning.codes.includes(code));
      if (!this.isElsewhere(meaning.rest, named.length > 0 ? named : all, text)) {
        return this.answer(text, all, meaning);
      }
      // "On scene at" somewhere else, with no number, does not answer for the spill that they were sent.
      if (meaning.kind === 'response' && named.length === 0) return report;
      const { reply } = await this.answer(
        { ...text, media: [] },
        all,
        { ...meaning, rest: '', response: undefined },
        false,
      );
      return { kind: 'report', body: meaning.rest, preface: reply };
    }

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

  /** With `isWhole`, the text is finished with here, and Twilio's repeat of it gets the same reply. */
  private async answer(text: Text, all: Answerable[], said: Answer, isWhole = true) {
    const { sid, sender, media } = text;
    const { codes, response, rest } = said;
    const note = rest || (media.length > 0 ? '(photo)' : undefined);
    return this.ledger.transaction(async (transaction): Promise<Reading & { reply: string }> => {
      const { manager, lock } = transaction;
      await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [sender]);
      const earlier = await manager.findOneBy(InboundText, { sid });
      if (earlier) return { kind: 'answered', reply: earlier.reply ?? '' };
      const { reply, about } = await this.answers.answer(transaction, sender, all, {
        codes,
        response,
        note,
      });
      if (about[0]) await this.fetcher.queue(await lock(about[0]), null, media);
      if (isWhole) await manager.insert(InboundText, { sid, reply });
      return { kind: 'answered', reply };
    });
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
    const place = furtherPlaceIn(words);
    if (!place || !hasName(place)) return false;
    return !about.some(({ incident }) =>
      isAlreadyNamed(place, placeOf(incident.content), line?.town.name),
    );
  }

  /** With no ACK or response to tie them to a spill, such words may be of a new one. */
  private isGraver(words: string, { incident: { content } }: Answerable, text: Text): boolean {
    const { injuries, fire } = dangersIn(words);
    const { classification } = this.assess(words, text);
    const isOtherKind = !(
      ['unknown', 'nonhazardous', content.classification] as AlertContent['classification'][]
    ).includes(classification);
    return (
      isOtherKind ||
      (injuries === true && !content.injuries) ||
      (fire === true && !isBurning(content))
    );
  }

  /** Whether the words name a material, a danger, or a place that the sender is not just going to. */
  private tellsOfSpill(words: string, all: Answerable[], text: Text): boolean {
    const { classification, quantity } = this.assess(words, text);
    const namesDanger = Object.values(dangersIn(words)).includes(true);
    const namesSpill = [SOME_SPILL, ANOTHER_SPILL].some((pattern) => pattern.test(folded(words)));
    if (namesSpill || namesDanger || classification !== 'unknown' || quantity !== null) return true;
    const place = placeIn(words);
    if (!place || !RESPONDING.test(folded(words))) return place !== null;
    return !all.some(({ incident }) =>
      isAlreadyNamed(place, placeOf(incident.content), text.line?.town.name),
    );
  }

  private assess(description: string, { line }: Text) {
    const town = line?.town ?? this.rulebook.towns[0];
    if (!town) throw new Error('The rulebook has no town.');
    return this.classifier.assess(town, { description });
  }
}
