import { Injectable } from '@nestjs/common';
import { spellDate } from '../../../platform/calendar/spell.js';
import { folded, type Language, LANGUAGES } from '../../../platform/text/language.js';
import { digitByDigit } from '../../../platform/text/speech.js';
import type { Town } from '../../../town/rulebook/town.js';
import { describeHeld } from '../../outage/held-status.js';
import { type Line } from '../lines.service.js';
import { callbackNumber } from './answers.js';
import { CallReports } from './call-reports.service.js';
import type { HotlineCall } from './hotline-call.entity.js';
import { inLanguage, type Prompt, type Turn } from './prompt.js';
import { type Answer, isAboutTime, type Question, QUESTIONS, takesNumber } from './questions.js';
import { readTimes } from './times.js';
import { OFFER_OF_SPANISH, SPANISH_KEY, STAFFED_LINE_KEY, WORDS } from './words.js';
import { answerTo, isUnsure, needsKeypad, yesOrNo } from './yes-or-no.js';
import { KnownSites } from '../../../town/sites/known-sites.job.js';
import { isPlainNo, isPlainYes, spellSite } from '../listed-site.js';
import { forSpeaking } from '../../../platform/text/speech.js';
import { placeIn } from '../../../town/places/descriptions/place-in.js';
import { hasName } from '../../../town/places/descriptions/same-place.js';

const SILENCES_BEFORE_GIVING_UP = 3;

/** For a caller who may not have chosen a language yet. */
const inBoth = (sentence: 'refused' | 'overLimit' | 'noAnswer' | 'connecting' | 'recorded') =>
  LANGUAGES.flatMap((language) => inLanguage(language, WORDS[language][sentence]));

/** The hotline's side of a call: what it asks next, and how it ends. */
@Injectable()
export class Interview {
  constructor(
    private readonly calls: CallReports,
    private readonly sites: KnownSites,
  ) {}

  async begin(sid: string, line: Line | null, caller: string | null): Promise<Prompt> {
    if (!line) return { say: inBoth('refused') };
    if (!(await this.calls.begin(sid, line.town, caller))) return pastLimit(line, 'en');
    const record = line.roster?.recordCalls ?? false;
    const { say, ask } = greeting(line, 'en');
    return {
      say: [...say, ...(record ? inBoth('recorded') : [])],
      record,
      ask: { ...ask, say: [...inLanguage('es', OFFER_OF_SPANISH), ...ask.say] },
    };
  }

  async hear(sid: string, line: Line, turn: Turn, answer: Answer): Promise<Prompt> {
    const { question, language } = turn;
    const words = WORDS[language];
    const number = line.roster?.staffedLine;
    if (number && asksForPerson(question, answer)) {
      if (question !== 'staffed') await this.calls.putThrough(sid);
      const dial = { number, town: line.town.id, turn };
      return { say: inLanguage(language, words.connecting), dial };
    }
    if (question === 'staffed' || question === 'limit') {
      return { say: inLanguage(language, words.goodbye) };
    }
    if (question === 'what' && language === 'en' && asksForSpanish(answer)) {
      await this.calls.speakSpanish(sid);
      return greeting(line, 'es');
    }

    if (turn.site) {
      const { digits, speech = '' } = answer;
      const site = this.sites.withCode(turn.site);
      const isYes = digits === '1' || isPlainYes(speech);
      if (isYes && site) {
        const place = { speech: site.address, site: { facilityName: site.name } };
        return this.hear(sid, line, { ...turn, site: undefined }, place);
      }
      if (isYes || digits || isPlainNo(speech) || (isUnsure(answer) && !placeIn(speech))) {
        const say = inLanguage(language, words.questions.where);
        return { say: [], ask: { say, turn: { question, language, silences: 0 } } };
      }
    }

    const heard = answer.speech !== undefined || answer.digits !== undefined;
    const silences = heard ? 0 : turn.silences + 1;
    const { call, isPastLimit, isLost } = await this.calls.note(
      sid,
      question,
      heard ? answer : null,
    );
    if (isPastLimit) return pastLimit(line, language);
    if (isLost)
      return { say: [], ask: ask(call, { question: 'what', language, silences }, [words.lost]) };
    const time = isAboutTime(question) && readTimes(call, line.town.calendar)[question];
    const isUnclear = time === null ? !isUnsure(answer) : needsKeypad(question, answer);
    if (heard && !turn.keypad && isUnclear) {
      const say = inLanguage(language, time === null ? words.daysByKey : words.byKey);
      return { say: [], ask: { say, turn: { question, language, silences, keypad: true } } };
    }
    const isVital = question === 'what' || question === 'where';
    const askedAgain = isVital && silences === 1;
    const next = askedAgain ? question : following(question, call, line.town);
    if (!next || silences >= SILENCES_BEFORE_GIVING_UP) return this.conclude(call, line, language);

    const offer = question === 'what' && next === 'where' && this.offerSite(call, language);
    if (offer) return { say: [], ask: offer };

    const lead = [
      askedAgain && words.again,
      next === 'amount' && call.reference && words.taken,
      time && words.noted(spellDate(line.town.calendar.dateOf(time), language)),
    ];
    return { say: [], ask: ask(call, { question: next, language, silences }, lead) };
  }

  /** The call to the staffed line is over. `joined` is its id, if the caller was joined to it. */
  async comeBack(sid: string, { question, language }: Turn, joined?: string): Promise<Prompt> {
    const words = WORDS[language];
    if (joined && (await this.calls.reachedPerson(sid, joined))) {
      return { say: inLanguage(language, words.goodbye) };
    }
    if (question === 'limit') return { say: [...inBoth('noAnswer'), ...inBoth('refused')] };
    const call = await this.calls.resume(sid);
    if (question === 'staffed' && call.reference) {
      return { say: inLanguage(language, words.noAnswer, words.stands, words.goodbye) };
    }
    const next = question === 'staffed' ? 'what' : question;
    return {
      say: inLanguage(language, words.noAnswer, words.carryOn),
      ask: ask(call, { question: next, language, silences: 0 }),
    };
  }

  /** For a listed number, unless the caller has named a place already. */
  private offerSite({ town, caller, answers }: HotlineCall, language: Language): Prompt['ask'] {
    const site = this.sites.suggestedBy(town, caller);
    if (!site?.code || hasName(placeIn(answers.what?.speech ?? '') ?? '')) return undefined;
    return {
      say: inLanguage(language, WORDS[language].atSite(forSpeaking(spellSite(site), 160))),
      turn: { question: 'where', language, silences: 0, site: site.code },
    };
  }

  private async conclude(call: HotlineCall, line: Line, language: Language): Promise<Prompt> {
    const words = WORDS[language];
    const receipt = await this.calls.end(call.sid);
    const say = receipt
      ? [
          words.reference(digitByDigit(receipt.reference)),
          receipt.held && describeHeld(receipt.held, language).replace('911', '9 1 1'),
          receipt.held?.held.said.role === 'responsible' && words.deadlinesLater,
          receipt.confirmBy && words.confirm(spellDate(receipt.confirmBy, language)),
          receipt.texted && words.texted,
          !line.roster && words.practice,
        ]
      : [words.nothing];
    if (!line.roster?.staffedLine) return { say: inLanguage(language, ...say, words.goodbye) };
    const turn = { question: 'staffed', language, silences: 0 } as const;
    return {
      say: inLanguage(language, ...say),
      ask: { say: inLanguage(language, words.staffed), turn },
    };
  }
}

function greeting({ town, roster }: Line, language: Language) {
  const words = WORDS[language];
  const turn = { question: 'what', language, silences: 0 } as const;
  return {
    say: inLanguage(language, words.greeting(town.name), !roster && words.practice),
    ask: {
      say: inLanguage(language, words.questions.what, roster?.staffedLine && words.staffed),
      turn,
    },
  };
}

function ask(
  { caller }: HotlineCall,
  turn: Turn & { question: Question },
  lead: (string | false | null)[] = [],
) {
  const { question, language } = turn;
  const words = WORDS[language];
  const hint = question === 'callback' && caller && words.thisNumber;
  return { say: inLanguage(language, ...lead, words.questions[question], hint), turn };
}

function pastLimit({ town, roster }: Line, language: Language): Prompt {
  if (!roster?.staffedLine) return { say: [...inBoth('overLimit'), ...inBoth('refused')] };
  return {
    say: [...inBoth('overLimit'), ...inBoth('connecting')],
    dial: {
      number: roster.staffedLine,
      town: town.id,
      turn: { question: 'limit', language, silences: 0 },
    },
  };
}

function asksForPerson(question: Turn['question'], answer: Answer): boolean {
  if (answer.digits) return answer.digits === STAFFED_LINE_KEY && !takesNumber(question);
  return question === 'staffed' && yesOrNo(answer) === true;
}

function asksForSpanish({ digits, speech = '' }: Answer): boolean {
  return (
    digits === SPANISH_KEY ||
    /^\W*(en |in )?(espanol|spanish)( por favor| please)?\W*$/.test(folded(speech))
  );
}

function following(question: Question, call: HotlineCall, town: Town): Question | undefined {
  // Only the responsible person has clocks, the site's three-year record among them.
  const isResponsible = answerTo('responsible', call.answers.responsible) === true;
  const isJustNow = (readTimes(call, town.calendar).when ?? 0) >= call.startedAt;
  const clocks = Object.values(town.clocks);
  const isAsked: Partial<Record<Question, boolean>> = {
    when: isResponsible,
    knew:
      isResponsible && !isJustNow && clocks.some(({ starts }) => starts.includes('release.known')),
    business: isResponsible,
    texts: callbackNumber(call)?.startsWith('+1') ?? false,
  };
  return QUESTIONS.slice(QUESTIONS.indexOf(question) + 1).find((next) => isAsked[next] ?? true);
}
