import { Select } from '../../platform/web/forms/form.js';
import type { Town } from '../rulebook/town.js';

/** Staff of one town are not asked which. */
export function TownField({ towns }: { towns: Town[] }) {
  if (towns.length === 1) return <input type="hidden" name="town" value={towns[0]?.id} />;
  return <Select name="town" label="Town" options={towns.map(({ id, name }) => [id, name])} />;
}
