import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { YamlFile } from '../../src/files/yaml-file.js';

const schema = z.strictObject({
  town: z.string(),
  steps: z.array(z.strictObject({ wait: z.string() })),
});
const parse = (text) => new YamlFile('town.yaml', text).parse(schema);

describe('a YAML file', () => {
  test.each([
    ['an unknown key', 'town: a\nsteps:\n  - wait: 2m\n    wiat: 3m', 'town.yaml:4: steps.0.wiat'],
    ['a missing key', 'town: a\nsteps:\n  - wait: 2m\n  - {}', ':4: steps.1.wait: is missing'],
    ['a repeated key', 'town: a\nsteps: []\ntown: b', 'town.yaml:3: '],
    ['a tab for an indent', 'town: a\nsteps:\n\t- wait: 2m', 'town.yaml:3: '],
  ])('with %s is refused by name and line', (_, text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test('reads the same when saved on Windows', () => {
    expect(parse('\uFEFFtown: a\r\nsteps:\r\n  - wait: 2m\r\n')).toEqual({
      town: 'a',
      steps: [{ wait: '2m' }],
    });
  });
});
