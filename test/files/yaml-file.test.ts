import { describe, expect, test } from '@jest/globals';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { YamlFile } from '../../src/platform/files/yaml-file.js';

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
    ['a number sign in a name', 'steps: []\ntown: Engine #2', 'town.yaml:2: "#" starts a comment'],
    ['nothing in it', '', 'town.yaml:1: is empty'],
    ['a tab for an indent', 'town: a\nsteps:\n\t- wait: 2m', 'town.yaml:3: '],
  ])('with %s is refused by name and line', (_, text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test('reads the same when copied from a web page', () => {
    expect(parse('```yaml\ntown:\u00A0a\nsteps: []\n```\n')).toEqual({ town: 'a', steps: [] });
  });

  test('gives each value the type that its key needs, as it was written', () => {
    const typed = z.object({ cite: z.string(), years: z.int(), urgent: z.boolean() });
    const file = new YamlFile('town.yaml', 'cite: 928.10\nyears: "7"\nurgent: Yes');
    expect(file.parse(typed)).toEqual({ cite: '928.10', years: 7, urgent: true });
  });

  test('in another encoding is refused, not misread', () => {
    const folder = mkdtempSync(join(tmpdir(), 'spillway-yaml-'));
    const path = join(folder, 'town.yaml');
    for (const encoding of ['latin1', 'utf16le']) {
      writeFileSync(path, 'cite: § 928.12', encoding);
      expect(() => YamlFile.read(path)).toThrow('not UTF-8');
    }
    rmSync(folder, { recursive: true });
  });

  test('reads the same when saved on Windows', () => {
    expect(parse('\uFEFFtown: a\r\nsteps:\r\n  - wait: 2m\r\n')).toEqual({
      town: 'a',
      steps: [{ wait: '2m' }],
    });
  });
});
