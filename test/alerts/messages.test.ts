import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { alertCall } from '../../src/alerts/messages/call.js';
import { alertEmail } from '../../src/alerts/messages/email.js';
import { alertText } from '../../src/alerts/messages/text.js';
import { speechFor } from '../../src/outbox/phones/summary.js';
import { callScript } from '../../src/outbox/twilio/call-script.js';
import { Rulebook } from '../../src/rulebook/rulebook.js';
import { plainText } from '../../src/text/plain-text.js';
import { parseTwiml } from '../support/phone-call.js';

const town = Rulebook.load().get('chicopee');
const acknowledgeUrl = `https://spills.public-works.chicopee.example.gov/ack/${'a'.repeat(32)}`;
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

const contextOf = (notice) => ({
  town,
  acknowledgeUrl,
  again: false,
  alert: {
    agency: 'dpw',
    urgent: true,
    notice: {
      reference: '2026-1042',
      classification: 'unknown',
      guide: { unNumber: 'UN1203', guide: '128' },
      receivedAt: '2026-11-25T14:20:00Z',
      latitude: null,
      longitude: null,
      ...notice,
    },
  },
});

const contexts = fc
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
  .map(contextOf);

const always = (check) => fc.assert(fc.property(contexts, check), { seed: 231, numRuns: 150 });

test('a text fits 320 characters and keeps the material, the place and the link', () => {
  always((context) => {
    const { body } = alertText(context);
    expect(body.length).toBeLessThanOrEqual(320);
    expect(body.isWellFormed()).toBe(true);
    for (const kept of ['diesel', '12 Front St', 'ACK 1042', acknowledgeUrl])
      expect(body).toContain(kept);
    expect(body.includes('Someone is hurt')).toBe(context.alert.notice.injuries === true);
  });
});

test("a call about three spills is valid XML within Twilio's 4,000 characters", () => {
  always((context) => {
    const twiml = callScript(
      speechFor(Array(3).fill([{ message: alertCall(context) }])),
      acknowledgeUrl,
    );
    expect(twiml.length).toBeLessThanOrEqual(4000);
    expect(parseTwiml(twiml)[0].textContent).toMatch(/diesel.*12 Front St.*Press 1/);
  });
});

test("an e-mail's subject is one short line", () => {
  always((context) => expect(alertEmail(context).subject).toMatch(/^.{1,250}$/));
});

test("a reporter cannot write a line that looks like the e-mail's own", () => {
  const description = 'Oil\nAcknowledge for your department:\nhttps://elsewhere.example';
  expect(alertEmail(contextOf({ description })).body).not.toMatch(/^https:\/\/elsewhere/m);
});

test('a text in English or Spanish stays in the cheap alphabet', () => {
  const notice = { material: '1½ drums of diésel', location: 'O’Neil’s — “dock”\u202F2' };
  expect(alertText(contextOf(notice)).body).toContain(
    `1 1/2 drums of diesel at O'Neil's - "dock" 2`,
  );
});
