export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How far two instances' clocks may differ. A record from further ahead means that ours was set back. */
export const CLOCK_SKEW = 30 * SECOND;

/** The only source of the current time, in SQL too, so that tests can jump it. */
export class Clock {
  now(): Date {
    // eslint-disable-next-line no-restricted-syntax -- the one place that reads the real time
    return new Date();
  }
}

export function later(instant: Date, milliseconds: number): Date {
  return new Date(instant.getTime() + milliseconds);
}
