import { type AlertContent, isBurning } from '../../alerts/content/alert-content.js';
import { clip } from '../../platform/text/plain-text.js';
import type { Surroundings } from '../../town/drains/wording.js';
import type { SiteMatch } from '../../town/sites/match-sites.js';
import type { Report } from '../reports/report.entity.js';
import { LONGEST_WORDS } from '../spill-details.js';
import type { Spill } from '../spill.entity.js';

const fit = (text: string | null) => text && clip(text, LONGEST_WORDS);

export function buildAlertContent(
  spill: Spill,
  report: Report,
  { nearby, drainsTo }: Surroundings = { nearby: null, drainsTo: null },
  [match]: SiteMatch[] = [],
): AlertContent {
  const words = {
    material: fit(spill.material),
    description: fit(spill.description),
    amount: fit(spill.amount),
  };
  return {
    reference: spill.reference,
    linkedTo: spill.linkedTo,
    classification: spill.classification,
    decidingWords: spill.decidingWords,
    guide: spill.guide,
    ...words,
    quantity: spill.quantity,
    location: fit(spill.location),
    latitude: spill.latitude,
    longitude: spill.longitude,
    placement: spill.placement,
    nearby,
    drainsTo,
    facility: fit(spill.facilityName),
    ...(match && { siteOnFile: { name: match.site.name, sure: match.sure } }),
    injuries: spill.injuries,
    stillFlowing: spill.stillFlowing,
    reachedDrain: spill.reachedDrain,
    fire: isBurning(words),
    readFromWords: spill.readFromWords ?? [],
    reporterName: fit(report.reporterName),
    callback: fit(report.reporterPhone),
    occurredAt: spill.occurredAt?.toISOString() ?? null,
    receivedAt: spill.receivedAt.toISOString(),
  };
}
