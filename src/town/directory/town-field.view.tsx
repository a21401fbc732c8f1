import { Select } from '../../platform/web/forms/form.js';
import type { Town } from '../rulebook/town.js';

/** Staff of one town are not asked which. Others must say, or a slip could alert the wrong town. */
export function TownField({ towns }: { towns: Town[] }) {
  if (towns.length === 1) return <input type="hidden" name="town" value={towns[0]?.id} />;
  const options = towns.map(({ id, name }) => [id, name] as const);
  return <Select name="town" label="Town" options={[['', 'Choose the town'], ...options]} />;
}
