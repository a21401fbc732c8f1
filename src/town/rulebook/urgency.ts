import type { Classification } from '../../materials/classification.js';
import { type Amount, amountsTo } from '../../materials/quantities/large-release.js';
import type { Town } from './town.js';

type Release = Amount & { classification: Classification };

/** Milk is not hazardous in law, but a tanker of it takes the oxygen out of a brook by morning. */
export function isLargeRelease(town: Town, release: Release): boolean {
  return (
    !town.alerts[release.classification].urgent && amountsTo(town.largeReleaseGallons, release)
  );
}

/** Whether the departments that the town names for this class are to be woken. */
export function cannotWait(town: Town, release: Release): boolean {
  return town.alerts[release.classification].urgent || isLargeRelease(town, release);
}
