import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { shipped } from '../../src/platform/files/shipped.js';
import { FileError } from '../../src/platform/files/yaml-file.js';
import { classify } from '../../src/materials/classify.js';
import { Lexicon } from '../../src/materials/lexicon/lexicon.js';

let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lexicon-'));
  cpSync(shipped('config', 'materials'), folder, { recursive: true });
});

afterEach(() => rmSync(folder, { recursive: true }));

test('a new entry is found in each of its forms, in the plural and misspelled', () => {
  appendFileSync(join(folder, 'oil.yaml'), '  - Zorbex, purple/golden water\n');
  const lexicon = Lexicon.load(folder);
  for (const material of ['ZORBEX', 'zorbx', 'purple water', 'golden waters']) {
    expect(classify(lexicon, { material }).classification).toBe('oil');
  }
});

test('a word listed as both harmless and dangerous pages', () => {
  appendFileSync(join(folder, 'sewage.yaml'), '  - milk\n');
  expect(classify(Lexicon.load(folder), { material: 'milk' }).classification).toBe('sewage');
});

test.each([
  ['oil.yaml', 'names:\n  - oil\n  - diesel,, petrol\n', /oil\.yaml:3: .*empty entry/],
  ['un-numbers.yaml', '\n1203: { guide: 28, name: gasoline }\n', /numbers\.yaml:2: .*guide number/],
])('a mistake in %s is refused with its line', (name, text, message) => {
  writeFileSync(join(folder, name), text);
  expect(() => Lexicon.load(folder)).toThrow(FileError);
  expect(() => Lexicon.load(folder)).toThrow(message);
});
