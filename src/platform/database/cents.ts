import type { ColumnOptions } from 'typeorm';

/** Money is whole cents. The driver returns `bigint` as text, which this reads as a number. */
export const CENTS = {
  type: 'bigint',
  transformer: {
    to: (cents: unknown) => cents,
    from: (text: string | null) => (text === null ? null : Number(text)),
  },
} satisfies ColumnOptions;
