import { materialOf, placeOf, whatAndWhere } from '../alerts/alert-content.js';
import { casePage } from '../ledger/case-kind.js';
import type { Classification } from '../materials/classification.js';
import type { Town } from '../rulebook/town.js';
import type { Spill } from '../spills/spill.entity.js';
import { capitalized, clip, oneLine } from '../text/plain-text.js';
import { Tag } from '../web/display.js';
import { type Option, Select } from '../web/form.js';

export const YES_OR_NO: Option[] = [
  ['true', 'Yes'],
  ['false', 'No'],
];
export const YES_NO_OR_UNKNOWN: Option[] = [['', 'Not known'], ...YES_OR_NO];

export const named = (id: string) =>
  capitalized(id.replace(/[_-]/g, ' ')).replace(/^(Api|Sms)$/, (s) => s.toUpperCase());

/** With `none`, the first option is that, and stands for no value. */
export function optionsOf(ids: readonly string[], none?: string): Option[] {
  return [...(none ? [['', none] as const] : []), ...ids.map((id) => [id, named(id)] as const)];
}

export function headline(spill: Spill): string {
  return capitalized(
    whatAndWhere(clip(oneLine(materialOf(spill)), 60), clip(oneLine(placeOf(spill)), 80)),
  );
}

export function CaseLink({ reference }: { reference: string }) {
  return (
    <a class="whole" href={casePage(reference)}>
      {reference}
    </a>
  );
}

export function ClassTag({ classification }: { classification: Classification }) {
  return (
    <Tag tone={classification === 'nonhazardous' ? 'quiet' : 'bad'}>{named(classification)}</Tag>
  );
}

/** Staff of one town are not asked which. */
export function TownField({ towns }: { towns: Town[] }) {
  if (towns.length === 1) return <input type="hidden" name="town" value={towns[0]?.id} />;
  return <Select name="town" label="Town" options={towns.map(({ id, name }) => [id, name])} />;
}
