import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shipped } from '../../src/platform/files/shipped.js';
import { computeDuties, workingInSpanish } from '../../src/town/rulebook/duties.js';
import { FACTS } from '../../src/town/rulebook/facts.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';
import { CHICOPEE, loadWith } from './config-dir.js';

const { towns } = Rulebook.load(shipped('test/rulebook/other-towns'));
const numbers = (line) => line.match(/\d+/g)?.sort();
// Enforcement papers are in English only.
const isShownInSpanish = ({ starts }) => starts.every((name) => FACTS[name].meansInSpanish);

test('the Spanish counts the same days as the English, for any spill clock from any moment', () => {
  const moments = fc.date({
    min: new Date('2024-01-01'),
    max: new Date('2032-01-01'),
    noInvalidDate: true,
  });
  const property = fc.property(fc.constantFrom(...towns), moments, ({ clocks, calendar }, at) => {
    for (const rule of Object.values(clocks).filter(isShownInSpanish)) {
      const facts = [{ name: rule.starts.at(-1), id: '1', at, about: {} }];
      const [duty] = computeDuties({ it: { ...rule, when: {} } }, calendar, facts);
      const spanish = workingInSpanish(duty, calendar);
      expect(spanish.map(numbers)).toEqual(duty.working.map(numbers));
      expect(spanish.join(' ')).not.toMatch(/\b(the|is|counted)\b|\.\./);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a mistyped key in the Spanish is refused by name', () => {
  const text = CHICOPEE.replace('      title: Confirme', '      titulo: Confirme');
  expect(() => loadWith({ 'chicopee.yaml': text })).toThrow(/chicopee\.yaml:\d+.*titulo/);
});
