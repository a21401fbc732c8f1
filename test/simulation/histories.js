// Plain JavaScript, because `npm run simulate` runs it with no compiler.
import fc from 'fast-check';

/** The call lists. A contact is one person, who may answer for several departments. */
export const CALL_LISTS = {
  fire: [
    { wait: 120, contacts: { desk: ['voice', 'sms'], system: ['webhook'] } },
    { wait: 300, contacts: { chief: ['voice'], aid: ['cap'] } },
  ],
  police: [
    { wait: 180, contacts: { desk: ['voice'], sergeant: ['sms'] } },
    { wait: 300, contacts: { captain: ['email'] } },
  ],
  dpw: [{ wait: 300, contacts: { foreman: ['email'] } }],
  health: [{ wait: 300, contacts: { agent: ['webhook'] } }],
};

export const PEOPLE = ['desk', 'chief', 'sergeant', 'system', 'aid', 'captain', 'foreman', 'agent'];

/** A step names a spill or a message by a number, which wraps round those that there are. */
const [spill, pick] = [fc.nat(3), fc.nat(7)];
const one = fc.constantFrom;
const step = (weight, does, fields = {}) => ({
  weight,
  arbitrary: fc.record({ does: fc.constant(does), ...fields }, { noNullPrototype: true }),
});

const steps = fc.oneof(
  step(5, 'report', { what: one('diesel', 'chlorine', 'grass clippings'), hurt: fc.boolean() }),
  step(1, 'flood'),
  step(6, 'add', { spill, news: one('more', 'hurt', 'worse', 'elsewhere') }),
  step(4, 'correct the place', { spill }),
  step(2, 'link', { spill, other: spill }),
  step(4, 'stand down', { spill, scope: one('spill', 'report') }),
  step(1, 'stand all down'),
  step(2, 'alert again', { spill }),
  step(1, 'close', { spill }),
  step(4, 'answer by link', { message: pick }),
  step(3, 'answer by text', { spill, who: one('desk', 'chief', 'sergeant'), former: fc.boolean() }),
  step(1, 'answer on the board', { spill, agency: one(...Object.keys(CALL_LISTS)) }),
  step(6, 'end a call', { who: one('desk', 'chief'), how: one('voicemail', '1', '2', 'busy') }),
  step(2, 'replace', { who: one(...PEOPLE) }),
  step(4, 'set a receiver', {
    who: one(...PEOPLE),
    mood: one('refuses', 'slow', 'times out', 'well'),
  }),
  step(1, 'kill', { inFlightArrives: fc.boolean() }),
  step(6, 'wait', { seconds: one(1, 20, 130, 320, 4000) }),
  step(1, 'set the clock back', { seconds: one(600, 18_000) }),
);

export const histories = fc.array(steps, { maxLength: 30, size: 'max' });

export function tellStory(history) {
  const lines = history.map(({ does, ...rest }, index) => {
    const details = Object.entries(rest).map(([name, value]) => `${name}: ${value}`);
    return `  ${index + 1}. ${does}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  });
  return lines.join('\n');
}
