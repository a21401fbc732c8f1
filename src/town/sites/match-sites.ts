// Which sites a spill is at, or may be at. A wrong one costs a glance, so it errs that way.
import { spacedWords } from '../../platform/text/language.js';
import { dialable } from '../../platform/text/phone-number.js';
import { metersBetween, type Point, spotOf } from '../places/distance.js';
import type { Match } from '../places/gazetteer/match.js';
import type { Placement } from '../places/placement.js';
import { hasName, isAlreadyNamed, presentPlace } from '../places/descriptions/same-place.js';
import type { SiteContact, StoredMaterial } from './site.entity.js';

/** A facility's details, or a permit's, as responders are given them. */
export interface SiteOnFile extends Point {
  /** A party's id, or a permit's reference. */
  id: string;
  town: string;
  name: string;
  /** Null for a permit, which has no poster. */
  code: string | null;
  formerCodes?: string[];
  /** For use only while the installation is in practice. */
  practice: boolean;
  address: string;
  /** A person set its position. */
  pinned: boolean;
  contacts: SiteContact[];
  shutOffs: string | null;
  materials: (StoredMaterial & { sheetId: string | null })[];
  checkedAt: string | null;
}

export interface SpillPlace extends Point {
  town: string;
  location: string | null;
  placement: Placement | null;
  facilityName: string | null;
  facilityId: string | null;
  posterCode: string | null;
}

/** The surest first. */
const BASES = ['staff', 'poster', 'number', 'address', 'name', 'position', 'caller'] as const;
export type Basis = (typeof BASES)[number];

export interface SiteMatch {
  site: SiteOnFile;
  basis: Basis;
  sure: boolean;
  meters: number | null;
}

const NEAR_METERS = 200;
/** Even a large site's far fence is closer to its pin than this. */
const FAR_METERS = 500;
const LONGEST_COMPARED = 300;

const spaced = (text: string) => spacedWords(text.slice(0, LONGEST_COMPARED));

/** The words begin with the address just as the site gave it, and go on to no other number. */
export function givesAddress(location: string, { address }: Pick<SiteOnFile, 'address'>): boolean {
  const [said, own] = [spaced(location), spaced(address)];
  return own.trim() !== '' && said.startsWith(own) && !/^\d/.test(said.slice(own.length));
}

/** Where words that give the site's address point, as the town's map would answer. */
export function locateAtSite(text: string, site: SiteOnFile): Match | null {
  // Without a pin, its address is found on the map like any other.
  const pin = site.pinned && givesAddress(text, site) && spotOf(site);
  return pin ? { ...pin, label: site.address, precision: 'site' } : null;
}

export function listsNumber({ contacts }: SiteOnFile, number: string | null): boolean {
  return number !== null && contacts.some(({ phone }) => phone === number);
}

export function matchSites(sites: SiteOnFile[], spill: SpillPlace, phone: string | null) {
  const place = presentPlace(spill.location).slice(0, LONGEST_COMPARED);
  const label = spill.placement?.label ?? '';
  const words = spaced(`${label} ${place}`);
  const named = spaced(spill.facilityName ?? '');
  const caller = dialable(phone ?? '');
  // The middle of a whole street says nothing of what is next to the spill.
  const hasSpot = spill.latitude !== null && spill.placement?.precision !== 'street';

  function findBasis(site: SiteOnFile, meters: number | null): Basis | undefined {
    if (spill.facilityId === site.id) return 'staff';
    const isCaller = listsNumber(site, caller);
    const isPoster = site.code !== null && site.code === spill.posterCode;
    if ((isPoster || isCaller) && place.split('; ').some((it) => givesAddress(it, site)))
      return isPoster ? 'poster' : 'number';
    // Without a suite before it, or the town and ZIP code after.
    const [, street = '', number] = /(?:^|,)\s*((\d+)[^,]*)/.exec(site.address) ?? [];
    const sharesAddress =
      number && words.includes(` ${number}`)
        ? [place, label].some((it) => isAlreadyNamed(street, it))
        : spaced(place) === spaced(site.address);
    if (sharesAddress) return 'address';
    const name = spaced(site.name);
    // A poster fills the name in, so there it says nothing once the place has been corrected.
    const isNamed = name.trim() !== '' && ((named === name && !isPoster) || words.includes(name));
    if (isNamed && (meters ?? 0) <= FAR_METERS) return 'name';
    if (meters !== null && meters <= NEAR_METERS) return 'position';
    return isCaller && !hasSpot && !hasName(place) ? 'caller' : undefined;
  }

  const rank = ({ basis }: SiteMatch) => BASES.indexOf(basis);
  return sites
    .flatMap((site): SiteMatch[] => {
      const meters = hasSpot ? metersBetween(site, spill) : null;
      const basis = site.town === spill.town && findBasis(site, meters);
      if (!basis) return [];
      const sure = ['staff', 'poster', 'number'].includes(basis) && (meters ?? 0) <= FAR_METERS;
      return [{ site, basis, sure, meters }];
    })
    .sort((a, b) => +b.sure - +a.sure || rank(a) - rank(b) || (a.meters ?? 0) - (b.meters ?? 0));
}
