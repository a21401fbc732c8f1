// A warning to someone downstream, on every channel. It has no link, since there is nothing to answer.
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import type { Message } from '../../platform/outbox/delivery.entity.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { capitalized, clip, spellList } from '../../platform/text/plain-text.js';
import { digitByDigit, forSpeaking } from '../../platform/text/speech.js';
import { forTexting } from '../../platform/text/texting.js';
import { DOWNSTREAM } from '../../town/directory/roster-draft.js';
import { KIND_OF_SPILL, spellAmount, spellCoordinates } from '../content/alert-content.js';
import type { Warning } from '../alert.entity.js';
import { buildDownstreamFacts } from '../downstream/facts.js';
import type { Recipient } from '../recipient.entity.js';
import type { IncidentState } from '../rules/state.js';
import { type Bulletin, factLines } from './bulletin.js';
import { asCadpage } from './cadpage.js';
import { sentences } from './call.js';
import { takesBulletin, WRITERS } from './formats.js';
import { speakSubstance, substanceForText, substanceRows } from './substance.js';

const HEADINGS = {
  warning: 'SPILL WARNING',
  update: 'UPDATE',
  'stand-down': 'STAND DOWN',
  withdrawal: 'WARNING WITHDRAWN',
};

function describe(state: IncidentState, warning: Warning, to: Recipient) {
  const { town, incident, roster } = state;
  const { water, status, activeSince, continues } = warning;
  const facts = buildDownstreamFacts(incident.content, water);
  const hasHeard = to.toldRevision > 0 && to.pagesSent >= activeSince;
  const ended = status === 'stood-down' ? 'stand-down' : 'withdrawal';
  const kind: keyof typeof HEADINGS =
    status === 'active' ? (hasHeard ? 'update' : 'warning') : ended;
  const standing = {
    warning: `A spill may reach ${water}`,
    update: `The warning for ${water} stands`,
    'stand-down': `The town has called off its response to this spill, and the warning for ${water} with it`,
    withdrawal: `The warning for ${water} was sent in error or no longer applies`,
  }[kind];
  const outfalls =
    facts.outfalls.length > 0 ? `, at outfall ${spellList(facts.outfalls.slice(0, 3))}` : '';
  const route = {
    true: `The town's drain map leads to ${water}${outfalls}`,
    false: `The town's drain map leads to another water, which may flow into ${water}`,
    null: 'Where the drains come out is not known',
  }[`${facts.traced}`];
  return {
    facts,
    kind,
    standing,
    route,
    isActive: status === 'active',
    title: `${HEADINGS[kind]} from ${town.name}, ${incident.caseId}`,
    what: `${capitalized(KIND_OF_SPILL[facts.classification])}${facts.material ? ` (${clip(facts.material, 40)})` : ''}`,
    amount: spellAmount({ amount: null, quantity: facts.quantity }),
    same: continues && `It is the same spill as ${continues}`,
    line: roster?.staffedLine ? spellPhone(roster.staffedLine) : null,
  };
}

type Described = ReturnType<typeof describe>;

const listDetails = ({ facts, amount, same, route }: Described) => [
  amount && `About ${amount}`,
  facts.reachedDrain && 'It has reached a drain or water',
  facts.stillFlowing === null ? null : facts.stillFlowing ? 'Still flowing' : 'It has stopped',
  same,
  route,
];

/** Whatever else is left out, it keeps the status, the material and the place. */
export function warningText(state: IncidentState, warning: Warning, to: Recipient, length: number) {
  const it = describe(state, warning, to);
  const opening = `${it.title}: ${clip(it.standing, 130)}. ${it.what} at ${clip(it.facts.location, 70)}.`;
  const details = it.isActive ? [...substanceForText(it.facts).needed, ...listDetails(it)] : [];
  let text = clip(forTexting(opening), length);
  for (const detail of [...details, it.line && `Questions: ${it.line}`, 'Do not reply']) {
    const longer = detail ? `${text} ${forTexting(detail)}.` : text;
    if (longer.length <= length) text = longer;
  }
  return text;
}

export function warningCall(state: IncidentState, warning: Warning, to: Recipient): Message {
  const it = describe(state, warning, to);
  const words = sentences([
    `${capitalized(HEADINGS[it.kind].toLowerCase())} from ${state.town.name}`,
    it.standing,
    `${it.what} at ${it.facts.location}`,
    ...(it.isActive ? [...speakSubstance(it.facts, false), ...listDetails(it)] : []),
    it.line && `For questions, call ${digitByDigit(it.line)}`,
  ]);
  return { body: forSpeaking(words, 1200) };
}

export function warningInWriting(state: IncidentState, warning: Warning, to: Recipient): Message {
  const { town, incident } = state;
  const it = describe(state, warning, to);
  const { facts, kind, title } = it;
  const { receivedAt } = incident.content;
  const yesOrNo = (answer: boolean | null) =>
    answer === null ? 'Not known' : answer ? 'YES' : 'No';
  const rows: Bulletin['rows'] = [
    ['Status', sentences([it.standing, it.same])],
    ['What', it.what],
    ['How much', it.amount ?? 'Not known'],
    ...substanceRows(facts.guide),
    ['Where', facts.location],
    ['Coordinates', spellCoordinates(facts)],
    ['Still flowing', yesOrNo(facts.stillFlowing)],
    ['Reached a drain or water', yesOrNo(facts.reachedDrain)],
    ['Drains', it.route],
    ['Reported', spellMomentOrDay(new Date(receivedAt), town.calendar.timeZone)],
    ['Questions', it.line],
  ];
  if (to.format === 'cadpage') {
    return asCadpage({
      CALL: `${HEADINGS[kind]} - ${it.what}`,
      ADDR: facts.location,
      CITY: town.name,
      ID: incident.caseId,
      INFO: sentences([it.standing, ...(it.isActive ? listDetails(it) : [])]),
    });
  }
  if (to.channel === 'email') {
    const why = `${town.name} lists you as downstream on ${warning.water}. No answer is needed.`;
    return { subject: `${title}: ${it.standing}`, body: [...factLines(rows), '', why].join('\n') };
  }

  const bulletin: Bulletin = {
    kind: it.isActive ? (kind === 'update' ? kind : 'alert') : 'stand-down',
    drill: false,
    urgent: it.isActive,
    title,
    townName: town.name,
    rows,
    alert: {
      agency: DOWNSTREAM,
      content: { ...facts, reference: incident.caseId, injuries: null },
    },
  };
  if (takesBulletin(to.format)) {
    const references = to.thread.map(({ reference }) => reference);
    const earlier = kind === 'warning' ? [] : references.slice(0, -1);
    return { body: WRITERS[to.format](bulletin, references.at(-1) ?? '', earlier) };
  }
  const { water, status, revision, continues } = warning;
  const about = { town: town.id, reference: incident.caseId, water, status, revision, continues };
  return { body: JSON.stringify({ type: `downstream.${kind}`, ...about, ...facts, receivedAt }) };
}
