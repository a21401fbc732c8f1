import { type Classification, isWorse } from '../../materials/classification.js';
import { FUEL_GUIDE, listSubstances } from '../../materials/substances/guide.js';
import { poisonsAir } from '../../materials/substances/hazards.js';
import { toGallons } from '../../materials/quantities/units.js';
import { outletInBrief } from '../../town/drains/wording.js';
import { metersBetween } from '../../town/places/distance.js';
import { cannotWait } from '../../town/rulebook/urgency.js';
import { type AlertContent, isBurning, listDangers, spellPlace } from '../content/alert-content.js';
import type { IncidentState } from './state.js';

const CLASS_POINTS: Record<Classification, number> = {
  nonhazardous: 0,
  unknown: 20,
  sewage: 30,
  oil: 40,
  hazardous: 55,
};

/** More than any class, amount and drain together. */
export const LIFE_AT_RISK = 200;
/** How many times as much is a far larger amount. */
export const FAR_LARGER = 5;
/** An amount that is not known, or is less than this, is compared as if it were this many gallons. */
const [UNKNOWN_GALLONS, FEW_GALLONS] = [20, 5];

/** A position that moves further than this has other drains than the ones that a call named. */
const SAME_DRAINS_METERS = 60;

export function countGallons({ quantity }: Pick<AlertContent, 'quantity'>): number | null {
  return quantity && toGallons(quantity);
}

/** It orders calls, texts and the board, and decides nothing else. Higher is graver. */
export function rateSeverity(content: AlertContent): number {
  const size = Math.min(50, 6 * Math.log10(1 + (countGallons(content) ?? 1)));
  return (
    CLASS_POINTS[content.classification] +
    (content.injuries ? LIFE_AT_RISK : 0) +
    (isBurning(content) ? LIFE_AT_RISK : 0) +
    (content.reachedDrain ? 8 : 0) +
    (content.stillFlowing ? 4 : 0) +
    Math.round(size)
  );
}

/** Whatever class staff have given it, a spill with an injury or a fire may wake people. */
export function isUrgent({ town, incident }: Pick<IncidentState, 'town' | 'incident'>): boolean {
  return cannotWait(town, incident.content) || incident.severity >= LIFE_AT_RISK;
}

export function isWorseClass(content: AlertContent, before: AlertContent): boolean {
  return isWorse(content.classification, before.classification);
}

export function putsLifeAtRisk(content: AlertContent, before: AlertContent): boolean {
  return (
    (content.injuries === true && !before.injuries) || (isBurning(content) && !isBurning(before))
  );
}

/** That the oil is diesel changes nothing that a crew does, so the fuels' guide is left out. */
export const listNumbers = ({ guide }: AlertContent) =>
  listSubstances(guide).flatMap((it) => (it.guide === FUEL_GUIDE ? [] : it.unNumber));

/** A crew that answered for "some chemical" must hear that it is chlorine before they walk into it. */
export function namesPoisonGas(content: AlertContent, before: AlertContent): boolean {
  return listSubstances(content.guide).some(
    ({ hazard, unNumber }) => poisonsAir(hazard) && !listNumbers(before).includes(unNumber),
  );
}

/** `asked` is the amount that the departments last answered for, so that small steps add up. */
export function isFarLarger(
  content: Pick<AlertContent, 'quantity'>,
  asked: number | null,
): boolean {
  const before = Math.max(asked ?? UNKNOWN_GALLONS, FEW_GALLONS);
  return (countGallons(content) ?? 0) >= before * FAR_LARGER;
}

/** Whether a call about `before` said something that is no longer so, or lacked a danger. */
export function outdatesCall(content: AlertContent, before: AlertContent): boolean {
  const stated = ['classification', 'material', 'amount', 'callback'] as const;
  return (
    spellPlace(content) !== spellPlace(before) ||
    (Boolean(before.drainsTo?.outfalls.length) &&
      outletInBrief(content) !== outletInBrief(before)) ||
    (Boolean(before.nearby) && (metersBetween(content, before) ?? Infinity) > SAME_DRAINS_METERS) ||
    listDangers(content).join() !== listDangers(before).join() ||
    listNumbers(content).join() !== listNumbers(before).join() ||
    stated.some((fact) => before[fact] !== null && before[fact] !== content[fact]) ||
    (before.quantity !== null && countGallons(before) !== countGallons(content))
  );
}
