// Calls and texts, which may stand for several spills and several departments.
import type { Message } from '../../platform/outbox/delivery.entity.js';
import { ACKNOWLEDGE_KEY } from '../../platform/outbox/twilio/call-script.js';
import { capitalized, clip, spellList } from '../../platform/text/plain-text.js';
import { forSpeaking } from '../../platform/text/speech.js';
import { forTexting, OPT_OUT_NOTICE, TEXT_LENGTH } from '../../platform/text/texting.js';
import { listDangers, spellAmount, spellKind, spellPlace } from '../content/alert-content.js';
import { answerCode } from '../alert.entity.js';
import { drillCall, drillText } from '../drills/wording.js';
import { lead, pickLead, type Topic, type Waiting } from '../rules/phone-plan.js';
import { findAlert } from '../rules/state.js';
import { sentences, speakHeadline, speakSpill } from './call.js';
import {
  buildContext,
  CANNOT_ANSWER,
  CANNOT_ANSWER_IN_BRIEF,
  type Link,
  listAgencies,
  type MessageContext,
  spellOrder,
} from './context.js';
import { spillText } from './text.js';
import { speakSubstance, substanceForText } from './substance.js';
import { warningCall, warningText } from './warning.js';

/** One for each department that shares the phone, those that have to answer first. */
function buildContexts({ state, recipients }: Waiting, link: Link): MessageContext[] {
  const weigh = ({ asks, kind }: MessageContext) => Number(asks) + Number(kind === 'alert');
  return recipients.map((it) => buildContext(state, it, link)).sort((a, b) => weigh(b) - weigh(a));
}

const measure = ({ places, counted }: Topic) => places.flat().length + counted.length;

const isSummary = (topic: Topic) =>
  topic.places.length > 1 ||
  topic.counted.length > 0 ||
  (topic.kind === 'stand-down' && measure(topic) > 1);

const ownNumber = (topic: Topic) => pickLead(topic).state.roster?.hotline ?? undefined;

/** `isFirst` is for a number that has not been told how to opt out. */
export function wordText(topic: Topic, link: Link, isFirst = false): Message {
  const notice = isFirst ? ` ${OPT_OUT_NOTICE.en}` : '';
  const body = textAbout(topic, link, TEXT_LENGTH - notice.length) + notice;
  return { body, from: ownNumber(topic) };
}

export function wordCall(topics: Topic[], link: Link): Message {
  return { ...callAbout(topics, link), from: ownNumber(lead(topics)) };
}

function findWarned(topic: Topic) {
  const { state, recipients } = pickLead(topic);
  const { warning } = findAlert(state, lead(recipients));
  return warning && ([state, warning, lead(recipients)] as const);
}

function textAbout(topic: Topic, link: Link, length: number): string {
  const warned = findWarned(topic);
  if (warned) return warningText(...warned, length);
  const context = lead(buildContexts(pickLead(topic), link));
  if (topic.kind === 'drill') return drillText(context);
  if (!isSummary(topic)) return spillText(context, measure(topic), length);
  const answer = context.isHeld
    ? CANNOT_ANSWER_IN_BRIEF
    : 'Reply ACK and a number, or ask dispatch.';
  const closing = topic.kind === 'stand-down' ? '' : ` ${answer}`;
  const words = forTexting(summarize(topic, context, 'sms'));
  return clip(words, length - closing.length) + closing;
}

function callAbout(topics: Topic[], link: Link): Message {
  const warned = findWarned(lead(topics));
  if (warned) return warningCall(...warned);
  const all = topics.flatMap((topic) =>
    topic.places.flat().flatMap((it) => buildContexts(it, link)),
  );
  const first = lead(all);
  if (first.kind === 'drill') return drillCall(first, all);

  const asking = all.filter(({ asks }) => asks);
  const answerable = asking.length > 0 && !first.isHeld;
  const kind = asking.some(({ urgent }) => urgent) ? 'Urgent spill alert' : 'Spill notice';
  const answer = first.isHeld
    ? CANNOT_ANSWER
    : `Listen, then press ${ACKNOWLEDGE_KEY} to acknowledge`;
  const opening =
    asking.length > 0 && `${kind} for the ${first.town.name} ${listAgencies(asking)}. ${answer}`;
  const parts = topics.map((topic) => speakTopic(topic, link, 1 / topics.length));
  const [only] = topics;
  if (only && topics.length === 1) {
    // A key answers for every place in a summary, so none is listened for until all are heard.
    const words = sentences([opening, ...parts]);
    return isSummary(only) && answerable
      ? { preamble: words, body: `Again. ${parts.join(' ')}`, answerable }
      : { body: words, answerable };
  }
  const headlines = topics.map((topic, index) => {
    if (isSummary(topic)) return parts[index];
    const { content, standDown } = pickLead(topic).state.incident;
    const status =
      standDown &&
      (standDown.stillActive.length > 0 ? 'One report is withdrawn of the' : 'Stand down from the');
    return capitalized([status, speakHeadline(content)].filter(Boolean).join(' '));
  });
  const details = parts.filter((_, index) => topics[index] && !isSummary(topics[index]));
  return {
    preamble: sentences([opening, `${topics.length} separate spills`, ...headlines]),
    body: details.length > 0 ? `In detail. ${details.join(' Next spill. ')}` : 'That is all.',
    answerable,
  };
}

function speakTopic(topic: Topic, link: Link, share: number): string {
  const context = lead(buildContexts(pickLead(topic), link));
  if (isSummary(topic)) return forSpeaking(summarize(topic, context, 'voice'), 450);
  const count = measure(topic) > 1 && `${measure(topic)} reports in one. The worst of them`;
  return sentences([count, speakSpill(context, share)]);
}

/** The reports of a flood are alike but for their place, and the gravest speaks for them. */
function summarize(topic: Topic, context: MessageContext, channel: 'sms' | 'voice'): string {
  const { town, incident, urgent } = context;
  const { content, standDown } = incident;
  const places = topic.places.map((reports) => {
    const { caseId, content } = lead(reports).state.incident;
    const code = channel === 'sms' ? `${answerCode(caseId)} ` : '';
    return `${code}${clip(spellPlace(content), 35)}${reports.length > 1 ? ` (${reports.length} reports)` : ''}`;
  });
  const where = spellList([
    ...places,
    ...(topic.counted.length > 0 ? [`${topic.counted.length} more`] : []),
  ]);
  if (standDown) {
    const orders = [...topic.places.flat(), ...topic.counted].map(
      ({ state }) => state.incident.standDown,
    );
    const isOneOrder = orders.every(
      (it) => it?.by === standDown.by && it.reason === standDown.reason,
    );
    const order = sentences([
      isOneOrder && `Called off${spellOrder(standDown, 70)}`,
      'Any other alert stands',
    ]);
    return sentences([`STAND DOWN from ${measure(topic)} ${town.name} reports: ${where}`, order]);
  }
  const amount = spellAmount(content);
  const what = `${spellKind(town, content)}${content.material ? `, ${clip(content.material, 25)}` : ''}`;
  const marked = urgent && channel === 'sms' ? 'URGENT ' : '';
  return sentences([
    `${marked}${measure(topic)} similar ${town.name} reports of ${what}: ${where}`,
    ...listDangers(content),
    ...(channel === 'sms' ? substanceForText(content).needed : speakSubstance(content, false)),
    amount && `The most: ${clip(amount, 30)}`,
  ]);
}
