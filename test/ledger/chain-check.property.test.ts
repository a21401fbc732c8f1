import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ChainCheck } from '../../src/platform/ledger/chain-check.js';
import { EMPTY_CHAIN, nextEntry } from '../../src/platform/ledger/chain.js';
import { sha256 } from '../../src/platform/text/secrets.js';

const CASE = '2026-1001';
const at = new Date('2026-11-25T14:20:00Z');
const words = fc.string({ unit: 'grapheme', maxLength: 12 });
const event = fc.record({
  type: fc.constantFrom('report.received', 'note.added', 'alert.raised'),
  data: fc.record({ words }),
  personal: fc.option(fc.record({ name: words }), { nil: undefined }),
});
const events = fc.array(event, { minLength: 2, maxLength: 12 });
const headOf = (links) => (links.length ? { ...links.at(-1), length: links.length } : EMPTY_CHAIN);

function chainOf(events, start = []) {
  const links = [...start];
  for (const event of events) links.push(nextEntry(CASE, headOf(links), { at, ...event }));
  return links;
}

/** The entry that the check names, or null if it finds nothing wrong. */
function named(links, head, digested = []) {
  const check = new ChainCheck(CASE, digested);
  try {
    for (const link of links) check.add(link);
    check.requireEndAt(head, 'its head');
    check.requirePersonalParts();
    return null;
  } catch ({ message }) {
    return Number(/^Case 2026-1001, entry (\d+):/.exec(message)[1]);
  }
}

/** For any chain, an index into it, and any other number. */
function always(holds) {
  const property = fc.property(events, fc.nat(), fc.nat(), (events, i, n) => {
    const links = chainOf(events);
    holds({ events, links, head: headOf(links), i: i % links.length, n });
  });
  fc.assert(property, { seed: 231, numRuns: 300 });
}

const renumbered = (links) => links.map((link, index) => ({ ...link, seq: index + 1 }));
const EDITS = {
  changed: (text, i) => text.slice(0, i) + (text[i] === '0' ? '1' : '0') + text.slice(i + 1),
  dropped: (text, i) => text.slice(0, i) + text.slice(i + 1),
  added: (text, i) => `${text.slice(0, i)} ${text.slice(i)}`,
};

test('an untouched chain passes', () => {
  always(({ links, head }) => expect(named(links, head)).toBeNull());
});

test.each(
  ['text', 'hash', 'salt', 'personal'].flatMap((field) =>
    Object.keys(EDITS).map((e) => [e, field]),
  ),
)("one character %s in an entry's %s is named", (edit, field) => {
  always(({ links, head, i, n }) => {
    const text = links[i][field];
    fc.pre(text !== null);
    const link = { ...links[i], [field]: EDITS[edit](text, n % text.length) };
    expect(named(links.with(i, link), head)).toBe(i + 1);
  });
});

test('an entry rewritten with a hash to match is named', () => {
  always(({ links, head, i }) => {
    const text = links[i].text.replace('14:20', '14:19');
    expect(named(links.with(i, { ...links[i], text, hash: sha256(text) }), head)).toBe(i + 1);
  });
});

test.each([
  ['as it is', (links) => links],
  ['and renumbered', renumbered],
])('a removal, a swap or a copied entry is named, %s', (_, tidy) => {
  always(({ links, head, i, n }) => {
    const j = n % links.length;
    expect(named(tidy(links.toSpliced(i, 1)), head)).toBe(i + 1);
    expect(named(tidy(links.toSpliced(i + 1, 0, links[j])), head)).toBe(
      j === i + 1 ? i + 3 : i + 2,
    );
    fc.pre(i !== j);
    expect(named(tidy(links.with(i, links[j]).with(j, links[i])), head)).toBe(Math.min(i, j) + 1);
  });
});

test('a well-made entry slipped in, or put on the end, is caught where the chain parts', () => {
  always(({ links, head, i }) => {
    const forged = chainOf([{ type: 'forged', data: {} }], links.slice(0, i + 1));
    const expected = i + 1 === links.length ? i + 2 : i + 3;
    expect(named([...forged, ...links.slice(i + 1)], head)).toBe(expected);
  });
});

test('a truncated chain is named at the first entry lost', () => {
  always(({ links, head, i }) => expect(named(links.slice(0, i), head)).toBe(i + 1));
});

test('a personal part may go only if a later entry accounts for that very part', () => {
  always(({ links, i }) => {
    fc.pre(links[i].personal !== null);
    const bare = links.with(i, { ...links[i], salt: null, personal: null });
    const after = (type, data) => {
      const chain = chainOf([{ type, data }], bare);
      return named(chain, headOf(chain));
    };
    expect(after('note.added', { entries: [i + 1] })).toBe(i + 1);
    expect(after('personal.erased', { entries: [i + 2], attachments: [] })).toBe(i + 1);
    expect(after('personal.erased', { entries: [i + 1], attachments: [] })).toBeNull();
    expect(after('case.disposed', {})).toBeNull();
  });
});

test('a personal part that is added, or shifted into its salt, is named', () => {
  always(({ links, head, i }) => {
    const { salt, personal } = links[i];
    const forged = personal
      ? { salt: salt + personal[0], personal: personal.slice(1) }
      : { salt: '0'.repeat(32), personal: '{}' };
    expect(named(links.with(i, { ...links[i], ...forged }), head)).toBe(i + 1);
  });
});

test('a chain rebuilt whole passes alone, and fails against a head kept elsewhere', () => {
  always(({ events, links, head, i }) => {
    const rebuilt = chainOf(
      events.with(i, { type: 'forged', data: {} }).slice(i),
      links.slice(0, i),
    );
    expect(named(rebuilt, headOf(rebuilt))).toBeNull();
    expect(named(rebuilt, headOf(rebuilt), [{ ...head, case: CASE }])).toBe(links.length);
  });
});
