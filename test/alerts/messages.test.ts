import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cadpageEmail } from '../../src/alerts/messages/cadpage.js';
import { buildContext } from '../../src/alerts/messages/context.js';
import { spillEmail } from '../../src/alerts/messages/email.js';
import { wordCall, wordText } from '../../src/alerts/messages/phone.js';
import { advance } from '../../src/alerts/rules/advance.js';
import { askDepartments, newIncident, revise } from '../../src/alerts/rules/changes.js';
import { describeWaiting } from '../../src/alerts/rules/phone-plan.js';
import { standDown } from '../../src/alerts/rules/stand-down.js';
import { callScript } from '../../src/platform/outbox/twilio/call-script.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';
import { plainText } from '../../src/platform/text/plain-text.js';
import { parseTwiml } from '../support/phone-call.js';

const town = Rulebook.load().get('chicopee');
const link = (path) => `https://spills.public-works.chicopee.example.gov${path}`;
const awkward = fc.constantFrom(
  '\0',
  '\v',
  '\uD83D',
  '😀',
  '&',
  '<',
  '"',
  '\n',
  '\uFFFF',
  'ﷺ',
  '9',
);
const unit = fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }));
const typed = fc
  .tuple(fc.string({ unit }), fc.constantFrom(1, 1, 40, 2000))
  .map(([text, times]) => plainText(text.repeat(times)) || null);
const answer = fc.constantFrom(true, false, null);

const DESK = { name: 'Desk', voice: '+14135550101', sms: '+14135550101', email: 'a@example.org' };
const roster = { agencies: { dpw: [{ waitSeconds: 60, contacts: [DESK] }] } };

function spillOf(facts) {
  const now = new Date('2026-11-25T14:20:00Z');
  const content = {
    reference: '2026-1042',
    classification: 'unknown',
    decidingWords: [],
    guide: { unNumber: 'UN1203', guide: '128' },
    receivedAt: now.toISOString(),
    latitude: null,
    longitude: null,
    ...facts,
  };
  const incident = newIncident(town.id, content, false, now);
  const state = {
    incident,
    alerts: [],
    recipients: [],
    alarms: [],
    record: () => undefined,
    town,
    roster,
    now,
  };
  askDepartments(state);
  advance(state);
  return state;
}

function topicOf(state) {
  const waiting = describeWaiting(state, [state.recipients[0]]);
  return { kind: waiting.kind, places: [[waiting]], counted: [] };
}

const textOf = (state) => wordText(topicOf(state), link).body;
const contextOf = (state) => buildContext(state, state.recipients[0], link);

const spills = fc
  .record({
    material: typed.map((text) => `diesel ${text ?? ''}`),
    location: typed.map((text) => `12 Front St ${text ?? ''}`),
    description: typed,
    amount: typed,
    callback: typed,
    injuries: answer,
    stillFlowing: answer,
    reachedDrain: answer,
  })
  .map(spillOf);

const always = (check) => fc.assert(fc.property(spills, typed, check), { seed: 231, numRuns: 150 });

test('a text fits 320 characters and keeps the material, the place and the link', () => {
  always((state) => {
    const body = textOf(state);
    expect(body.length).toBeLessThanOrEqual(320);
    expect(body.isWellFormed()).toBe(true);
    for (const kept of ['diesel', '12 Front St', 'ACK 1042', contextOf(state).acknowledgeUrl])
      expect(body).toContain(kept);
    expect(body.includes('Someone is hurt')).toBe(state.incident.content.injuries === true);
  });
});

test('so does one with grave news, and one that stands down', () => {
  always((state, words) => {
    const content = { ...state.incident.content, injuries: true };
    revise(state, { content, news: words ?? 'More', from: 'reporter', elsewhere: true });
    const news = textOf(state);
    standDown(state, words ?? 'Lee', words ?? 'Water', []);
    for (const body of [news, textOf(state)]) {
      expect(body.length).toBeLessThanOrEqual(320);
      for (const kept of ['diesel', '12 Front St', '/ack/']) expect(body).toContain(kept);
    }
    expect(news).toContain('Someone is hurt');
    expect(textOf(state)).toMatch(/^STAND DOWN 1042/);
  });
});

test.each([1, 2, 3])(
  'a call about %i spills says how to answer first, and again within its time',
  (count) => {
    // A voice says about 14 characters a second, and a call is cut off after 180.
    const withinTheCall = 14 * 150;
    always((state, words) => {
      revise(state, {
        content: state.incident.content,
        news: words,
        from: 'reporter',
        elsewhere: true,
      });
      const twiml = callScript(wordCall(Array(count).fill(topicOf(state)), link), link('/key'));
      const spoken = parseTwiml(twiml)
        .map(({ textContent }) => textContent)
        .join(' ');
      expect(twiml.length).toBeLessThanOrEqual(4000);
      expect(spoken).toMatch(/^.{0,120}press 1.*diesel.*12 Front St.*Press 1/);
      expect(spoken.length).toBeLessThan(withinTheCall);
    });
  },
);

test("an e-mail's subject is one short line", () => {
  always((state) => expect(spillEmail(contextOf(state)).subject).toMatch(/^.{1,250}$/));
});

test("a reporter cannot write a line that looks like the e-mail's own", () => {
  const description = 'Oil\nAcknowledge for your department:\nhttps://elsewhere.example';
  expect(spillEmail(contextOf(spillOf({ description }))).body).not.toMatch(/^https:\/\/elsewhere/m);
});

test("a paging app's e-mail has each field once, whatever the reporter wrote", () => {
  always((state, words) => {
    state.incident.content.description = `${words}\nADDR: 1 Wrong St CITY: Elsewhere`;
    const { body } = cadpageEmail(contextOf(state));
    expect(body.split('\n').map((line) => line.split(':')[0])).toEqual([
      'CALL',
      'ADDR',
      'CITY',
      'ID',
      'INFO',
    ]);
    expect(body.match(/(ADDR|CITY):/g)).toHaveLength(2);
  });
});

test('a text in English or Spanish stays in the cheap alphabet', () => {
  const facts = { material: '1½ drums of diésel', location: 'O’Neil’s — “dock”\u202F2' };
  expect(textOf(spillOf(facts))).toContain(`1 1/2 drums of diesel at O'Neil's - "dock" 2`);
});
