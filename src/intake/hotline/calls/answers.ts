import { isDeepStrictEqual } from 'node:util';
import { dangersIn } from '../../../alerts/content/dangers.js';
import type { Calendar } from '../../../platform/calendar/calendar.js';
import { folded } from '../../../platform/text/language.js';
import { dialable } from '../../../platform/text/phone-number.js';
import type { Addition } from '../../../spills/reports/additions.service.js';
import { describeChanges } from '../../../spills/reports/describe-changes.js';
import { readDangers } from '../../../spills/reports/read-dangers.js';
import { NewReport } from '../../../spills/reports/reports.service.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { placeIn } from '../../../town/places/descriptions/place-in.js';
import { isAlreadyNamed } from '../../../town/places/descriptions/same-place.js';
import { LOOKS_LIKE } from '../../reports/form/choices.js';
import type { HotlineCall } from './hotline-call.entity.js';
import type { Answer } from './questions.js';
import { readTimes } from './times.js';
import { answerTo, UNSURE, yesOrNo } from './yes-or-no.js';

const MATERIAL_BY_KEY: Partial<Record<string, string>> = {
  1: LOOKS_LIKE.fuel.en,
  2: LOOKS_LIKE.chemical.en,
  3: LOOKS_LIKE.sewage.en,
};

const ALREADY_SAID =
  /^\W*(?:(?:like |as )?i (?:just |already )?(?:told you|said)(?: that| already)?|(?:the )?same(?: place)?|ya (?:se lo |le |lo )?dije)\W*$/;
const isOnlyYesOrNo = ({ speech = '' }: Answer = {}) =>
  /^(?:yes|no|nope|yeah|si)\W*$/.test(folded(speech));

const LONGEST_PLAIN_ANSWER = 5;

/** Everything that the caller has said so far, as the fields of a report. */
export function reportFrom(
  call: Pick<HotlineCall, 'answers' | 'caller' | 'startedAt'>,
  calendar: Calendar,
): Addition {
  const { answers } = call;
  const { what, where, amount, hurt, flowing, drain, responsible, business } = answers;
  const keyed = what?.digits && (MATERIAL_BY_KEY[what.digits] ?? LOOKS_LIKE.unsure.en);
  const gallons = amount?.digits && /^\d+$/.test(amount.digits) ? `${amount.digits} gallons` : null;
  const remarks = Object.entries({ 'Anyone hurt': hurt, Flowing: flowing, Drain: drain })
    .filter(([, answer]) => saysMore(answer))
    .map(([question, answer]) => `${question}? "${answer?.speech ?? ''}"`);
  const { when, knew } = readTimes(call, calendar);
  remarks.push(
    ...unreadTime('When', answers.when, when),
    ...unreadTime('First knew', answers.knew, knew),
  );
  const spoken = [what, where, amount, flowing, drain, answers.when, answers.knew]
    .map((it) => it?.speech)
    .join('\n');
  const answered = {
    // A "no" does not take back an injury that the caller has described.
    injuries:
      answerTo('hurt', hurt) === false && dangersIn(spoken).injuries
        ? null
        : answerTo('hurt', hurt),
    stillFlowing: answerTo('flowing', flowing),
    reachedDrain: answerTo('drain', drain),
  };
  return {
    material: what?.speech ?? keyed,
    location: placeFrom(
      placeIn(what?.speech ?? ''),
      isOnlyYesOrNo(where) ? undefined : where?.speech,
    ),
    ...where?.site,
    amount: isOnlyYesOrNo(amount) ? null : (amount?.speech ?? gallons),
    description: remarks.join('\n') || null,
    ...readDangers(answered, { description: spoken }),
    occurredAt: when,
    knownAt: knew,
    role: answerTo('responsible', responsible) ? 'responsible' : 'witness',
    facilityKind: yesOrNo(business) ? 'commercial' : null,
    reporterPhone: callbackNumber(call),
    mayText: yesOrNo(answers.texts) === true,
  };
}

export function callbackNumber({ answers, caller }: Pick<HotlineCall, 'answers' | 'caller'>) {
  return numberIn(answers.callback) ?? caller;
}

/** The report that the call makes, or null while it has said neither what nor where. */
export function wholeReportFrom(call: HotlineCall, calendar: Calendar): NewReport | null {
  const { what, where } = call.answers;
  if (!what && !where) return null;
  return {
    role: 'witness',
    ...reportFrom(call, calendar),
    channel: 'phone',
    language: call.language,
    receivedAt: call.startedAt,
    incomplete:
      !what || !reportFrom(call, calendar).location || [what, where].some((it) => it?.unclear),
  };
}

/** The news is what this answer has changed. */
export function tellingOf(call: HotlineCall, before: HotlineCall, calendar: Calendar) {
  const [said, earlier] = [reportFrom(call, calendar), reportFrom(before, calendar)];
  const changes = Object.entries(said).filter(
    ([name, value]) => value != null && !isDeepStrictEqual(value, Reflect.get(earlier, name)),
  );
  const news = describeChanges(
    Object.fromEntries(changes),
    pickDetails(earlier),
    calendar.timeZone,
  );
  return { news: news ?? 'More from the caller.', moreToCome: !call.endedAt };
}

/** Words that gave no time are passed on as they were said. */
function unreadTime(question: string, { speech, digits }: Answer = {}, time: Date | null) {
  if (!speech || (time && !digits)) return [];
  const isOnlyUnsure = UNSURE.test(folded(speech)) && !saysMore({ speech });
  return isOnlyUnsure ? [] : [`${question}? "${speech}"`];
}

/** A caller who has said where already may answer "I just told you", or add to it. */
function placeFrom(earlier: string | null, answer?: string): string | null {
  if (!earlier || !answer) return answer ?? earlier;
  if (ALREADY_SAID.test(folded(answer))) return earlier;
  return isAlreadyNamed(earlier, answer) ? answer : `${earlier}; ${answer}`;
}

/** Words that a plain yes or no would lose are passed on as they were said. */
function saysMore(answer: Answer | undefined): boolean {
  if (!answer?.speech) return false;
  const isShort = answer.speech.split(/\s+/).length <= LONGEST_PLAIN_ANSWER;
  const { speech } = answer;
  const { injuries, fire } = dangersIn(speech);
  if (!isShort || injuries || fire) return true;
  return yesOrNo({ speech }) === null && !UNSURE.test(folded(speech));
}

export function numberIn({ speech = '', digits }: Answer = {}): string | null {
  return dialable((digits ?? speech).replace(/\D/g, ''));
}
