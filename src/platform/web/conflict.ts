import { ConflictError } from '../errors/domain-error.js';

/**
 * Refuses a change made from an out-of-date view of a record. A program that sends no version is
 * not checked, since it has seen none.
 */
export function requireUnchanged(seen: unknown, current: unknown, nowReads: string): void {
  if (seen === undefined || seen === current) return;
  const detail = `Someone else changed this while you were working. ${nowReads} To replace that, send yours again.`;
  throw new ConflictError(detail);
}
