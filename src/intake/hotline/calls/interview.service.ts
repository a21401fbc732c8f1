import { Injectable } from '@nestjs/common';
import { spellDate } from '../../../platform/calendar/spell.js';
import { folded, type Language } from '../../../platform/text/language.js';
import { digitByDigit } from '../../../platform/text/speech.js';
import { type Line, Lines } from '../lines.service.js';
import { CallReports } from './call-reports.service.js';
import type { HotlineCall } from './hotline-call.entity.js';
import type { Prompt, Turn } from './prompt.js';
import { type Answer, type Question, QUESTIONS } from './questions.js';
import { OFFER_OF_SPANISH, SPANISH_KEY, STAFFED_LINE_KEY, WORDS } from './words.js';
import { answerTo, needsKeypad, yesOrNo } from './yes-or-no.js';

const SILENCES_BEFORE_GIVING_UP = 3;

const inLanguage = (language: Language, ...texts: (string | false | null | undefined)[]) =>
  texts.flatMap((text) => (text ? { text, language } : []));

/** The hotline's side of a call: what it asks next, and how it ends. */
@Injectable()
export class Interview {
  constructor(
    private readonly lines: Lines,
    private readonly calls: CallReports,
  ) {}

  async begin(sid: string, line: Line | null, caller: string | null): Promise<Prompt> {
    if (!line || !(await this.calls.begin(sid, line.town, caller))) {
      return {
        say: [...inLanguage('en', WORDS.en.refused), ...inLanguage('es', WORDS.es.refused)],
      };
    }
    const record = line.roster?.recordCalls ?? false;
    const { say, ask } = greeting(line, 'en');
    return {
      say: [
        ...say,
        ...inLanguage('en', record && WORDS.en.recorded),
        ...inLanguage('es', record && WORDS.es.recorded),
      ],
      record,
      ask: { ...ask, say: [...inLanguage('es', OFFER_OF_SPANISH), ...ask.say] },
    };
  }

  async hear(sid: string, turn: Turn, answer: Answer): Promise<Prompt> {
    const { question, language } = turn;
    const line = await this.lines.of((await this.calls.find(sid)).town);
    if (question === 'staffed') return putThrough(line, language, answer);
    if (question === 'what' && answer.digits === STAFFED_LINE_KEY && line.roster?.staffedLine) {
      return putThrough(line, language, answer);
    }
    if (question === 'what' && language === 'en' && asksForSpanish(answer)) {
      await this.calls.speakSpanish(sid);
      return greeting(line, 'es');
    }

    const heard = answer.speech !== undefined || answer.digits !== undefined;
    const silences = heard ? 0 : turn.silences + 1;
    const call = await this.calls.note(sid, question, heard ? answer : null);
    if (heard && !turn.keypad && needsKeypad(question, answer)) {
      const say = inLanguage(language, WORDS[language].byKey);
      return { say: [], ask: { say, turn: { question, language, silences, keypad: true } } };
    }
    const isVital = question === 'what' || question === 'where';
    const askedAgain = isVital && silences === 1;
    const next = askedAgain ? question : following(question, call);
    if (!next || silences >= SILENCES_BEFORE_GIVING_UP) return this.conclude(call, line, language);

    const words = WORDS[language];
    const say = [
      askedAgain && words.again,
      next === 'amount' && call.reference && words.taken,
      words.questions[next],
      next === 'callback' && call.caller && words.thisNumber,
    ];
    return {
      say: [],
      ask: { say: inLanguage(language, ...say), turn: { question: next, language, silences } },
    };
  }

  private async conclude(call: HotlineCall, line: Line, language: Language): Promise<Prompt> {
    const words = WORDS[language];
    const receipt = await this.calls.end(call.sid);
    const say = receipt
      ? [
          words.reference(digitByDigit(receipt.reference)),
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

function asksForSpanish({ digits, speech = '' }: Answer): boolean {
  return (
    digits === SPANISH_KEY ||
    /^\W*(en |in )?(espanol|spanish)( por favor| please)?\W*$/.test(folded(speech))
  );
}

function following(question: Question, { answers }: HotlineCall): Question | undefined {
  const rest = QUESTIONS.slice(QUESTIONS.indexOf(question) + 1);
  // Only the responsible person can start the site's three-year record.
  return rest.find((next) => next !== 'business' || answerTo('responsible', answers.responsible));
}

function putThrough({ roster }: Line, language: Language, answer: Answer): Prompt {
  const wanted = answer.digits === STAFFED_LINE_KEY || (!answer.digits && yesOrNo(answer));
  const words = WORDS[language];
  return wanted && roster?.staffedLine
    ? { say: inLanguage(language, words.connecting), dial: roster.staffedLine }
    : { say: inLanguage(language, words.goodbye) };
}
