import type { EntityManager } from 'typeorm';
import { spellAmount } from '../../alerts/content/alert-content.js';
import type { Classification } from '../../materials/classification.js';
import { spellMomentOrDay } from '../../platform/calendar/spell.js';
import { capitalized, oneLine } from '../../platform/text/plain-text.js';
import { isPostBox } from '../../town/parties/addresses.js';
import { Party } from '../../town/parties/party.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import { Site } from '../../town/sites/site.entity.js';
import { findOwnReport } from '../party/party-links.js';
import { Report } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';

/** A spill as a letter may state it. A witness's own words could show who they are. */
export interface ReleaseFacts {
  /** Never a mailing address. Null where nothing but a witness's words says where it was. */
  place: string | null;
  rows: [label: string, value: string | null][];
}

const MATERIALS: Record<Classification, string> = {
  oil: 'oil',
  hazardous: 'a hazardous material',
  sewage: 'sewage',
  nonhazardous: 'a nonhazardous material',
  unknown: 'a material that has not been identified',
};

const SUFFIX =
  'st|street|rd|road|ave?|avenue|dr|drive|ln|lane|way|blvd|boulevard|ct|court|pl|place|ter|terrace|cir|circle|sq|square|pkwy|parkway|hwy|highway|tpke|turnpike';
const NAME = String.raw`(?!(?:my|our|me|the|from|of|on|in|at|by|near|behind|off|up|down) )[\p{L}\d.'’-]+ `;
const STREET = String.raw`(?:(?:${NAME}){1,3}(?:${SUFFIX})\.?|broadway|(?:route|rte?\.?) \d+\w?)`;
const BARE_PLACE = new RegExp(
  String.raw`^(?:\d+[a-z]?(?:-\d+)? ${STREET}|${STREET} (?:at|and|&) ${STREET})(?=$|[,;])`,
  'iu',
);

export async function loadReleaseFacts(
  manager: EntityManager,
  spill: Spill,
  { calendar }: Town,
): Promise<ReleaseFacts> {
  const { reference, partyId, facilityId, occurredAt, receivedAt, quantity } = spill;
  const party = partyId ? await manager.findOneBy(Party, { id: partyId }) : null;
  const site = facilityId ? await manager.findOneBy(Site, { partyId: facilityId }) : null;
  const own = findOwnReport(await manager.findBy(Report, { reference }), party);
  const inOwnWords = (field: 'location' | 'material' | 'amount') =>
    own?.[field] && own[field] === spill[field] ? oneLine(own[field]) : null;
  const when = (at: Date) => spellMomentOrDay(at, calendar.timeZone);
  const measured = spellAmount({ amount: null, quantity });
  // A firm's truck can spill anywhere, so its site counts only where the report points to it.
  const isAtSite =
    site && (spill.posterCode === site.code || spill.location?.includes(site.address));
  const places = [namePlace(spill), inOwnWords('location'), isAtSite ? site.address : null];
  return {
    place: places.find((it) => it && !isPostBox(it)) ?? null,
    rows: [
      ['What was spilled', capitalized(inOwnWords('material') ?? nameMaterial(spill))],
      ['How much', measured ? `About ${measured}` : (inOwnWords('amount') ?? 'Not established')],
      ['When it was spilled', occurredAt ? when(occurredAt) : `No later than ${when(receivedAt)}`],
      ['When it was reported', `${when(receivedAt)}, as spill ${reference}`],
    ],
  };
}

/** The town's own name for it, or else words that are an address or a corner and nothing more. */
export function namePlace({ placement, location }: Pick<Spill, 'placement' | 'location'>) {
  const bare = BARE_PLACE.exec(oneLine(location ?? ''))?.[0];
  const { label, precision } = placement ?? {};
  const isRough = precision === 'street' || precision === 'block';
  return (isRough ? (bare ?? label) : (label ?? bare)) ?? null;
}

/** Words that only name a substance in Spillway's own vocabulary say nothing of who used them. */
export function nameMaterial({ material, decidingWords, guide, classification }: Spill): string {
  const said = oneLine(material ?? '').toLowerCase();
  if (classification !== 'unknown' && decidingWords.some((it) => it.toLowerCase() === said))
    return said;
  return (guide?.certain ? guide.name : null) ?? MATERIALS[classification];
}
