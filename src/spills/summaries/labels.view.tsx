import { spellMaterial, spellPlace, whatAndWhere } from '../../alerts/content/alert-content.js';
import type { Classification } from '../../materials/classification.js';
import { capitalized, clip, oneLine } from '../../platform/text/plain-text.js';
import { Tag } from '../../platform/web/display.js';
import { named } from '../../platform/web/forms/options.js';
import type { Spill } from '../spill.entity.js';

export function headline(spill: Spill): string {
  return capitalized(
    whatAndWhere(clip(oneLine(spellMaterial(spill)), 60), clip(oneLine(spellPlace(spill)), 80)),
  );
}

export function ClassTag({ classification }: { classification: Classification }) {
  return (
    <Tag tone={classification === 'nonhazardous' ? 'quiet' : 'bad'}>{named(classification)}</Tag>
  );
}

export function spellProgress({ linkedTo, closedAt, assignee }: Spill): string {
  if (linkedTo) return `A report of ${linkedTo}`;
  return closedAt ? 'Closed' : `Open, ${assignee ?? 'unassigned'}`;
}
