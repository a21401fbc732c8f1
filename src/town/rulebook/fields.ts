import { z } from 'zod';

export const ID = /^[a-z][a-z0-9_-]*$/;

export const words = z
  .string({ error: ({ input }) => (input === null ? 'is empty' : undefined) })
  .trim()
  .min(1, 'is empty');

/** The Spanish for some of an entry's keys. Any of them may be left out. */
export function spanish<Key extends string>(...keys: Key[]) {
  const shape = Object.fromEntries(keys.map((key) => [key, words])) as Record<Key, typeof words>;
  return z.strictObject(shape).partial().optional();
}

/** A name from a fixed list, in any letter case. */
export function oneOf<Name extends string>(what: string, names: readonly Name[]) {
  const error = ({ input }: { input: unknown }) =>
    `"${String(input)}" is not a known ${what}: use ${names.join(', ')}`;
  return z.string().trim().toLowerCase().pipe(z.enum(names, { error }));
}

/** A list that is never empty. A single item needs no brackets. */
export function listOf<Item extends z.ZodType>(item: Item) {
  const bracket = (value: unknown) => (typeof value === 'string' ? [value] : value);
  return z.preprocess(bracket, z.array(item).min(1, 'is empty'));
}

/** Entries under ids that appear in addresses and other files. */
export function byId<Entry extends z.ZodType>(entry: Entry) {
  return z.record(z.string().regex(ID), entry, {
    error: ({ code }) =>
      code === 'invalid_key' ? 'must be lower-case letters, digits and hyphens' : undefined,
  });
}
