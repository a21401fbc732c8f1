// The real rules and wording, with their rows in memory and a made-up network around them.
import { buildContext } from '../../dist/src/alerts/messages/context.js';
import { wordCall, wordText } from '../../dist/src/alerts/messages/phone.js';
import { wordEmailOrWebhook } from '../../dist/src/alerts/messages/email-or-webhook.js';
import { parseLink } from '../../dist/src/alerts/answers/link.js';
import { needsAnswer } from '../../dist/src/alerts/alert.entity.js';
import { advance, catchUp, isDue } from '../../dist/src/alerts/rules/advance.js';
import {
  acknowledge,
  coveredByText,
  findLinkHolder,
  findTexter,
  heardOnCall,
  tellInReply,
} from '../../dist/src/alerts/rules/answers.js';
import * as changes from '../../dist/src/alerts/rules/changes.js';
import { passOn } from '../../dist/src/alerts/rules/escalation.js';
import {
  followLinkedReports,
  standDownReports,
} from '../../dist/src/alerts/rules/linked-reports.js';
import {
  beginPhoneSends,
  describeWaiting,
  planPhone,
} from '../../dist/src/alerts/rules/phone-plan.js';
import { beginSend, recordOutcome } from '../../dist/src/alerts/rules/sends.js';
import { alertAgain, close } from '../../dist/src/alerts/rules/stand-down.js';
import { findAlert } from '../../dist/src/alerts/rules/state.js';
import { drillContent } from '../../dist/src/alerts/drills/wording.js';
import { Rulebook } from '../../dist/src/town/rulebook/rulebook.js';

const town = Rulebook.load().get('chicopee');
const START = '2026-11-24T09:20:00-05:00';
const CLASSES = { diesel: 'oil', chlorine: 'hazardous', 'grass clippings': 'nonhazardous' };
const [SKEW, GROUP_INTERVAL] = [30_000, 120_000];
const link = (path) => `https://spills.example.gov${path}`;

function classify({ material, injuries }) {
  const classification = CLASSES[material] ?? 'unknown';
  return classification === 'nonhazardous' && injuries ? 'unknown' : classification;
}

export class RulesService {
  now = new Date(START);
  incidents = new Map();
  mains = new Map();
  people = new Map();
  events = [];
  transmissions = [];
  /** Sends whose receivers are slow, and calls that are ringing. */
  inFlight = [];
  calls = new Map();

  /** As `Incidents.changeAll` does it. */
  change(references, work = () => undefined) {
    const states = references.map((it) =>
      Object.assign(this.incidents.get(it), { now: this.now, roster: this.roster, alarms: [] }),
    );
    states.forEach(catchUp);
    const result = work(...states);
    states.forEach(advance);
    return result;
  }

  loadContacts(lists) {
    const contactOf = ({ person, channels }) => {
      const { name, phone } = person;
      const addresses = {
        voice: phone,
        sms: phone,
        email: `${name}@example.org`,
        webhook: `http://127.0.0.1/${name}`,
      };
      const fields = channels
        .map((it) => (it === 'cap' ? 'webhook' : it))
        .map((it) => [it, addresses[it]]);
      for (const [, address] of fields) this.people.set(address, person);
      return {
        name,
        ...Object.fromEntries(fields),
        format: channels.includes('cap') ? 'cap' : undefined,
      };
    };
    const agencies = Object.entries(lists).map(([agency, steps]) => [
      agency,
      steps.map(({ wait, contacts }) => ({ waitSeconds: wait, contacts: contacts.map(contactOf) })),
    ]);
    this.roster = { agencies: Object.fromEntries(agencies) };
    this.change([...this.incidents.keys()]);
  }

  report({ location, material = null, injuries = null }) {
    const reference = `2026-${1001 + this.incidents.size}`;
    const said = { location, material, injuries, description: null, fire: false };
    const content = {
      ...drillContent(reference, this.now),
      ...said,
      classification: classify(said),
    };
    const incident = changes.newIncident(town.id, content, false, this.now);
    this.incidents.set(reference, {
      incident,
      alerts: [],
      recipients: [],
      town,
      record: () => undefined,
    });
    this.change([reference], changes.askDepartments);
    return reference;
  }

  groupOf(reference) {
    const main = this.mains.get(reference) ?? reference;
    return [main, ...[...this.mains].flatMap(([other, its]) => (its === main ? other : []))];
  }

  revise(reference, facts, change) {
    this.change([reference], (state) => {
      const given = Object.entries(facts).filter(([, value]) => value !== undefined);
      const content = { ...state.incident.content, ...Object.fromEntries(given) };
      changes.revise(state, {
        ...change,
        content: { ...content, classification: classify(content) },
      });
    });
    this.change(this.groupOf(reference), (...group) => followLinkedReports(group));
  }

  add(reference, said, telling) {
    this.revise(reference, said, { ...telling, from: 'reporter' });
  }

  correct(reference, location) {
    this.revise(reference, { location }, { from: 'staff', news: `Corrected. Where: ${location}` });
  }

  link(main, other) {
    this.mains.set(other, main);
    this.revise(other, { linkedTo: main }, { from: 'staff', news: `Linked to ${main}.` });
  }

  standDown(reference, scope) {
    this.standDownMany(scope === 'spill' ? this.groupOf(reference) : [reference]);
  }

  standDownMany(references) {
    for (const main of new Set(references.map((it) => this.groupOf(it)[0]))) {
      this.change(this.groupOf(main), (...group) => {
        const chosen = group.filter(({ incident }) => references.includes(incident.caseId));
        standDownReports(group, chosen, 'Dispatch', 'It is water');
      });
    }
  }

  alertAgain(reference) {
    this.change([reference], (state) => alertAgain(state, 'Dispatch', 'It is not water'));
    this.change(this.groupOf(reference), (...group) => followLinkedReports(group));
  }

  close(reference) {
    this.change([reference], close);
  }

  acknowledged(reference) {
    return this.incidents
      .get(reference)
      .alerts.flatMap((it) => (it.acknowledgedAt ? it.agency : []));
  }

  answerByLink(path) {
    const { token, revision = 1 } = parseLink(path.replace('/ack/', ''));
    const { caseId, alertId } = [...this.incidents.values()]
      .flatMap((it) => it.recipients)
      .find((it) => it.token === token);
    this.change([caseId], (state) => {
      if (findLinkHolder(state, { token, alertId }) === 'removed') return;
      acknowledge(state, findAlert(state, { alertId }), {
        revision,
        by: null,
        via: 'link',
      });
    });
  }

  answerByText(phone, reference) {
    return this.change([reference], (state) => {
      const behind = state.alerts.filter((alert) => {
        const texter = findTexter(state, alert, phone);
        if (texter)
          acknowledge(state, alert, {
            revision: coveredByText(texter.told),
            by: null,
            via: 'text',
          });
        return texter && needsAnswer(alert);
      });
      for (const alert of behind) tellInReply(state, alert, phone);
      const { location, injuries } = state.incident.content;
      return behind.length > 0
        ? `NEWER news: ${location}. ${injuries ? 'Someone is hurt.' : ''}`
        : null;
    });
  }

  answerOnBoard(reference, agency) {
    this.change([reference], (state) => {
      const answer = { revision: state.incident.revision, by: null, via: 'board' };
      acknowledge(
        state,
        state.alerts.find((it) => it.agency === agency),
        answer,
      );
    });
  }

  endCall(person, how) {
    const call = this.calls.get(person.phone);
    if (!call) return null;
    this.calls.delete(person.phone);
    const { sends, message } = call;
    if (how === 'busy') {
      this.record(sends, { status: 'failed', problem: 'The line was busy', unanswered: true });
      return message;
    }
    this.events.push({ event: 'arrived', message });
    if (how !== 'voicemail' && call.answerable) {
      this.record(sends, { status: 'delivered' });
      this.change(casesIn(sends), (...states) => {
        for (const { state, recipient, revision, step } of heardOnCall(states, sends)) {
          if (how === '2') passOn(state, recipient, step);
          else
            acknowledge(state, findAlert(state, recipient), {
              revision,
              by: null,
              via: 'call',
            });
        }
      });
    }
    this.record(sends, { status: 'sent', callOver: true });
    return message;
  }

  record(sends, outcome) {
    this.change(casesIn(sends), (...states) => {
      for (const send of sends)
        recordOutcome(
          states.find((it) => it.incident.caseId === send.caseId),
          send,
          outcome,
        );
    });
  }

  /** Slow receivers get their messages in the worst order, and some answer too late. A phone that rings on goes to voicemail. */
  wait(seconds) {
    if (seconds >= 10) {
      for (const { sends, message, outcome } of this.inFlight.splice(0).reverse()) {
        this.events.push({ event: 'arrived', message });
        this.record(sends, outcome);
      }
    }
    if (seconds >= 120)
      for (const phone of [...this.calls.keys()]) this.endCall({ phone }, 'voicemail');
    this.now = new Date(this.now.getTime() + seconds * 1000);
  }

  setClockBack(seconds) {
    this.now = new Date(this.now.getTime() - seconds * 1000);
  }

  secondsUntilOffice() {
    const { calendar } = town;
    return (calendar.officeHours(calendar.officeHours(this.now).closes).opens - this.now) / 1000;
  }

  kill(inFlightArrives) {
    for (const { message } of this.inFlight.splice(0))
      if (inFlightArrives) this.events.push({ event: 'arrived', message });
  }

  takeEvents() {
    return this.events.splice(0);
  }

  /** As the workers do: only the incidents that their queries would find are looked at. */
  settle() {
    const future = this.now.getTime() + SKEW;
    const hasWork = ({ alerts, recipients }) =>
      alerts.some((it) => it.nextStepAt && (it.nextStepAt <= this.now || it.timerSetAt > future)) ||
      recipients.some((it) => it.dueAt && it.scheduledAt > future);
    this.change(
      [...this.incidents].flatMap(([reference, state]) => (hasWork(state) ? reference : [])),
    );
    for (let [due, turns] = [this.findDue(), 0]; due; due = this.findDue()) {
      if (++turns > 10_000) throw new Error('The sending never ends.');
      if (['voice', 'sms'].includes(due.channel)) this.ring(due);
      else this.write(due);
    }
  }

  findDue() {
    for (const { recipients } of this.incidents.values()) {
      const due = recipients.find(
        (it) => isDue(it, this.now) && !(it.channel === 'voice' && this.calls.has(it.address)),
      );
      if (due) return due;
    }
    return undefined;
  }

  write(recipient) {
    const begun = this.change([recipient.caseId], (state) => {
      advance(state);
      if (!isDue(recipient, this.now)) return null;
      const sends = [beginSend(state, recipient)];
      return { sends, ...wordEmailOrWebhook(buildContext(state, recipient, link), recipient) };
    });
    if (begun) this.send(recipient, begun);
  }

  ring({ channel, address }) {
    const dueIn = ({ recipients }) =>
      recipients.filter(
        (it) => it.channel === channel && it.address === address && isDue(it, this.now),
      );
    const recent = this.transmissions.filter(
      (it) =>
        it.channel === channel &&
        it.address === address &&
        it.startedAt > this.now - GROUP_INTERVAL &&
        it.startedAt - this.now <= SKEW,
    );
    const references = [...this.incidents].flatMap(([reference, state]) =>
      dueIn(state).length > 0 ? reference : [],
    );
    const begun = this.change(references, (...states) => {
      states.forEach(advance);
      const waiting = states.flatMap((it) =>
        dueIn(it).length > 0 ? describeWaiting(it, dueIn(it)) : [],
      );
      return planPhone(channel, waiting, recent, this.now).map((topics) => ({
        sends: beginPhoneSends(topics),
        ...(channel === 'voice' ? wordCall(topics, link) : wordText(topics[0], link)),
      }));
    });
    for (const it of begun) {
      this.transmissions.push({ channel, address, startedAt: this.now, contents: it.sends });
      this.send({ channel, address }, it);
    }
  }

  send({ channel, address }, { sends, subject = '', preamble = '', body, answerable }) {
    const to = this.people.get(address);
    const message = { to, channel, words: [subject, preamble, body].join(' ').trim() };
    this.events.push({ event: 'sent', message });
    const success = { status: channel === 'webhook' ? 'delivered' : 'sent' };
    if (to.mood === 'refuses') {
      this.record(sends, { status: 'pending', problem: 'The receiver answered 503' });
    } else if (channel === 'voice') {
      this.calls.set(address, { sends, message, answerable });
      this.record(sends, { status: 'sent' });
    } else if (to.mood === 'well') {
      this.events.push({ event: 'arrived', message });
      this.record(sends, success);
    } else {
      const silence = { status: 'pending', problem: 'No answer in 10 seconds' };
      this.inFlight.push({ sends, message, outcome: to.mood === 'slow' ? success : silence });
    }
  }
}

const casesIn = (sends) => [...new Set(sends.map(({ caseId }) => caseId))];
